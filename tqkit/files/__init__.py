"""Everything that is read from a file or written to one. A file is data, and never code."""
