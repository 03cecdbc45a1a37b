"""Turn a photo, scan or screenshot into an upright, flat and evenly lit page."""

from .pages import flatten

__all__ = ["flatten"]
