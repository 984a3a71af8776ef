"""The shapes of the campaign tables' entries. docs/campaign-tables.md describes each field."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from hexgen.content.entries import Entry, Part, StepWords, Words
from hexgen.content.roles import FIELDS, Fields
from hexgen.world.town import StreetPlan, TownFeature

Given = dict[str, Fields]


class AgeEntry(Entry, kw_only=True):
    GIVEN: ClassVar[Given] = {"them": FIELDS["age"], "before": FIELDS["age"]}
    LENT: ClassVar[Given] = {"them": FIELDS["age"]}

    name: str
    fall: str
    text: str
    ruins: str = ""
    names: str = ""
    place_name: str = ""


class RegionEntry(Entry, kw_only=True):
    name: str = ""
    text: str
    custom: str = ""


class EncounterEntry(Entry, kw_only=True):
    """A row for an encounter table, written whole. `who` is a monster's name."""

    who: str
    number: str = ""
    doing: str
    clues: Annotated[list[str], Meta(min_length=2, max_length=2)]


class Local(Entry, kw_only=True):
    """A ruler, resident or hireling."""

    GIVEN: ClassVar[Given] = {"them": FIELDS["person"], "town": FIELDS["settlement"]}

    job: str = ""
    text: str


class TownWords(Words, kw_only=True):
    GIVEN: ClassVar[Given] = {"town": FIELDS["settlement"]}


class TownLook(TownWords, kw_only=True):
    """What a visitor sees, and what the map must show so as to agree with it."""

    plan: StreetPlan | None = None
    features: list[TownFeature] = []


class Hearsay(TownWords, kw_only=True):
    """A rumour of the referee's own, or of a premise, and the truth of it."""

    fact: str = ""


class Product(TownWords, kw_only=True):
    """What a region is known for in the settlements near it."""

    name: str


class Inn(TownWords, kw_only=True):
    name: str = ""


class Lead(Words, kw_only=True):
    """Words that point to a place."""

    GIVEN: ClassVar[Given] = {
        "town": FIELDS["settlement"],
        "target": (*FIELDS["dungeon"], *FIELDS["lair"]),
    }


class Wanderers(Entry, kw_only=True):
    """What an encounter table needs to know of a faction or rival party."""

    name: str
    seen: str
    want: str
    doing: list[str] = []
    clues: list[str] = []
    fresh_clues: list[str] = []


class PartyEntry(Wanderers, kw_only=True):
    GIVEN: ClassVar[Given] = {"leader": FIELDS["person"]}

    dealing: str = ""


class Seat(Part, kw_only=True):
    name: str
    seen: str


class FactionEntry(Wanderers, kw_only=True):
    GIVEN: ClassVar[Given] = {
        "us": FIELDS["faction"],
        "rival": FIELDS["faction"],
        "leader": FIELDS["person"],
        "here": FIELDS["here"],
    }

    members: str = "soldier"
    member: str = ""
    special: str = ""
    leader: str
    quarrel: str
    offer: str
    hall: str = ""
    seat: Seat | None = None
    steps: Annotated[list[StepWords], Meta(min_length=1)]
    agents: list[str] = []
    signs: list[str] = []
    says: str = ""
    fact: str = ""


class End(Part, kw_only=True):
    GIVEN: ClassVar[Given] = {"here": FIELDS["here"]}

    at: Literal["settlement", "wild", "dungeon", "lair"]
    where: list[str] = []
    cast: dict[str, str] = {}
    name: str = ""
    seen: str = ""
    text: str
    says: str = ""
    fact: str = ""


class ThreadEntry(Entry, kw_only=True):
    GIVEN: ClassVar[Given] = dict.fromkeys(
        ("one", "two", "three"), ("name", "way", "landmark", "ruler", "inn", "who")
    )

    name: str
    summary: str
    ends: Annotated[list[End], Meta(min_length=2, max_length=3)]


class Valuable(Entry, kw_only=True):
    text: str
    short: str = ""
    worth: str = "2d6*10"
    origin: str = ""
    heavy: bool = False
    bulky: bool = False


class MagicItem(Entry, kw_only=True):
    name: str
    text: str
    power: Annotated[int, Meta(ge=1, le=9)] = 1
    consumable: bool = False
    bulky: bool = False


class Writing(Words, kw_only=True):
    GIVEN: ClassVar[Given] = {"spells": ()}


class Figure(Entry, kw_only=True):
    """A number that tunes the generator, by its id."""

    value: Annotated[int, Meta(ge=0, le=1_000_000)]


SHAPES: dict[str, type[Entry]] = {
    "ages": AgeEntry,
    "regions": RegionEntry,
    "encounters": EncounterEntry,
    "products": Product,
    "rulers": Local,
    "residents": Local,
    "hirelings": Local,
    "settlement-looks": TownLook,
    "rumours": Hearsay,
    "troubles": TownWords,
    "spending": TownWords,
    "settlement-signs": TownWords,
    "inns": Inn,
    "dungeon-leads": Lead,
    "dungeon-jobs": Lead,
    "lair-jobs": Lead,
    "parties": PartyEntry,
    "factions": FactionEntry,
    "threads": ThreadEntry,
    "valuables": Valuable,
    "magic-items": MagicItem,
    "ordinary-magic": MagicItem,
    "scrolls": Writing,
    "spellbooks": Writing,
    "figures": Figure,
}
