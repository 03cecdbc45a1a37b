"""One drawing vocabulary for every genre, and its rendering for every output."""
