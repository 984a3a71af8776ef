"""The shapes of the tables that play deals from. docs/moving-tables.md describes each field."""

from typing import ClassVar

from hexgen.content.campaign_entries import Given
from hexgen.content.entries import Effects, Entry, Words
from hexgen.content.roles import FIELDS
from hexgen.world.campaign import Stance

SEASONS = ("spring", "summer", "autumn", "winter")
# What the entries of these tables may ask for, beside the facts of their hex.
MOVING_FACTS = (
    *SEASONS, *Effects.__struct_fields__, "hostile", "friendly", "ruler", "deposed", "leader",
    "commoner", "neighbours", "strangers", "burnt", "abandoned", "grave",
)  # fmt: skip

_PERSON, _FACTION, _TOWN = FIELDS["person"], FIELDS["faction"], FIELDS["settlement"]


class Deed(Entry, kw_only=True):
    """Something that happens, and what players hear of it."""

    deed: str
    sign: str
    effects: Effects | None = None


class Move(Deed, kw_only=True):
    """A step that any faction might take."""

    GIVEN: ClassVar[Given] = {"us": _FACTION, "rival": _FACTION, "leader": _PERSON}


class Answer(Deed, kw_only=True):
    """What one faction does about the `other`'s step at a settlement."""

    GIVEN: ClassVar[Given] = {"us": _FACTION, "other": _FACTION, "leader": _PERSON, "town": _TOWN}


class Succession(Deed, kw_only=True):
    """How the `heir` comes to rule a `town` or lead a faction, in place of the `last`."""

    GIVEN: ClassVar[Given] = {"last": _PERSON, "heir": _PERSON, "town": _TOWN, "us": _FACTION}


class Split(Deed, kw_only=True):
    """A faction breaks in two. `name` and `want` are those of the part that follows the `rebel`."""

    GIVEN: ClassVar[Given] = {"last": _PERSON, "heir": _PERSON, "rebel": _PERSON, "us": _FACTION}

    name: str
    want: str


class Revenge(Deed, kw_only=True):
    GIVEN: ClassVar[Given] = {"dead": _PERSON, "avenger": _PERSON, "town": _TOWN, "us": _FACTION}


class Lieutenant(Words, kw_only=True):
    GIVEN: ClassVar[Given] = {"them": _PERSON, "us": _FACTION, "leader": _PERSON}


class StanceEntry(Words, kw_only=True):
    GIVEN: ClassVar[Given] = {"us": _FACTION, "other": _FACTION}

    kind: Stance


class Takeover(Entry, kw_only=True):
    """Creatures have moved into an emptied lair or room. Neighbours come `from` another."""

    GIVEN: ClassVar[Given] = {"them": FIELDS["group"], "from": ()}

    seen: str
    text: str


class SeasonEntry(Entry, kw_only=True):
    name: str


class Feast(Words, kw_only=True):
    name: str


SHAPES: dict[str, type[Entry]] = {
    "moves": Move,
    "answers": Answer,
    "successions": Succession,
    "splits": Split,
    "revenges": Revenge,
    "lieutenants": Lieutenant,
    "stances": StanceEntry,
    "takeovers": Takeover,
    "seasons": SeasonEntry,
    "feasts": Feast,
}
