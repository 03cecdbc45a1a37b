"""From a Drawing to a Puzzle, going only by what the genre declares. `reader.py` puts it together."""
