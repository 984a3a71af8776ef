"""The shapes of a premise and of the tables that it draws on. docs/premises.md describes them."""

from typing import Annotated, ClassVar

from msgspec import Meta

from hexgen.content.campaign_entries import End, ThreadEntry
from hexgen.content.entries import Entry, Part, StepWords, Words
from hexgen.content.roles import FIELDS, Fields

# The facts that a premise adds to those of a hex.
PREMISE_FACTS = ("faint", "middle", "strong", "source", "outpost", "truth-1", "truth-2", "truth-3")

_PLACES: dict[str, Fields] = {
    "source": ("name", "way", "direction"),
    "home": FIELDS["settlement"],
    "near": FIELDS["settlement"],
    "outpost": FIELDS["dungeon"],
}


class Stronghold(Part, kw_only=True):
    """One of a premise's two dungeons. `where` is the ground that it would rather stand on."""

    where: list[str] = []
    theme: str = ""
    tenants: str = ""


class Origin(Stronghold, kw_only=True):
    """The source: a landmark, with a dungeon under it."""

    name: str
    seen: str


class EndingEntry(Part, kw_only=True):
    name: str
    how: str
    price: str
    after: str = ""


class TruthEntry(Part, kw_only=True):
    text: str
    endings: list[EndingEntry] = []


class Tick(StepWords, kw_only=True):
    day: Annotated[int, Meta(ge=1, le=10_000)]


class PremiseEntry(Entry, kw_only=True):
    """Its `cast` is of people, whom its pieces know too."""

    GIVEN: ClassVar[dict[str, Fields]] = _PLACES
    LENT: ClassVar[dict[str, Fields]] = _PLACES

    name: str
    opening: str
    history: str = ""
    gains: str = ""
    suffers: str = ""
    rule: str = ""
    source: Origin
    outpost: Stronghold | None = None
    truths: Annotated[list[TruthEntry], Meta(min_length=1, max_length=3)]
    endings: list[EndingEntry] = []
    clock: list[Tick] = []
    hooks: list[str] = []
    bans: list[str] = []

    @property
    def summary(self) -> str:
        """Its kind, and any limit on where it fits."""
        kinds = {"": "any tone", "plain": "human affairs"}
        limits = {"only": self.climates + self.where + self.needs, "never": self.never}
        parts = (f"{word} {', '.join(facts)}" for word, facts in limits.items() if facts)
        return "; ".join([kinds.get(self.tone, self.tone), *parts])


class FactionSide(Words, kw_only=True):
    """What a premise means to a faction that is not its own."""

    GIVEN: ClassVar[dict[str, Fields]] = {"us": FIELDS["faction"], "leader": FIELDS["person"]}


class Contest(ThreadEntry, kw_only=True):
    """A thread whose ends are a thing, two rivals who seek it, and someone who will suffer."""

    GIVEN: ClassVar[dict[str, Fields]] = {**ThreadEntry.GIVEN, "four": ThreadEntry.GIVEN["one"]}

    ends: Annotated[list[End], Meta(min_length=4, max_length=4)]


SHAPES: dict[str, type[Entry]] = {
    "premises": PremiseEntry,
    "sides": FactionSide,
    "contests": Contest,
}
