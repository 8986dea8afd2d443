"""The base rules, with a module for each mechanic."""
