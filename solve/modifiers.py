"""Modifiers change what a printed number means, so any genre with number clues takes them."""

from enum import Enum


class Modifier(Enum):
    """The value is the suffix of a modified genre's id."""

    CIPHER = "cipher"  # each letter is another digit, and no number starts with 0
    OFF_BY_ONE = "off-by-one"  # each number is one too high or one too low; nothing is negative

    @property
    def words(self) -> tuple[str, ...]:
        """What stands for it in a title, before or after the genre's own. The first is the name that we print."""
        return _WORDS[self]


_WORDS = {
    Modifier.CIPHER: ("Cipher", "Encoded", "Encrypted", "Coded", "Ciphered", "Cypher"),
    Modifier.OFF_BY_ONE: ("Off-by-One", "Knapp Daneben", "Off-by-1"),
}
