"""Holding a key against a printed one."""

import re

# Printed keys may come from OCR, which cannot tell these apart.
_LOOKALIKES = {"O": "O0", "o": "O0", "0": "O0", "I": "I1", "1": "I1", "|": "I1", "l": "LI1"}


def keys_agree(ours: str, printed: str) -> bool:
    """Spacing and case do not count; commas count only where both keys have them."""
    our_parts, printed_parts = _parts(ours.upper()), _parts(printed)
    if len(our_parts) == 1 or len(printed_parts) == 1:
        our_parts, printed_parts = ["".join(our_parts)], ["".join(printed_parts)]
    our_text, printed_text = ",".join(our_parts), ",".join(printed_parts)
    return len(our_text) == len(printed_text) and all(
        mine == theirs.upper()
        or (mine in _LOOKALIKES.get(theirs, "") and theirs.upper() not in _rivals(our_text, mine))
        for mine, theirs in zip(our_text, printed_text, strict=True)
    )


def _parts(key: str) -> list[str]:
    return re.split("[,;]", "".join(key.split()).strip(".,;"))


def _rivals(key: str, character: str) -> set[str]:
    """A lookalike that the key itself uses is a real difference; a small l may always be an I."""
    return set(key) - {character, "L"}
