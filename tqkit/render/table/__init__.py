"""Building the view of one position for one seat."""
