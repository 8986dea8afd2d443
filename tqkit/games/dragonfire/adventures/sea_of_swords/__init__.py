"""The Sea of Swords Adventure."""
