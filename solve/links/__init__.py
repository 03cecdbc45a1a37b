"""Puzzles to and from puzz.link URLs. Nothing is fetched: the URL holds the whole puzzle."""

from .url import is_url, linked_genres, puzzle_to_url, url_to_puzzle

__all__ = ["is_url", "linked_genres", "puzzle_to_url", "url_to_puzzle"]
