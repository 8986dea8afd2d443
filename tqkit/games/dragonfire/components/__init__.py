"""What is in the box: cards, their effects' shape, the table and base numbers."""
