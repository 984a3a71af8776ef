"""What every layer of the land shares: who neighbours whom, and how to walk over it."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import TypeAlias

from hexgen.world.grid import Cell, Grid
from hexgen.world.walking import steps_from

Levels: TypeAlias = dict[Cell, int]
TerrainMap: TypeAlias = dict[Cell, str]  # the terrain of each hex

SEA, LAKE = "sea", "lake"


class Ground:
    """The hexes of a map, in the order of their ids, each with its neighbours."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.cells = grid.cells()
        known = {cell: cell for cell in self.cells}
        self.around = {c: [known[n] for n in c.around() if n in known] for c in self.cells}

    def on_edge(self, cell: Cell) -> bool:
        return len(self.around[cell]) < 6

    def steps_from(self, starts: Iterable[Cell], inside: Collection[Cell] | None = None) -> Levels:
        """How many steps away each hex is that can be reached, the nearest first."""
        around = self.around
        if inside is None:
            return steps_from(starts, around.__getitem__)
        return steps_from(starts, lambda cell: filter(inside.__contains__, around[cell]))

    def masses(
        self, cells: Iterable[Cell], kind: Callable[[Cell], Hashable] = bool
    ) -> list[list[Cell]]:
        """The cells in connected masses of one kind."""
        kinds: dict[Hashable, set[Cell]] = {}
        ordered = sorted(cells)
        for cell in ordered:
            kinds.setdefault(kind(cell), set()).add(cell)
        found = []
        for cell in ordered:
            if cell in (left := kinds[kind(cell)]):
                found.append(sorted(self.steps_from([cell], left)))
                left.difference_update(found[-1])
        return found

    def ids(self, cells: Iterable[Cell]) -> list[str]:
        return [self.grid.id_of(cell) for cell in cells]


def lowest_first(levels: Mapping[Cell, int], cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (levels[cell], cell))


def commonest(words: Iterable[str]) -> str:
    """The first to appear wins a tie."""
    return Counter(words).most_common(1)[0][0]
