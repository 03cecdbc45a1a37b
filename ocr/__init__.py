"""Pixels to Drawings and prose. Knows nothing of genres."""
