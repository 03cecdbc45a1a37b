"""Find the square-celled grids on a page, whatever their genre and however they are drawn."""

from .find import find_lattices

__all__ = ["find_lattices"]
