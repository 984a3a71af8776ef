"""The keyed buildings of a settlement, and the words that tell its map what to show."""

from typing import Literal, TypeAlias

from hexgen.world.keyed import Keyed, Record
from hexgen.world.text import Text

StreetPlan: TypeAlias = Literal[
    "market",  # streets run in to a market place or green
    "street",  # one long street, which swells in the middle
    "grid",  # straight streets that cross square
    "hill",  # streets ring a hilltop, and others climb to it
]
BuildingForm: TypeAlias = Literal[
    "house",
    "shop",  # a house with an awning
    "hall",  # one large roof: a guildhall, court or warehouse
    "inn",  # wings round a yard
    "manor",  # a great house in its own grounds
    "temple",  # in the manner of the climate, in its own precinct
    "shrine",
    "tower",
    "keep",  # in a walled bailey
    "gatehouse",  # astride a road, in the wall if there is one
    "mill",  # with a wheel if it stands at the waterside of a river, and else with sails
    "forge",
    "barn",
    "stall",  # on the square if it stands in the centre
    "yard",  # a shed in a fenced yard: stables, a tannery, a woodyard
    "wharf",  # a shed with a jetty, or a barn where there is no water
]
Quarter: TypeAlias = Literal[
    "centre",  # on the square
    "street",  # on the chief street
    "lane",  # on any lesser street
    "gate",  # where a road comes in
    "waterside",  # or at the edge, where there is no water
    "edge",  # among the last houses
    "outside",  # by itself in the fields
]
TownFeature: TypeAlias = Literal[
    # What encloses it. With none of these a town or city has a wall, and smaller places nothing.
    "wall", "ring-walls", "broken-wall", "palisade", "thorn-fence", "unwalled",
    # By the water. The first two need a river, and the next three any water.
    "mills", "bridge-houses", "water-steps", "harbour", "drowned-streets", "stilts",
    # The ground. A bowl is a hill plan turned hollow.
    "terraces", "bowl",
    # In the middle of the square.
    "great-tree", "great-stone", "statue", "colossus", "fountain", "ribs", "great-tower", "dome",
    # About the place.
    "towers", "aqueduct", "ruins", "graves", "kilns", "vats", "ricks", "awnings", "orchards",
    # The houses themselves.
    "round-houses", "turf-roofs", "hull-roofs", "long-house",
]  # fmt: skip


class Ware(Record, kw_only=True):
    name: str
    price: int
    heavy: bool = False


class Building(Keyed, kw_only=True):
    """A numbered place in a settlement. Its `keeper` is one of its own people, or the ruler or a
    resident. A faction's house is `of` that faction. `gossip` hints at its secret.

    `kind` is a free word for what it is, such as inn, temple, smith or shop. `form` is how it is
    drawn, and `stands` where.

    Players' maps show the number, name and kind of a `public` building, so those come first in the
    numbering. Any other is one of the ordinary houses, whatever its form, and decides nothing in
    the layout.
    """

    POINTERS = ("keeper", "of")

    number: int
    kind: str
    form: BuildingForm = "house"
    stands: Quarter = "lane"
    public: bool = True
    wares: list[Ware] = []
    keeper: str = ""
    of: str = ""
    gossip: Text = []


class Revel(Record, kw_only=True):
    """A row of a carousing table: what the night cost, and what came of it."""

    cost: int
    text: Text
    entry: str = ""


class God(Keyed, kw_only=True):
    """`seen` is what any worshipper could tell."""
