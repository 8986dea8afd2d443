"""Rules, their sources, and numbers that can cite them."""
