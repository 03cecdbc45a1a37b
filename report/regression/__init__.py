"""Expected results, what has changed since they were recorded, and that as JUnit XML."""
