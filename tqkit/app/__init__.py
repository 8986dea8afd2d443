"""What the front end's requests do. It imports nothing of Jupyter, so any host can drive it."""
