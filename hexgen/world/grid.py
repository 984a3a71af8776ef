"""Flat-topped hexes. 0101 is top left, the column comes first, and even columns sit lower."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

DIRECTIONS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_STEPS = (  # by column parity, in the order of DIRECTIONS
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
)
_COLUMN_PITCH = 0.8660254037844386
_REMEMBERED = 1 << 15  # more than the hexes of the largest map


class Cell(NamedTuple):
    column: int
    row: int

    @lru_cache(maxsize=_REMEMBERED)  # noqa: B019
    def around(self) -> tuple["Cell", ...]:
        """The six neighbours in the order of DIRECTIONS, on the map or off it."""
        column, row = self
        return tuple([Cell(column + across, row + down) for across, down in _STEPS[column & 1]])

    def centre(self) -> tuple[float, float]:
        """In hex heights, from the centre of 0101, with y pointing south."""
        return (self.column - 1) * _COLUMN_PITCH, self.row - 1 + (0 if self.column & 1 else 0.5)

    def distance(self, other: "Cell") -> int:
        column, other_column = self.column, other.column
        across = other_column - column
        down = other.row - (other_column + 1) // 2 - self.row + (column + 1) // 2
        if across < 0:
            across, down = -across, -down
        return across + down if down >= 0 else across if across > -down else -down

    def bearing(self, other: "Cell") -> str:
        """The nearest of eight compass points; a neighbour gets its name from DIRECTIONS."""
        (x0, y0), (x1, y1) = self.centre(), other.centre()
        east, south = x1 - x0, y1 - y0
        down = "" if abs(south) < 0.41 * abs(east) else "south" if south > 0 else "north"
        across = "" if abs(east) < 0.41 * abs(south) else "east" if east > 0 else "west"
        return "-".join(filter(None, (down, across)))


@lru_cache(maxsize=_REMEMBERED)
def cell_of(hex_id: str) -> Cell:
    half = len(hex_id) // 2
    return Cell(int(hex_id[:half]), int(hex_id[half:]))


def distance(one: str, other: str) -> int:
    return cell_of(one).distance(cell_of(other))


class Grid(NamedTuple):
    columns: int
    rows: int

    def holds(self, cell: Cell) -> bool:
        return 1 <= cell.column <= self.columns and 1 <= cell.row <= self.rows

    def cells(self) -> list[Cell]:
        """Every hex, in the order of its id."""
        return [Cell(c + 1, r + 1) for c in range(self.columns) for r in range(self.rows)]

    @lru_cache(maxsize=_REMEMBERED)  # noqa: B019
    def id_of(self, cell: Cell) -> str:
        """0507, or past the 99th column or row, 100007. It owes nothing to the map's size."""
        digits = 3 if max(cell) > 99 else 2
        return f"{cell.column:0{digits}}{cell.row:0{digits}}"

    def neighbours(self, hex_id: str) -> list[str]:
        return list(self._neighbours(hex_id))

    @lru_cache(maxsize=_REMEMBERED, typed=True)  # noqa: B019
    def _neighbours(self, hex_id: str) -> list[str]:
        return [self.id_of(cell) for cell in cell_of(hex_id).around() if self.holds(cell)]

    def within(self, hex_id: str, reach: int) -> Iterator[str]:
        """The hexes up to `reach` away, this one included, in the order of their ids."""
        column, row = cell_of(hex_id)
        for across, down in _disc(column & 1, reach):
            cell = Cell(column + across, row + down)
            if self.holds(cell):
                yield self.id_of(cell)


class PaddedGrid(Grid):
    """A large map from format 1, which gave every hex six digits. Its referee knows it by those."""

    def id_of(self, cell: Cell) -> str:  # type: ignore[override]
        return f"{cell.column:03}{cell.row:03}"


@lru_cache
def _disc(parity: int, reach: int) -> list[tuple[int, int]]:
    """The steps from a hex in an even or odd column to each hex within reach."""
    centre, span = Cell(parity, 0), range(-reach, reach + 1)
    return [(a, d) for a in span for d in span if centre.distance(Cell(parity + a, d)) <= reach]
