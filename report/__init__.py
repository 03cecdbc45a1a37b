"""The Report and the ways to show it."""
