"""Rules that genres share, arranged by puzzle idea."""
