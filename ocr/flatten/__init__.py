"""Turn a photo, scan or screenshot into an upright, flat and evenly lit page."""

from .pages import flatten, in_view

__all__ = ["flatten", "in_view"]
