"""A position as plain view data, and the pictures made from it."""
