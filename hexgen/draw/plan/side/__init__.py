"""The side view of a dungeon of several floors: laid out, then painted, in the plans' style."""
