"""The names of a world's files, relative to its folder. The referee's maps have no `kind`."""

from hexgen.world.dungeon import Dungeon
from hexgen.world.index import slug
from hexgen.world.land import Settlement
from hexgen.world.model import World

WORLD_FILE = "world.json"


def map_file(kind: str = "") -> str:
    return f"map{f'-{kind}' if kind else ''}.png"


def dungeon_folder(dungeon: Dungeon) -> str:
    """With its closing slash; empty for a lone dungeon, whose files are at the top.

    A hex's later dungeons are numbered, since names in other alphabets all leave the same slug.
    """
    later = dungeon.id.partition("/dungeon:")[2]
    place = f"{dungeon.hex}_{slug(later)}" if later else dungeon.hex
    return f"dungeons/{place}-{slug(dungeon.name)}".rstrip("-") + "/" if dungeon.hex else ""


def floor_file(dungeon: Dungeon, floor: int, kind: str = "") -> str:
    return f"{dungeon_folder(dungeon)}floor-{floor}{f'-{kind}' if kind else ''}.png"


def side_file(dungeon: Dungeon) -> str:
    return f"{dungeon_folder(dungeon)}side-view.png"


def town_file(world: World, town: Settlement, kind: str = "") -> str:
    """A lone town's files are at the top."""
    folder = f"towns/{town.hex}-{slug(town.name)}".rstrip("-") + "/" if world.is_sandbox else ""
    return f"{folder}town{f'-{kind}' if kind else ''}.png"


def first_map(world: World) -> str:
    if world.is_sandbox:
        return map_file()
    return (
        town_file(world, world.settlements[0])
        if world.is_town
        else floor_file(world.dungeons[0], 1)
    )
