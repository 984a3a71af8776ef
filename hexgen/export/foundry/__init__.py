"""A module for Foundry VTT: one Adventure, of scenes, journal entries and roll tables."""
