"""The bot in Barricades Mode. Its unit of worth is still about one XP, though nothing scores."""
