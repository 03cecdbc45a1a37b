"""Answer keys: which cells of a solution are taken and how they are written, whatever the genre."""

from .board import NoKey
from .compare import keys_agree
from .formats import CELL_BY_CELL, FORMAT_NAMES, Detail, KeyFormat, Notation, Option, Picks, parse_key_format
from .make import key_cells, make_key, suits, usual_format

__all__ = [
    "CELL_BY_CELL",
    "FORMAT_NAMES",
    "Detail",
    "KeyFormat",
    "NoKey",
    "Notation",
    "Option",
    "Picks",
    "key_cells",
    "keys_agree",
    "make_key",
    "parse_key_format",
    "suits",
    "usual_format",
]
