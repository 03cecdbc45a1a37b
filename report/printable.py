"""Text that came from a booklet or a file name, made safe to show."""

import unicodedata

# Control codes, direction overrides, line separators, surrogates, private and unassigned code points.
UNPRINTABLE_CATEGORIES = frozenset({"Cc", "Cf", "Zl", "Zp", "Cs", "Co", "Cn"})


def printable(text: str) -> str:
    """One line with nothing in it that a terminal or an XML parser would act on."""
    return "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    if character in "\t\r\n":
        return " "
    return "?" if unicodedata.category(character) in UNPRINTABLE_CATEGORIES else character
