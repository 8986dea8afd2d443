"""Reading and writing YAML, with the line of each value."""
