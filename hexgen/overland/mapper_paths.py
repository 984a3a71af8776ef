"""Turning a Text Mapper map's paths into rivers and roads."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import get_args

from hexgen.overland.ground import SEA, Ground, TerrainMap
from hexgen.overland.mapper_text import MapLine
from hexgen.world.grid import Cell
from hexgen.world.land import River, Road, RoadKind

ROAD_WORDS: tuple[RoadKind, ...] = get_args(RoadKind)
PATH_WORDS = ("river", *ROAD_WORDS)


def trace_rivers(
    paths: list[MapLine], ground: Ground, cover: TerrainMap, water: set[Cell]
) -> list[River]:
    """Each is turned to run downstream, and stops where it meets one that came before it."""
    drawn = [
        (p.label, way) for p in paths if "river" in p.words for way in _on_map(p, ground, water)
    ]
    springs = {way[0] for _, way in drawn}
    flowing = {cell for _, way in drawn for cell in way[1:-1]}

    def as_mouth(cell: Cell) -> int:
        if cover[cell] == SEA:
            return 2
        return cell in water or cell in flowing or ground.on_edge(cell)

    taken: set[frozenset[Cell]] = set()
    courses = []
    for name, way in drawn:
        end = max(as_mouth(way[-1]), way[-1] in springs)  # it may run on as another river
        downstream = way[::-1] if as_mouth(way[0]) > end else way
        courses += [(name, reach) for reach in _untrodden(downstream, taken)]
    return [
        River(id=f"river:{number}", name=name, hexes=ground.ids(course))
        for number, (name, course) in enumerate(courses, 1)
    ]


def trace_roads(paths: list[MapLine], ground: Ground, water: set[Cell]) -> list[Road]:
    """Where two share a step, a road has it before a trail. Any step over water is by boat."""
    taken: set[frozenset[Cell]] = set()
    roads = []
    for kind in ROAD_WORDS:
        for path in (path for path in paths if kind in path.words):
            for way in (
                new for part in _on_map(path, ground, water) for new in _untrodden(part, taken)
            ):
                for dry, steps in groupby(pairwise(way), water.isdisjoint):
                    hexes = ground.ids(_strung(list(steps)))
                    roads.append(Road(kind=kind if dry else "boat", hexes=hexes, name=path.label))
    return roads


def _on_map(path: MapLine, ground: Ground, water: set[Cell]) -> Iterator[list[Cell]]:
    """The path with its gaps filled in, in as many pieces as the map's edge cuts it into.
    Of two equal ways across a gap, it takes the dry one."""
    cells = path.cells[:1]
    for goal in path.cells[1:]:
        while cells[-1] != goal:
            steps = cells[-1].around()
            cells.append(min(steps, key=lambda c: (_squared_distance(c, goal), c in water)))
    for inside, run in groupby(cells, ground.grid.holds):
        if inside and len(way := list(run)) > 1:
            yield way


def _squared_distance(one: Cell, other: Cell) -> int:
    """As the crow flies, in half hexes, so that it is a whole number."""
    down = 2 * (one.row - other.row) - (one.column & 1) + (other.column & 1)
    return 3 * (one.column - other.column) ** 2 + down**2


def _untrodden(way: list[Cell], taken: set[frozenset[Cell]]) -> Iterator[list[Cell]]:
    """The stretches of a way that take no step in `taken`, to which they are added."""

    def take(step: tuple[Cell, Cell]) -> bool:
        new = frozenset(step) not in taken
        taken.add(frozenset(step))
        return new

    return (_strung(list(steps)) for new, steps in groupby(pairwise(way), take) if new)


def _strung(steps: list[tuple[Cell, Cell]]) -> list[Cell]:
    return [steps[0][0], *(there for _, there in steps)]
