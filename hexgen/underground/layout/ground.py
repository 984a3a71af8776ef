"""A floor while it is being dug: its rooms, their links, and the rock that is left."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from hexgen.underground.layout.footprints import Footprint
from hexgen.world.plan import (
    SIDES,
    STEPS,
    CourseKind,
    Edge,
    Look,
    Outline,
    PassageKind,
    Purpose,
    Side,
    Square,
    step,
    turned,
)
from hexgen.world.shapes import Box, box_of, towards


class NoRoomError(Exception):
    """This attempt at a plan has dug itself into a corner."""


class Frame(NamedTuple):
    """Lays a footprint on the floor. A `hand` of -1 mirrors it."""

    origin: Square
    heading: Side
    hand: int = 1

    def square(self, local: Square) -> Square:
        east, south = STEPS[self.heading]
        right, ahead = local[0] * self.hand, -local[1]
        x, y = self.origin
        return x + ahead * east - right * south, y + ahead * south + right * east

    def edge(self, local: Edge) -> Edge:
        side = turned(self.heading, SIDES.index(local.side) * self.hand)
        return Edge(self.square(local.square), side)

    def mirrored(self, edge: Edge) -> Edge:
        """An edge of the floor, reflected in the line that runs ahead from the origin."""
        right = turned(self.heading, 1)
        off = int(towards(edge.square, right) - towards(self.origin, right))
        side = turned(edge.side, 2 * (edge.side in (right, turned(right, 2))))
        return Edge(step(edge.square, right, -2 * off), side)


@dataclass(eq=False)
class Plot:
    """A room to be. `depth` counts the rooms that were dug through to reach it.

    A `sanctum` ends the builders' axis, and a `twinned` room has a mirror image.
    """

    floor: int
    footprint: Footprint
    frame: Frame
    depth: int
    doors: list[Edge] = field(default_factory=list)
    way_in: Edge | None = None
    keys: list[str] = field(default_factory=list)
    sanctum: bool = False
    twinned: bool = False

    def __post_init__(self) -> None:
        squares = sorted(map(self.frame.square, self.footprint.squares))
        self.outline = Outline(shape=self.footprint.shape, squares=squares)
        self.natural = self.footprint.shape == "cave"
        self.box = box_of(squares)
        self.rank = self.floor, self.depth, self.frame.origin  # settles ties between rooms

    def takes(self, edge: Edge) -> bool:
        """Doors neither share a square, nor stand side by side, nor crowd a small room."""
        if len(self.doors) >= self.footprint.most_doors:
            return False
        x, y = edge.square
        return all(
            abs(door.square[0] - x) + abs(door.square[1] - y) > (door.side == edge.side)
            for door in self.doors
        )

    def open_ports(self) -> list[Edge]:
        return [edge for edge in map(self.frame.edge, self.footprint.ports) if self.takes(edge)]


@dataclass(eq=False)
class Connection:
    """A passage to be."""

    plots: tuple[Plot, Plot]
    ends: tuple[Edge, Edge]
    corridor: list[Square]
    kind: PassageKind = "open"
    look: Look = "arch"
    purpose: Purpose = ""
    key: str | None = None
    door: int = 0
    course: CourseKind | None = None

    @property
    def level(self) -> bool:
        return self.plots[0].floor == self.plots[1].floor

    @property
    def natural(self) -> bool:
        return self.plots[0].natural or self.plots[1].natural

    def start_from(self, plot: Plot) -> None:
        if plot is not self.plots[0]:
            self.plots, self.ends = self.plots[::-1], self.ends[::-1]
            self.corridor, self.door = self.corridor[::-1], 1 - self.door


class Excavation:
    """Built rooms may share a wall. Caves and tunnels keep a square of rock about them."""

    def __init__(self, floor: int) -> None:
        self.floor = floor
        self.plots: list[Plot] = []
        self.links: list[Connection] = []
        self.claimed: dict[Square, bool] = {}  # whether natural
        self.axis: Frame | None = None  # of its built rooms

    @property
    def box(self) -> Box:
        return box_of(self.claimed)

    def claim(self, squares: Iterable[Square], natural: bool) -> None:
        self.claimed.update(dict.fromkeys(squares, natural))

    def is_free(self, square: Square, natural: bool, joins: Iterable[Square] = ()) -> bool:
        """`joins` are the squares that this one is meant to open into."""
        claimed = self.claimed
        if square in claimed:
            return False
        x, y = square
        for near in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
            if near in claimed and (natural or claimed[near]) and near not in joins:
                return False
        return True

    def has_space(self, square: Square, natural: bool) -> bool:
        """For a room: a cave's wall bulges, so it must not touch another even at a corner."""
        x, y = square
        corners = ((x - 1, y - 1), (x + 1, y - 1), (x + 1, y + 1), (x - 1, y + 1))
        return self.is_free(square, natural) and not any(
            natural or self.claimed[near] for near in corners if near in self.claimed
        )

    def has_approach(self, plot: Plot, edge: Edge) -> bool:
        """Whether a flight of steps fits outside this edge, with rock on three sides."""
        return all(self.is_free(square, True, [edge.square]) for square in edge.approach)

    def sees_daylight(self, edge: Edge, box: Box) -> bool:
        square = edge.beyond
        while box.holds(square):
            if square in self.claimed:
                return False
            square = step(square, edge.side)
        return True

    def add_plot(self, plot: Plot) -> None:
        self.plots.append(plot)
        self.claim(map(plot.frame.square, plot.footprint.claims), plot.natural)

    def add_link(self, link: Connection) -> None:
        self.links.append(link)
        self.claim(link.corridor, link.natural)
        for plot, edge in zip(link.plots, link.ends, strict=True):
            plot.doors.append(edge)

    def add_entrance(self, plot: Plot, edge: Edge) -> None:
        plot.way_in = edge
        plot.doors.append(edge)
        self.claim(edge.approach, plot.natural)
