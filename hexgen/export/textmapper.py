"""The land as a Text Mapper map, which `--terrain` can read back."""

from collections.abc import Iterator

from hexgen.world.grid import cell_of
from hexgen.world.model import World
from hexgen.world.text import literal_words

_SETTLEMENT_WORDS = {"hamlet": "thorp"}
_STYLES = (
    'road path attributes stroke="#8b5a2b" stroke-width="6" fill="none"',
    'boat path attributes stroke="#1f4c68" stroke-width="6" stroke-dasharray="6,18" fill="none"',
    "include gnomeyland.txt",
)


def write_textmapper(world: World) -> str:
    """It holds no dungeon, hidden site or seed."""
    lines = [f"# {_label(world.name)}", *_hexes(world)]
    lines += [f"{_path(world, river.hexes)} river {_label(river.name)}" for river in world.rivers]
    lines += [f"{_path(world, road.hexes)} {road.kind} {_label(road.name)}" for road in world.roads]
    # Text Mapper has no regions or notes, so they travel in comments.
    lines += [f"# region {_path(world, r.hexes[:1])} {_label(r.name)}" for r in world.regions]
    for place in (place for place in world.hexes if place.labelled and place.landmark):
        notes = [literal_words(line.text) for site in place.sites[:1] for line in site.lines]
        lines += [f"# note {_path(world, [place.id])} {_label(note)}" for note in notes]
    return "".join(f"{line.rstrip()}\n" for line in (*lines, *_STYLES))


def _hexes(world: World) -> Iterator[str]:
    terrains = {terrain.id: terrain.mapper or terrain.id for terrain in world.terrains}
    towns = {town.hex: town for town in world.settlements}
    for place in world.hexes:
        words = [_path(world, [place.id]), terrains[place.terrain]]
        if town := towns.get(place.id):
            words.append(_SETTLEMENT_WORDS.get(town.size, town.size))
            words += ["home"] if town.id == world.home else []
            words.append(_label(town.name))
        elif place.labelled:
            words += [_label(site.name) for site in place.sites if site.kind == "landmark"]
        yield " ".join(words)


def _path(world: World, hexes: list[str]) -> str:
    """Text Mapper would take the last two of six digits for a level, so long ids get a dot.
    In a path it then needs the level too."""
    if max(world.grid) < 100:
        return "-".join(hexes)
    level = ".00" if hexes[1:] else ""
    return "-".join(f"{column:02}.{row:02}{level}" for column, row in map(cell_of, hexes))


def _label(name: str) -> str:
    """A label cannot hold a straight quote."""
    words = " ".join(name.replace('"', "”").split())
    return f'"{words}"' if words else ""
