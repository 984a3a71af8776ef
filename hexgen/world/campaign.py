"""What ties the places together: history, factions, rival parties and threads."""

from typing import Literal, TypeAlias

from hexgen.world.keyed import Adventurer, Keyed, Person, Rumour
from hexgen.world.text import Text

Stance: TypeAlias = Literal["hostile", "wary", "friendly"]


class Age(Keyed, kw_only=True):
    """Named for its people. `fall` is what ended them, and `seen` tells their story."""

    fall: str


class Company(Keyed, kw_only=True):
    """People who act together."""

    @property
    def leader(self) -> Person:
        return self.people[0]


class Faction(Company, kw_only=True):
    """`seat` is a site or settlement, `rival` a faction, and `members` the monster whose figures
    its rank and file use. `stances` go by the other faction."""

    POINTERS = ("seat", "rival", "members")

    seat: str
    rival: str
    members: str
    stances: dict[str, Stance] = {}


class Party(Company, kw_only=True):
    """Rival adventurers."""

    @property
    def adventurers(self) -> list[Adventurer]:
        return [person.adventurer for person in self.people if person.adventurer]


class Thread(Keyed, kw_only=True):
    """A story with ends in several places. Its `summary` is for the referee.

    `ends` are the settlements, sites and rooms that hold a line of it. Those of a `contested`
    thing are where it is, the two rivals who seek it, and who will suffer.
    """

    POINTERS = ("ends",)

    summary: Text = []
    ends: list[str] = []
    talk: list[Rumour] = []

    @property
    def contested(self) -> bool:
        return self.entry.startswith("contests/")
