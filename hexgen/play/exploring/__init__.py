"""The exploration procedure."""
