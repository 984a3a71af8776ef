"""The shapes of the entries that key a settlement. docs/towns.md describes each field."""

from typing import Annotated, ClassVar

from msgspec import Meta

from hexgen.content.campaign_entries import Given, Local
from hexgen.content.entries import Entry, Words
from hexgen.content.roles import FIELDS
from hexgen.world.land import Size
from hexgen.world.town import BuildingForm, Quarter

# The kinds of building that street life may name, as <smith> or <smith.keeper>.
LANDMARK_KINDS = ("temple", "smith", "shop", "watch")

_IN_TOWN: Given = {"town": FIELDS["settlement"], "god": (), "square": (), "street": ()}
_AT_A_BUILDING: Given = _IN_TOWN | {"keeper": FIELDS["person"]}
_IN_THE_STREET: Given = _IN_TOWN | dict.fromkeys(LANDMARK_KINDS, ("keeper",))


class Trade(Entry, kw_only=True):
    """What all buildings of one kind share. Its id is the kind."""

    GIVEN: ClassVar[Given] = _AT_A_BUILDING | {"owner": ()}

    name: str = ""
    job: str = "keeper"
    form: BuildingForm = "house"
    stands: Quarter = "lane"
    public: bool = True
    always: list[Size] = []
    home: bool = False
    offer: str = ""
    loot: str = ""
    night: str = ""
    hosts: list[str] = []
    words: list[str] = []


class BuildingEntry(Entry, kw_only=True):
    GIVEN: ClassVar[Given] = _AT_A_BUILDING

    kind: str = ""
    name: str = ""
    job: str = ""
    form: BuildingForm | None = None
    stands: Quarter | None = None
    text: str
    keeper: str = ""
    offer: str = ""
    loot: str = ""
    night: str = ""
    secret: str = ""
    says: str = ""


class StreetWords(Words, kw_only=True):
    GIVEN: ClassVar[Given] = _IN_THE_STREET


class RevelEntry(StreetWords, kw_only=True):
    cost: Annotated[int, Meta(ge=1, le=1_000_000)] = 50


class Law(Entry, kw_only=True):
    GIVEN: ClassVar[Given] = _IN_THE_STREET

    brawlers: str
    thieves: str
    killers: str


class GodEntry(Entry, kw_only=True):
    name: str
    text: str
    asks: str = ""
    gives: str = ""


class Folk(Entry, kw_only=True):
    """Figures for the people of any settlement."""

    name: str
    hd: Annotated[int, Meta(ge=1, le=30)] = 1
    dv: Annotated[int, Meta(ge=0, le=100)] = 0
    morale: Annotated[int, Meta(ge=2, le=12)] = 7
    damage: str = "1d6"
    special: str = ""
    at: list[str] = []


SHAPES: dict[str, type[Entry]] = {
    "trades": Trade,
    "buildings": BuildingEntry,
    "arrivals": StreetWords,
    "streets-by-day": StreetWords,
    "streets-by-night": StreetWords,
    "carousing": RevelEntry,
    "watches": StreetWords,
    "laws": Law,
    "gods": GodEntry,
    "townsfolk": Folk,
    "strangers": Local,
    "new-keepers": Local,
}
