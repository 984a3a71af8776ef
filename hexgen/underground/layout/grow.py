"""Digging a floor's rooms, each from one before it.

Builders drive a line of halls along an axis, then add the same thing to left and right:

        [ apse ]
    [ ]-[ hall ]-[ ]
    [ ]-[      ]-[ ]
        [ porch]

Water has no plan: caves string out one from another along crooked tunnels.
"""

from math import isqrt

from hexgen.chance.stream import Stream
from hexgen.underground.layout.footprints import Footprint, cavern
from hexgen.underground.layout.ground import Excavation, NoRoomError, Plot
from hexgen.underground.layout.manners import Manner, pick_from
from hexgen.underground.layout.mason import LEAST_FORT, raise_fort
from hexgen.underground.layout.site import Annex, BuildingSite, Twins, straight
from hexgen.world.plan import Edge, Square, turned
from hexgen.world.shapes import box_of, towards

_SQUARES_TO_A_CAVE = 40  # with the rock between
_ROOMS_TO_AN_ODD_ONE = 14
_SHORT_AXIS = 16  # squares
_TRIES_AT_A_ROOM = 9
_WIDENINGS = 80


def first_footprint(stream: Stream, manner: Manner, natural: bool) -> Footprint:
    return cavern(stream) if natural else pick_from(manner.porches, stream)


class Digger:
    """It keeps within a fence ahead of the first room, and moves that out only when it is full."""

    def __init__(self, ground: Excavation, stream: Stream, manner: Manner, rooms: int) -> None:
        self.site, self.stream, self.manner = BuildingSite(ground, rooms), stream, manner
        self.natural = self.site.first.natural
        self.side = isqrt(
            rooms * (_SQUARES_TO_A_CAVE if self.natural else manner.squares_to_a_room)
        )

    def dig(self) -> None:
        site = self.site
        if not self.natural:
            site.ground.axis = site.first.frame
            if self.manner.towers and site.rooms >= LEAST_FORT:
                raise_fort(site, self.manner, self.stream)
            else:
                self._drive_axis()
        slant = self.stream.between(85, 125)
        for widening in range(_WIDENINGS):
            self._fence(slant, widening)
            self._fill()
            if not site.spare:
                return
        raise NoRoomError

    def break_through(self) -> None:
        """Add one room of the other kind, on the flank where it lengthens the floor least."""
        ground, stream, box = self.site.ground, self.stream, self.site.ground.box
        sides = ("north", "south") if box.size[0] > box.size[1] else ("east", "west")

        def awkwardness(at: tuple[Plot, Edge]) -> float:
            door = at[0].frame.edge(at[1])
            off = towards(door.square, turned(door.side, 1)) - towards(
                box.middle, turned(door.side, 1)
            )
            out = towards(door.square, door.side) - towards(box.middle, door.side)
            return abs(off) - 2 * out + 20 * (door.side not in sides) + stream.below(4)

        self.site.fence = None
        ports = [(plot, port) for plot in ground.plots for port in plot.footprint.ports]
        for plot, port in sorted(ports, key=awkwardness):
            footprint = first_footprint(stream, self.manner, not self.natural)
            if self.site.attach(Annex(port, self._tunnel(), footprint), plot):
                return
        raise NoRoomError

    def _fence(self, slant: int, widening: int) -> None:
        """`slant` is its width, as a percentage of a square's."""
        site, side = self.site, self.side
        half = side * slant // 200 + widening
        behind = 1 if site.first.way_in else 2 + widening
        corners = ((-half, behind), (half, -(side * 100 // slant) - widening))
        site.fence = box_of(map(site.first.frame.square, corners))
        for twins in site.twins:
            twins.tries = 0

    def _fill(self) -> None:
        site = self.site
        live = list(site.twins)
        while live and site.spare:
            # Caves grow from their newest ends; buildings fill out from their oldest halls.
            draws = self.stream.below(len(live)), self.stream.below(len(live))
            place, known = max(draws) if self.natural else min(draws), len(site.twins)
            if not (self._erode if self.natural else self._extend)(live[place]):
                live[place].tries += 1
                if live[place].tries >= _TRIES_AT_A_ROOM:
                    del live[place]
            live += site.twins[known:]

    def _drive_axis(self) -> None:
        """Each hall differs from the last. Cells wait until every hall has its place."""
        site, manner, stream = self.site, self.manner, self.stream
        count = isqrt(site.rooms * 2 // 3 + bool(manner.sanctums))
        start = int(count > 2 and stream.chance(0.25))
        axis = [site.twins[0]]
        for place in range(count):
            last = axis[-1].plots[0].footprint
            length = max(box_of(s for hall in axis for s in hall.plots[0].outline.squares).size)
            end = place == count - 1 or length > max(self.side - 7, _SHORT_AXIS)
            kit = (end and manner.sanctums) or manner.halls[(start + place) % len(manner.halls)]
            halls = (pick_from(kit, stream) for _ in range(_TRIES_AT_A_ROOM))
            annexes = (Annex(last.ahead, self._corridor(), hall) for hall in halls if hall != last)
            made = next(filter(None, (site.add(annex, axis[-1]) for annex in annexes)), None)
            if not made:
                break
            axis.append(made)
            if end:
                made.plots[0].sanctum = bool(manner.sanctums)
                break
        for hall in axis[1:]:
            if not hall.plots[0].sanctum:
                self._line_with_cells(hall)

    def _erode(self, twins: Twins) -> bool:
        stream, parent = self.stream, twins.plots[0]
        port = stream.pick(parent.footprint.ports)
        if parent.frame.edge(port).beyond in self.site.ground.claimed:
            return False
        annex = Annex(port, self._tunnel(), cavern(stream), stream.pick((1, -1)))
        return bool(self.site.add(annex, twins, only=0))

    def _extend(self, twins: Twins) -> bool:
        stream, manner = self.stream, self.manner
        wing = self.site.spare > 3 and stream.chance(manner.wings * (1 + (self.site.rooms > 20)))
        small = manner.cells if self._is_last else manner.chambers
        footprint = pick_from(stream.pick(manner.halls) if wing else small, stream)
        annex = Annex(self._port(twins.plots[0]), self._corridor(), footprint, stream.pick((1, -1)))
        made = self._add(annex, twins)
        if made and wing:
            self._line_with_cells(made)
        return bool(made)

    @property
    def _is_last(self) -> bool:
        """The last few rooms are small and have no twin, so one can be hidden and not missed."""
        return self.site.spare < 2 + self.site.rooms // _ROOMS_TO_AN_ODD_ONE

    def _add(self, annex: Annex, twins: Twins) -> Twins | None:
        mirrored = not self._is_last and self.stream.chance(self.manner.symmetry)
        return self.site.add(annex, twins, None if mirrored else self.stream.below(2))

    def _line_with_cells(self, twins: Twins) -> None:
        """Side chambers down the long walls of a hall, evenly spaced."""
        wall = {p.square[1]: p for p in twins.plots[0].footprint.ports if p.side == "east"}
        cell = pick_from(self.manner.cells, self.stream)
        pitch = box_of(cell.squares).size[0] + self.stream.below(2)
        first = min(wall) + (max(wall) - min(wall)) % pitch // 2
        ports = [wall[y] for y in range(first, max(wall) + 1, pitch) if y in wall]
        if 1 < len(ports) <= self.site.spare // 2 and self.stream.chance(self.manner.lined):
            for port in ports:
                self._add(Annex(port, straight(0), cell), twins)

    def _port(self, plot: Plot) -> Edge:
        """Builders favour the middle of a wall, unless it is a long one."""
        port = self.stream.pick(plot.footprint.ports)
        wall = [other for other in plot.footprint.ports if other.side == port.side]
        if len(wall) > 5 and self.stream.chance(0.5):
            return self.stream.pick((wall[1], wall[-2]))
        return wall[(len(wall) - self.stream.below(2)) // 2]

    def _corridor(self) -> list[Square]:
        return straight(self.stream.pick(self.manner.gaps))

    def _tunnel(self) -> list[Square]:
        path = straight(self.stream.below(2))
        y = path[-1][1]
        if len(path) > 1:
            path += [(x + 1, y) for x in range(self.stream.between(0, 2))]
        x = path[-1][0]
        return path + [(x, y - 1 - ahead) for ahead in range(2 if x else 1)]
