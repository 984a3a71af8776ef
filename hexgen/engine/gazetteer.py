"""Places by where they stand, so that finding near ones costs the same on any size of map."""

from typing import Generic, TypeVar

from hexgen.world.grid import Cell, cell_of
from hexgen.world.index import hex_of
from hexgen.world.keyed import Named

P = TypeVar("P", bound=Named)

_BLOCK = 8


class Gazetteer(Generic[P]):
    def __init__(self) -> None:
        self.hexes: set[str] = set()  # those that hold a place
        self._blocks: dict[tuple[int, int], dict[str, tuple[Cell, P]]] = {}

    def add(self, place: P) -> None:
        """A place takes over from any other with its id."""
        cell = cell_of(hex_of(place.id))
        block = self._blocks.setdefault((cell.column // _BLOCK, cell.row // _BLOCK), {})
        block[place.id] = cell, place
        self.hexes.add(hex_of(place.id))

    def near(self, hex_id: str, reach: int, least: int = 0) -> list[P]:
        """Nearest first, from `least` to `reach` hexes away."""
        if not hex_id:
            return []
        here = cell_of(hex_id)
        columns, rows = (range((at - reach) // _BLOCK, (at + reach) // _BLOCK + 1) for at in here)
        found = [
            (steps, place.id, place)
            for column in columns
            for row in rows
            for cell, place in self._blocks.get((column, row), {}).values()
            if least <= (steps := here.distance(cell)) <= reach
        ]
        return [place for *_, place in sorted(found)]
