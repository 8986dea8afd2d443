"""The engine, with no game in it: tables, decisions, chance, rules, facts and history."""
