"""Which hexes a party can cover in one shift, from the directions or the goal that it is given."""

from hexgen.errors import HexgenError
from hexgen.play.places import find_place
from hexgen.rules.exploration import Pace
from hexgen.rules.journeys import Journeys
from hexgen.world.grid import DIRECTIONS, cell_of
from hexgen.world.index import hex_of

_SHORT = dict(zip(("n", "ne", "se", "s", "sw", "nw"), DIRECTIONS, strict=True))
_WAYS = _SHORT | {name.replace("-", ""): name for name in DIRECTIONS}


class Routes(Journeys):
    def named(self, start: str, words: list[str]) -> list[str]:
        """The hexes that the words give in turn: directions, hex numbers, or one place's name."""
        words = words[1:] if [word.casefold() for word in words[:1]] == ["to"] else words
        text = " ".join(words).casefold().replace(",", " ")
        for side in ("east", "west"):
            text = text.replace(f"th {side}", f"th{side}").replace(f"th-{side}", f"th{side}")
        steps = text.split()
        if not all(step in _WAYS or step.isdigit() for step in steps):
            if {"e", "w", "east", "west"} & set(steps) and len(steps) <= 3:
                raise HexgenError("Hexes have no east or west side. Use n, ne, se, s, sw or nw.")
            steps = [" ".join(words)]
        hexes = [start]
        for step in steps:
            hexes.append(self._beside(hexes[-1], _WAYS[step]) if step in _WAYS else self._at(step))
        if len(hexes) == 1:
            raise HexgenError("Say where: a direction (n, ne, se, s, sw, nw), a hex or a place.")
        return hexes[1:]

    def _beside(self, hex_id: str, direction: str) -> str:
        cell = cell_of(hex_id).around()[DIRECTIONS.index(direction)]
        if not self._grid.holds(cell):
            raise HexgenError(f"The map ends {direction} of {hex_id}.")
        return self._grid.id_of(cell)

    def _at(self, words: str) -> str:
        hex_id = hex_of(find_place(self._index, words))
        if not hex_id:
            raise HexgenError(f"'{words}' is not in any one hex.")
        return hex_id

    def onward(self, way: list[str], most: int, pace: Pace) -> list[str]:
        """Follow a road or river on, until it forks or comes to a settlement."""
        joins = self._roads if pace == "road" else self._rivers
        while len(way) <= most and way[-1] not in self._index.settlement_at:
            ahead = [other for other in joins.get(way[-1], ()) if other != way[-2]]
            if len(ahead) != 1:
                break
            way = way + ahead
        return way
