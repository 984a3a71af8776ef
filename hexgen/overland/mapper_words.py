"""What the words on a referee's map mean: settlements, buildings and terrain."""

from collections import Counter

from hexgen.content.land_entries import TerrainEntry
from hexgen.content.typed import keyword
from hexgen.errors import HexgenError
from hexgen.overland.ground import LAKE, SEA, Ground, TerrainMap
from hexgen.overland.mapper_text import MapLine
from hexgen.world.grid import Cell
from hexgen.world.land import Size
from hexgen.world.walking import steps_from

SIZES: dict[str, Size] = {
    "metropolis": "city", "city": "city", "town": "town", "village": "village",
    "thorp": "hamlet", "thorpe": "hamlet", "hamlet": "hamlet", "capital": "city",
}  # fmt: skip
BUILDINGS = {
    word: f"the {word.replace('-', ' ').title()}"
    for word in (
        *("ruined-tower", "ruined-castle", "underwater-city", "castle", "keep", "tower", "fort"),
        *("palace", "shrine", "temple", "pyramid", "ruin", "ruins", "cave", "caves", "house"),
        *("inn", "camp", "lighthouse", "monument", "gate", "stone", "needle", "mine"),
    )
} | {
    "law": "the Shrine of Law", "chaos": "the Shrine of Chaos", "mining": "the Mine",
    "battle": "the Battlefield", "naval-battle": "the Wrecks", "bubble": "the Dome",
}  # fmt: skip
HOME = "home"
_FEWEST_LAND_HEXES = 4


def spoken(terrains: dict[str, TerrainEntry]) -> set[str]:
    """Every word that a hex may use."""
    of_terrain = (word for words, _ in _meanings(terrains) for word in words)
    return {*of_terrain, *SIZES, *BUILDINGS, HOME, "empty"}


def understood(word: str, known: set[str]) -> list[str]:
    """A word that is not known may be a plural, or have known parts, as `capital-city` does."""
    for choices in ([word], word.split("-")):
        forms = ([part, part.removesuffix("s"), part.removesuffix("es")] for part in choices)
        if found := [
            form for some in forms if (form := next(filter(known.__contains__, some), ""))
        ]:
            return found
    return [word]


def _meanings(terrains: dict[str, TerrainEntry]) -> list[tuple[list[str], str]]:
    """Words and the terrain that they make, the most telling first and bare colours last."""
    pictures = [
        (list(map(keyword, w.split())), t.id) for t in terrains.values() for w in (*t.mapper, t.id)
    ]
    colours = [([keyword(w)], t.id) for t in terrains.values() for w in t.mapper_colours]
    return sorted(pictures, key=lambda meaning: -len(meaning[0])) + colours


def cover_of(
    ground: Ground, hexes: dict[Cell, MapLine], terrains: dict[str, TerrainEntry], name: str
) -> tuple[TerrainMap, list[Cell]]:
    """The terrain of every hex, and the hexes where it is a guess. No settlement is afloat."""
    meanings, colours = _meanings(terrains), _colours(terrains)
    settled = {cell for cell, line in hexes.items() if not SIZES.keys().isdisjoint(line.words)}
    given: TerrainMap = {}
    for cell, line in sorted(hexes.items()):
        words = set(line.words)
        meant = [(needed, terrain) for needed, terrain in meanings if words.issuperset(needed)]
        drawn = any(not terrains[t].water and not colours.issuperset(needed) for needed, t in meant)
        ashore = cell in settled or (
            drawn and LAKE not in words
        )  # land drawn on water is an island
        if found := [terrain for _, terrain in meant if not (ashore and terrains[terrain].water)]:
            given[cell] = found[0]
    given |= dict.fromkeys(_shallows(ground, given, hexes), SEA)
    given |= _by_colour(given, hexes, terrains)
    dry = {cell: terrain for cell, terrain in given.items() if not terrains[terrain].water}
    if len(dry) < _FEWEST_LAND_HEXES:
        raise HexgenError(
            f"{name} needs at least {_FEWEST_LAND_HEXES} hexes of land with a known terrain, "
            "such as grass, forest, hill or marsh."
        )
    nearest, nearest_dry = _spread(ground, given), _spread(ground, dry)
    cover = {cell: (nearest_dry if cell in settled else nearest)[cell] for cell in ground.cells}
    return cover, [cell for cell in ground.cells if cell not in given]


def _colours(terrains: dict[str, TerrainEntry]) -> set[str]:
    return {keyword(colour) for t in terrains.values() for colour in t.mapper_colours}


def _shallows(ground: Ground, given: TerrainMap, hexes: dict[Cell, MapLine]) -> list[Cell]:
    """Plain `water` that reaches the sea is sea."""
    plain = {cell for cell in given if given[cell] == LAKE and LAKE not in hexes[cell].words}
    sea = [cell for cell in given if given[cell] == SEA]
    return list(steps_from(sea, lambda here: [c for c in ground.around[here] if c in plain]))


def _by_colour(
    given: TerrainMap, hexes: dict[Cell, MapLine], terrains: dict[str, TerrainEntry]
) -> TerrainMap:
    """A keep hides its hex's picture, so it stands on what its colour most often means here."""
    colours = _colours(terrains)
    pictures = {word for words, _ in _meanings(terrains) for word in words} - colours
    uses: dict[str, Counter[str]] = {colour: Counter() for colour in colours}
    hidden: dict[Cell, str] = {}
    for cell, terrain in given.items():
        words = hexes[cell].words
        for colour in (word for word in words if word in colours):
            if pictures.isdisjoint(words) and words[1:]:
                hidden[cell] = colour
            elif not terrains[terrain].water:
                uses[colour][terrain] += 1
    return {cell: uses[c].most_common(1)[0][0] for cell, c in hidden.items() if uses[c]}


def _spread(ground: Ground, given: TerrainMap) -> TerrainMap:
    cover = dict(given)
    for cell in ground.steps_from(given):
        if cell not in cover:
            cover[cell] = next(cover[beside] for beside in ground.around[cell] if beside in cover)
    return cover
