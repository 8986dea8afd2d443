"""The tree of moves, with its lines, notes, scripts, puzzles and seated bots."""
