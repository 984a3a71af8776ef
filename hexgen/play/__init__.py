"""What can be done to a world, in memory: the commands, and the rules of exploring and editing."""
