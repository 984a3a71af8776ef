"""Bringing an older world.json up to date: one step for each format, on plain data."""

from hexgen.world.upgrading.format_1 import Data, to_format_2

_STEPS = {1: to_format_2}


def upgraded(world: Data) -> Data:
    """The data is changed in place."""
    while world["format"] in _STEPS:
        _STEPS[world["format"]](world)
        world["format"] += 1
    return world
