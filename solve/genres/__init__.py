"""One module for each genre or variant. Each exports GENRE, and the registry finds it."""
