"""A folder for each Adventure, with its rules and its view."""
