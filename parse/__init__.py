"""Drawings and prose to Puzzles. Knows nothing of pixels or the solver."""
