"""The forms that the launcher is made of."""
