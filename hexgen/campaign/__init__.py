"""A saved world with its history: the one object behind every front end."""
