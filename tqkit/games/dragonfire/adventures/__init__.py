"""Each Adventure has a folder here, with its rules and its view."""
