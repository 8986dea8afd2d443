"""The data of the panels beside the table, such as the editor and the lines."""
