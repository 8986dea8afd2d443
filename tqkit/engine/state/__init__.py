"""What a table holds, how it changes, and what a rule can ask of a player or of chance."""
