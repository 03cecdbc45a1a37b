"""From a Drawing to a Puzzle, going only by what the genre declares."""

from .cells import Expectations
from .labels import merge_settings
from .notes import Choice
from .reader import GridReader, Reading

__all__ = ["Choice", "Expectations", "GridReader", "Reading", "merge_settings"]
