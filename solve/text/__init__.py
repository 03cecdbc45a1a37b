"""The puzzle file: a small text that looks like its grid. docs/puzzle-files.md describes it."""

from .file import SUFFIX, PuzzleFile, decode_text, read_puzzle, write_puzzle

__all__ = ["SUFFIX", "PuzzleFile", "decode_text", "read_puzzle", "write_puzzle"]
