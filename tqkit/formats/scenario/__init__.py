"""Scenario files and saved games."""
