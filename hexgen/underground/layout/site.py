"""One part of a floor, all built or all natural, to which rooms are added alone or in pairs."""

from dataclasses import dataclass
from typing import NamedTuple

from hexgen.underground.layout.footprints import Footprint
from hexgen.underground.layout.ground import Connection, Excavation, Frame, Plot
from hexgen.world.plan import Edge, Square, turned
from hexgen.world.shapes import Box


class Annex(NamedTuple):
    """A new room, as seen from the room that it opens from. `path` runs from (0, 0) northward,
    and its last square is the new room's first."""

    port: Edge
    path: list[Square]
    footprint: Footprint
    hand: int = 1


@dataclass
class Twins:
    """A room, or two that mirror each other."""

    plots: list[Plot]
    tries: int = 0


def straight(gap: int) -> list[Square]:
    return [(0, -ahead) for ahead in range(gap + 1)]


class BuildingSite:
    """It starts from the floor's newest room, and keeps within any `fence`."""

    def __init__(self, ground: Excavation, rooms: int) -> None:
        self.ground, self.first, self.rooms = ground, ground.plots[-1], rooms
        self.twins = [Twins([self.first])]
        self.fence: Box | None = None
        self._wanted = len(ground.plots) + rooms - 1

    @property
    def spare(self) -> int:
        return self._wanted - len(self.ground.plots)

    def add(self, annex: Annex, to: Twins, only: int | None = None) -> Twins | None:
        """To left and right alike, or `only` on one of the two sides, 0 or 1."""
        plot, twin = to.plots[0], _flipped(annex.port, -1)
        sides = [(each, 1) for each in to.plots]
        if len(sides) == 1 and twin != annex.port and twin in plot.footprint.ports:
            sides.append((plot, -1))
        if only is not None:
            sides = [sides[only % len(sides)]]
        made = [new for side in sides if self.spare and (new := self.attach(annex, *side))]
        if not made:
            return None
        for new in made:
            new.twinned = len(made) > 1
        self.twins.append(Twins(made))
        return self.twins[-1]

    def attach(self, annex: Annex, parent: Plot, flip: int = 1) -> Plot | None:
        ground, natural = self.ground, annex.footprint.shape == "cave"
        door = parent.frame.edge(_flipped(annex.port, flip))
        if door.beyond in ground.claimed or not parent.takes(door):
            return None
        way = Frame(door.beyond, door.side, parent.frame.hand * flip * annex.hand)
        *corridor, entry = map(way.square, annex.path)
        frame = way._replace(origin=entry)
        rough = natural or parent.natural
        if not all(ground.is_free(square, rough, [door.square]) for square in corridor):
            return None
        for square in map(frame.square, annex.footprint.claims):
            if (self.fence and not self.fence.holds(square)) or not ground.has_space(
                square, natural
            ):
                return None
        plot = Plot(ground.floor, annex.footprint, frame, parent.depth + 1)
        ground.add_plot(plot)
        ground.add_link(
            Connection((parent, plot), (door, Edge(entry, turned(door.side, 2))), corridor)
        )
        return plot


def _flipped(edge: Edge, flip: int) -> Edge:
    return Frame((0, 0), "north", flip).edge(edge)
