"""Keying a settlement: its buildings, street life, law and gods."""
