"""A floor's geometry, in ten-foot squares with y pointing south. All floors share one origin."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from hexgen.world.keyed import Record

_Place: TypeAlias = Annotated[int, Meta(ge=-1000, le=1000)]
Square: TypeAlias = tuple[_Place, _Place]
Side: TypeAlias = Literal["north", "east", "south", "west"]
Shape: TypeAlias = Literal[
    "rectangle", "round", "octagon", "apse", "cross", "niched", "ell", "cave"
]
Architecture: TypeAlias = Literal["processional", "fortified", "galleried", "whimsical"]
CourseKind: TypeAlias = Literal["water", "track"]
ReliefKind: TypeAlias = Literal["ledge", "chasm", "sunken"]
ReliefLook: TypeAlias = Literal["stone", "timber", "water"]
CentrepieceKind: TypeAlias = Literal[
    "archway", "ballista", "banner", "beast", "bell", "bird", "boat", "body", "centrepiece",
    "chain", "drum", "egg", "figure", "gallows", "great-bone", "head", "hoard", "hourglass", "lamp",
    "loom", "orb", "roots", "scales", "skull", "sword", "tent", "tree", "vessel", "wheel",
]  # fmt: skip
FurnishingKind: TypeAlias = Literal[
    "altar", "anvil", "barrel", "bed", "bench", "bones", "boulder", "brazier", "cage", "cart",
    "cauldron", "chest", "circle", "coffin", "crate", "crystal", "dais", "fire", "forge",
    "fountain", "fungus", "grate", "hearth", "lectern", "lever", "machine", "mirror", "nest",
    "pillar", "pit", "pool", "rack", "rubble", "sacks", "sarcophagus", "shelves", "stalagmite",
    "statue", "table", "tapestry", "throne", "trough", "web", "well", CentrepieceKind,
]  # fmt: skip
Placing: TypeAlias = Literal[
    "centre", "wall", "far-wall", "corner", "rows", "scattered", "door", "on"
]
Opening: TypeAlias = Literal[
    "cave", "tunnel", "crawl", "water", "arch", "door", "gate", "stair", "ramp", "shaft", "ladder",
    "hatch",
]  # fmt: skip
PassageKind: TypeAlias = Literal["open", "door", "stuck", "locked", "secret", "stairs", "one-way"]

# How a passage appears, by the kinds that can look so.
Look: TypeAlias = Literal[
    "arch",  # open
    "tunnel",  # open, between caves
    "door",  # door, stuck or locked
    "barred door",  # locked: its key is the bar, in the second room
    "portcullis",  # locked: its key is a lever or winch
    "secret door",  # secret
    "stairs",  # stairs: a straight flight, down from the first room
    "spiral stairs",  # stairs, within both rooms
    "ladder",  # stairs, within both rooms
    "slope",  # stairs: a steep tunnel, down from the first room
    "chute",  # one-way: a hole in the first room's floor and the second's roof
    "ledge",  # one-way: a sheer drop into the second room, on one floor
]

BETWEEN_FLOORS: tuple[Look, ...] = ("stairs", "spiral stairs", "ladder", "slope", "chute")

# Why the plan has a passage. The first room is always the near one, or the upper.
Purpose: TypeAlias = Literal[
    "",  # an ordinary way
    "short-way",  # the quick way onward from the first room: make the second room dangerous
    "long-way",  # the slow way round it, from the same first room: keep it safe
    "shortcut",  # barred, and opened only from the second room, which holds its key
    "glimpse",  # a portcullis that shows the goal (the second room, which holds its key) early
    "gate",  # locked, and saves a long walk for those who find the key
    "drop",  # cannot be climbed back; there is another way out
    "vault",  # locked, and the only way into the second room: put something good there
    "cache",  # secret, and the only way into the second room: put something good there
    "bypass",  # secret, and saves a walk
]

STEPS: dict[Side, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SIDES = tuple(STEPS)


def turned(side: Side, quarters: int) -> Side:
    """Clockwise."""
    return SIDES[(SIDES.index(side) + quarters) % 4]


def step(square: Square, side: Side, count: int = 1) -> Square:
    east, south = STEPS[side]
    return square[0] + east * count, square[1] + south * count


class Edge(Struct, frozen=True, array_like=True):
    """One side of a square of a room."""

    square: Square
    side: Side

    @property
    def beyond(self) -> Square:
        return step(self.square, self.side)

    @property
    def middle(self) -> tuple[float, float]:
        (x, y), (east, south) = self.square, STEPS[self.side]
        return x + east / 2, y + south / 2

    @property
    def reverse(self) -> "Edge":
        """The same line, from the square beyond."""
        return Edge(self.beyond, turned(self.side, 2))

    @property
    def approach(self) -> list[Square]:
        """The squares that an entrance or a flight of stairs takes up outside this edge."""
        return [self.beyond, step(self.square, self.side, 2)]


class Course(Record, kw_only=True):
    """Water or a cart track, which crosses these `squares` in order from one end to the other."""

    kind: CourseKind
    ends: tuple[Edge, Edge]
    squares: list[Square]


class Relief(Record, kw_only=True):
    """`squares` that lie above or below the rest of a room's floor.

    `way` is the one that has the steps or the bridge, and a side by which that is left.
    `look` is the stuff of a ledge or a bridge, or what lies in a sunken floor.
    """

    kind: ReliefKind
    squares: Annotated[list[Square], Meta(min_length=1)]
    way: Edge
    look: ReliefLook = "stone"

    @property
    def kept_clear(self) -> list[Square]:
        """Where nothing may stand, which includes the ends of its steps or bridge."""
        path = [self.way.square, self.way.beyond, step(self.way.square, self.way.side, -1)]
        dry = self.kind == "sunken" and self.look != "water"
        return path[:2] if dry else self.squares + path


class Outline(Record, kw_only=True):
    """One room of a dungeon is its `goal`, where the prize belongs."""

    shape: Shape
    squares: list[Square]
    goal: bool = False
    course: Course | None = None
    relief: Relief | None = None


class Route(Record, kw_only=True):
    """Where a passage runs: out of the first room, along the corridor, into the second.

    Rooms that share a wall have no corridor. `door` is the end, 0 or 1, where any door stands.
    Between floors, the corridor is a flight of stairs that lies on both; with no corridor, both
    ends are the one square that a ladder, spiral or chute takes up in each room.
    """

    ends: tuple[Edge, Edge]
    corridor: list[Square] = []
    door: int = 0
    course: CourseKind | None = None


class Furnishing(Record, kw_only=True):
    """`square` is its north-west corner. Players are not shown a `hidden` one.

    A `raised` one stands on another, and shares its squares.
    """

    kind: FurnishingKind
    square: Square
    size: tuple[int, int] = (1, 1)
    facing: Side = "south"
    hidden: bool = False
    raised: bool = False

    @property
    def squares(self) -> list[Square]:
        (x, y), (wide, high) = self.square, self.size
        return [(x + across, y + down) for down in range(high) for across in range(wide)]
