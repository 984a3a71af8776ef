"""Checking a world, and the guide that is written from it."""

from hexgen.generate.check import check as check_world
from hexgen.guide.check import check_guide
from hexgen.world.model import World


def check(world: World) -> list[str]:
    """What is wrong with the world. A sound one gives an empty list."""
    return check_world(world) or list(check_guide(world))
