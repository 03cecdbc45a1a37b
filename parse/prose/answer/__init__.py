"""Reading the Answer paragraph: every word of it must be accounted for."""

from .paragraph import NotUnderstood, read_answer_paragraph

__all__ = ["NotUnderstood", "read_answer_paragraph"]
