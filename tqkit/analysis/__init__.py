"""Playing games without people: bots."""
