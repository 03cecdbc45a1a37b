"""What one glyph may be."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Readings:
    """Labels with their probabilities, likeliest first."""

    ranked: tuple[tuple[str, float], ...]

    @property
    def best(self) -> str:
        return self.ranked[0][0]

    def chance(self, *labels: str) -> float:
        """The probability that the glyph is any of these."""
        return sum((chance for label, chance in self.ranked if label in labels), 0.0)
