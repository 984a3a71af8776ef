"""A settlement as it is laid out: plain data, which can be saved and drawn as it stands.

Lengths are in metres from the middle of the square, with y pointing south, and are rounded to a
tenth. A `turn` is in degrees, clockwise from east.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from hexgen.world.town import BuildingForm, Quarter

Metres: TypeAlias = Annotated[float, Meta(ge=-5000, le=5000)]
Length: TypeAlias = Annotated[float, Meta(ge=0, le=200)]
Place: TypeAlias = tuple[Metres, Metres]
Trace: TypeAlias = Annotated[list[Place], Meta(min_length=2)]
HouseForm: TypeAlias = BuildingForm | Literal["windmill", "shed", "ruin"]
StreetKind: TypeAlias = Literal["chief", "street", "lane", "waterfront", "road"]
Surface: TypeAlias = Literal[
    "crops", "pasture", "orchard", "meadow", "wood", "marsh", "rock", "sand", "heath", "drift",
    "terrace", "town", "garden", "beach", "water", "shoal", "deep", "abyss", "street", "square",
    "green", "quay",
]  # fmt: skip
EdgeKind: TypeAlias = Literal[
    "hedge", "bank", "kerb", "slope", "terrace", "wall", "palisade", "thorns", "aqueduct",
    "bridge", "ford", "ferry", "pier", "mole",
]  # fmt: skip
Growth: TypeAlias = Literal[
    "tree", "forest", "fruit", "willow", "bush", "tuft", "reeds", "rock", "dune", "beast", "ripple"
]
FittingKind: TypeAlias = Literal[
    "bed", "well", "pond", "stall", "boat", "ship", "cargo", "turret", "gate", "steps", "wreck",
    "great-tree", "great-stone", "statue", "ribs", "great-tower", "dome", "grave", "kiln", "vats",
    "rick", "awning", "colossus", "fountain",
]  # fmt: skip

# The grounds of a temple, manor or keep, as shares of its depth and of its width.
PRECINCT = (
    (0, -0.24), (0, 0.24), (0.26, 0.5), (0.8, 0.5), (1, 0.3), (1, -0.32), (0.78, -0.5), (0.24, -0.5)
)  # fmt: skip


class _Part(Struct, frozen=True, array_like=True):
    pass


class Tract(_Part, frozen=True):
    """A piece of ground, with no holes. Any furrows run along its `turn`."""

    surface: Surface
    outline: Trace
    turn: float = 0


class Edging(_Part, frozen=True):
    """Something long and thin. A slope or terrace falls away to its left."""

    kind: EdgeKind
    line: Trace
    width: Length = 0


class Hillside(_Part, frozen=True):
    """Ground that is one step higher than what is round it, or lower if it is `hollow`."""

    outline: Trace
    hollow: bool = False


class Street(_Part, frozen=True):
    """A road is outside the settlement, and leaves by a `side` of the hex if it has one."""

    kind: StreetKind
    line: Trace
    width: Length
    side: int | None = None


class House(_Part, frozen=True):
    """Any building. It runs back from its `door` along its `turn`.

    `path` is the way from the street to the door. A `wing` runs on behind, to the left if it is
    negative. One that is `raised` stands on piles, a bridge or an arch.
    """

    form: HouseForm
    door: Place
    turn: float
    wide: Length
    deep: Length
    path: Length = 0
    wing: Annotated[float, Meta(ge=-20, le=20)] = 0
    raised: bool = False


class Fitting(_Part, frozen=True):
    """A thing that is drawn about its middle, `size` long."""

    kind: FittingKind
    at: Place
    turn: float
    size: Length


class Scatter(_Part, frozen=True):
    """Things of a kind, each about `size` across."""

    kind: Growth
    size: Length
    places: list[Place]


class TownPlan(Struct, kw_only=True):
    """`tracts` are in the order in which they are painted.

    `houses` start with the public buildings, in the order of the site's. `spares` are ordinary
    houses, by their place in `houses`, that would suit a private building in each quarter.
    """

    corners: tuple[Place, Place]
    tracts: list[Tract] = []
    hills: list[Hillside] = []
    edgings: list[Edging] = []
    streets: list[Street] = []
    houses: list[House] = []
    spares: dict[Quarter, list[int]] = {}
    fittings: list[Fitting] = []
    scatters: list[Scatter] = []
    river: list[Place] = []
    offing: list[Place] = []  # a line out at sea, or in the lake, along the shore
