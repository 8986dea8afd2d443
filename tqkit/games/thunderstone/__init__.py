"""Thunderstone Quest, with Raging Seas and Rotten Roots: a module for each mechanic."""
