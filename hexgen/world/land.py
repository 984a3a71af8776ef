"""The hex map, and what is keyed on it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from hexgen.world.keyed import Encounter, Keyed, Line, Named, Person, Record, Rumour
from hexgen.world.text import Text
from hexgen.world.town import Building, Revel, StreetPlan, TownFeature, Ware

Size: TypeAlias = Literal["hamlet", "village", "town", "city"]
Fate: TypeAlias = Literal["", "taken", "burnt", "abandoned"]
Crossing: TypeAlias = Literal["bridge", "ford", "ferry"]
RoadKind: TypeAlias = Literal["road", "trail", "boat"]
SiteKind: TypeAlias = Literal[
    "landmark", "sign", "situation", "thread", "lair", "great-lair", "seat"
]
Symbol: TypeAlias = Literal[
    "waves", "ripples", "grass", "fields", "heather", "tundra", "scrub", "acacias", "trees",
    "forest", "pines", "jungle", "hills", "wooded-hills", "mountains", "mesas", "reeds", "swamp",
    "mangroves", "dunes", "cracks", "ice", "oasis",
]  # fmt: skip


class Terrain(Record, kw_only=True):
    """How a terrain is named and drawn, kept here so that rendering needs no table."""

    id: str
    name: str
    groups: list[str] = []
    symbol: str
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
    mapper: str = ""  # its words in a Text Mapper map

    @property
    def water(self) -> bool:
        return "water" in self.groups


class Site(Keyed, kw_only=True):
    """A landmark or point of interest. A hidden one waits for the exploration roll.

    A `sign` is a nameless trace of a neighbouring lair, dungeon or faction, seen on entering.
    `talk` is what could be said of it in a settlement. `earlier` are the pieces that have been
    rerolled away from here.
    """

    kind: SiteKind
    hidden: bool = False
    talk: Rumour | None = None
    earlier: list[str] = []


class Hex(Record, kw_only=True):
    """`danger` is the party level that suits it. `sites` holds the landmark, if any, first, and
    hidden sites last, in the order that the exploration roll reveals them."""

    id: str
    terrain: str
    height: int = 0
    region: str = ""
    danger: int = 1
    crossing: Crossing | None = None
    labelled: bool = False  # its landmark is the referee's own, and secret, from a map brought in
    sites: list[Site] = []

    @property
    def landmark(self) -> Site | None:
        return next((site for site in self.sites if site.kind == "landmark"), None)


class River(Named, kw_only=True):
    """Neighbouring hexes from source to mouth. The last is water, on the map's edge, or a hex of
    the river that this one joins."""

    hexes: list[str]


class Road(Record, kw_only=True):
    """Neighbouring hexes from end to end. Roads meet at a hex and never share a step."""

    kind: RoadKind
    hexes: list[str]
    name: str = ""


class Region(Keyed, kw_only=True):
    """`terrain` is the commonest in it. `weather` is a d6 and `encounters` a 2d6."""

    terrain: str
    hexes: list[str]
    weather: list[Text] = []
    encounters: list[Encounter] = []


class Closure(Record, kw_only=True):
    """The road from a settlement `to` the next hex cannot be used `until` a day."""

    to: str
    until: int


class Settlement(Keyed, kw_only=True):
    """One with no `buildings` has no map.

    The map letters the `square`, the `waterfront` if there is water, and as many of the `streets`
    and `fields` as it has room for. The chief street comes first. A hamlet has room for about 2
    streets, a village 4, a town 12 and a city 20.

    `by_day` and `by_night` are a d6 of street encounters each, and `carousing` is a d6 too.
    `wares` are all that its buildings sell.
    """

    POINTERS = ("gods",)

    hex: str
    size: Size
    unkeyed_inn: Named | None = field(default=None, name="inn")  # until it has buildings
    wares: list[Ware] = []
    rumours: list[Rumour] = []
    buildings: list[Building] = []
    plan: StreetPlan = "market"
    features: list[TownFeature] = []
    square: str = ""
    waterfront: str = ""
    streets: list[str] = []
    fields: list[str] = []
    by_day: list[Line] = []
    by_night: list[Line] = []
    law: list[Line] = []
    carousing: list[Revel] = []
    gods: list[str] = []
    # Only play sets these. `talked` is the day on which its rumours last changed.
    fate: Fate = ""
    holder: str = ""
    closures: list[Closure] = []
    dear_until: int = 0
    talked: int = 0

    @property
    def ruined(self) -> bool:
        return self.fate in ("burnt", "abandoned")

    @property
    def ruler(self) -> Person:
        return self.people[0]

    @property
    def inn(self) -> Named | None:
        return self.unkeyed_inn or next((b for b in self.buildings if b.kind == "inn"), None)

    def address_for(self, person: Person) -> str:
        """Where a newcomer is found: a ruler in the last one's seat, and a hireling at the inn."""
        if person.id.rpartition("/")[2].startswith("ruler:"):
            return next((b.id for b in self.buildings if b.keeper == self.ruler.id), "")
        return next((b.id for b in self.buildings if b.kind == "inn" and person.adventurer), "")

    @property
    def street_life(self) -> list[Line | Revel]:
        """The rows of its tables, and its law."""
        return [*self.by_day, *self.by_night, *self.law, *self.carousing]


class Land(Record, kw_only=True):
    """The country before anything is keyed, generated or imported. Names may be empty."""

    columns: int
    rows: int
    terrains: list[Terrain]
    hexes: list[Hex]
    rivers: list[River] = []
    roads: list[Road] = []
    regions: list[Region] = []
    settlements: list[Settlement] = []
    home: str = ""  # the id of the home base
