"""The map of a settlement, drawn from its plan and its names. Start at sheet.py."""
