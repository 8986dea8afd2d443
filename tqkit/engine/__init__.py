"""The engine, which knows no game: the table, decisions, chance, hidden information and facts."""
