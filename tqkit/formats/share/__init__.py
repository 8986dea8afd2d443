"""Share codes, links and cells of Python."""
