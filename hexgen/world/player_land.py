"""The land as players may know it: plain values that hold all a hex map shows, and no more."""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from hexgen.world.grid import Cell, Grid, cell_of
from hexgen.world.index import Index, hex_of
from hexgen.world.land import Crossing, RoadKind, Size
from hexgen.world.model import World

Path: TypeAlias = tuple[Cell, ...]
MarkKind: TypeAlias = Literal[
    "source",
    "dungeon",
    "great-lair",
    "seat",
    "lair",
    "landmark",
    "site",
    "party",
    "note",
    "ruin",
    "held",
    "closed",
    "cleared",
]


class Cover(NamedTuple):
    name: str
    symbol: str
    colour: str
    water: bool


class Town(NamedTuple):
    cell: Cell
    size: Size
    home: bool


class Country(NamedTuple):
    """What lies on the ground. `covers` follows `grid.cells()`, with None for an unseen hex.

    A river or road may start or end in an unseen hex, since its way out of a seen one is plain.
    """

    grid: Grid
    covers: tuple[Cover | None, ...]
    rivers: tuple[Path, ...]
    roads: tuple[tuple[RoadKind, Path], ...]
    crossings: tuple[tuple[Cell, Crossing], ...]
    towns: tuple[Town, ...]
    island: bool  # the sea lies beyond every edge


class Mark(NamedTuple):
    cell: Cell
    kind: MarkKind
    name: str = ""


class LandView(NamedTuple):
    """`town_names` and `river_names` follow the country's towns and rivers."""

    name: str
    country: Country
    town_names: tuple[str, ...]
    river_names: tuple[str, ...]
    regions: tuple[tuple[str, Path], ...]
    marks: tuple[Mark, ...]


def player_land(
    world: World,
    seen: Collection[str] | None = None,
    found: Collection[str] = (),
    party: str = "",
    glimpsed: Collection[str] = (),
    written: Mapping[str, str] | None = None,
) -> LandView:
    """`seen` are hex ids (None for all), and `found` the ids of discovered sites and dungeons."""
    known = {place.id for place in world.hexes} if seen is None else set(seen)
    covers = {t.id: Cover(t.name, t.symbol, t.colour, t.water) for t in world.terrains}
    towns = [town for town in world.settlements if town.hex in known]
    rivers = [(r.name, path) for r in world.rivers for path in _stretches(r.hexes, known)]
    regions = [(r.name, tuple(cell_of(i) for i in r.hexes if i in known)) for r in world.regions]
    country = Country(
        world.grid,
        tuple(
            covers[place.terrain] if place.id in known or place.id in glimpsed else None
            for place in world.hexes
        ),
        tuple(path for _, path in rivers),
        tuple((r.kind, path) for r in world.roads for path in _stretches(r.hexes, known)),
        tuple((cell_of(h.id), h.crossing) for h in world.hexes if h.crossing and h.id in known),
        tuple(Town(cell_of(town.hex), town.size, town.id == world.home) for town in towns),
        world.recipe.land == "island" and not world.recipe.terrain,
    )
    marks = [Mark(cell_of(party), "party")] if party else []
    marks += [Mark(cell_of(at), "note", words) for at, words in (written or {}).items()]
    marks += [Mark(cell_of(town.hex), "ruin") for town in towns if town.ruined]
    marks += [Mark(cell_of(town.hex), "held") for town in towns if town.holder]
    marks += [Mark(cell_of(shut.to), "closed") for town in towns for shut in town.closures]
    return LandView(
        world.name,
        country,
        tuple(town.name for town in towns),
        tuple(name for name, _ in rivers),
        tuple((name, cells) for name, cells in regions if name and cells),
        (*_marks(world, set(found)), *marks),
    )


def referee_land(world: World) -> LandView:
    """With everything found, each premise's source, and the labels of the referee's own map."""
    view = player_land(world, None, everything(world))
    own = [(place.id, place.landmark) for place in world.hexes if place.labelled]
    labels = [Mark(cell_of(at), "landmark", site.name) for at, site in own if site and site.name]
    sources = [Mark(cell_of(premise.source), "source") for premise in world.premises]
    return view._replace(marks=(*view.marks, *labels, *sources))


def veiled_name(index: Index, thing: str) -> str:
    """What all but the referee call a labelled landmark: "the swamp". Else ""."""
    place = index.hexes.get(hex_of(thing))
    if not (place and place.labelled and place.landmark):
        return ""
    named = index.named.get(thing)
    return f"the {index.terrains[place.terrain].name.lower()}" if named is place.landmark else ""


def everything(world: World) -> list[str]:
    """The ids of all that a party could find."""
    sites = [site.id for place in world.hexes for site in place.sites]
    return [dungeon.id for dungeon in world.dungeons] + sites


def _stretches(hexes: list[str], known: set[str]) -> Iterator[Path]:
    stretch: list[str] = []
    for here, there in pairwise(hexes):
        if here in known or there in known:
            stretch += [there] if stretch else [here, there]
        if stretch and there not in known:
            yield tuple(map(cell_of, stretch))
            stretch = []
    if stretch:
        yield tuple(map(cell_of, stretch))


def _marks(world: World, found: set[str]) -> Iterator[Mark]:
    for dungeon in world.dungeons:
        if dungeon.id in found:
            yield Mark(cell_of(dungeon.hex), "dungeon", dungeon.name)
    for place in world.hexes:
        cell = cell_of(place.id)
        for site in (site for site in place.sites if site.id in found):
            match site.kind:
                case "lair" | "great-lair" | "seat" if site.cleared:
                    yield Mark(cell, "cleared")
                case "lair" | "great-lair" | "seat":
                    yield Mark(cell, site.kind)
                case _ if site.hidden:
                    yield Mark(cell, "site")
