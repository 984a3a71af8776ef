"""A world that moves: time, plans, deeds and their consequences."""
