"""Dealing table entries and casting their roles, for sandboxes, towns and dungeons alike."""
