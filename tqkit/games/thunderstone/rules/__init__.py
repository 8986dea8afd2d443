"""The rules, with a module for each mechanic."""
