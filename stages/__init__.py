"""The steps that pipeline.py runs, each of which joins two of the packages below it."""
