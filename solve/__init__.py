"""Puzzles, their rules, their proven solutions and their keys. Knows nothing of pages."""
