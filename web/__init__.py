"""The page that `gridkey serve` offers."""
