"""The shapes of table entries that key the land. docs/table-reference.md describes each field."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, TypeAlias, get_args

from msgspec import Meta, Struct
from msgspec.structs import astuple

from hexgen.content.roles import FIELDS, Fields

Kind: TypeAlias = Literal[
    "folk", "humanoid", "giant", "beast", "bird", "reptile", "fish", "vermin", "undead", "spirit",
    "fey", "fiend", "construct", "ooze", "plant", "dragon", "monster",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
# A user's entry may have none, and then it serves every tone.
EntryTone: TypeAlias = Literal["", "plain", "grim", "wondrous", "wry"]


class Part(Struct, kw_only=True, rename="kebab", forbid_unknown_fields=True, omit_defaults=True):
    """An entry, or a piece of one. GIVEN lists the roles that its text gets without a cast."""

    GIVEN: ClassVar[dict[str, Fields]] = {}


def texts_in(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict):
        yield from texts_in(list(part.values()))
    elif isinstance(part, list | Part):
        for inner in part if isinstance(part, list) else astuple(part):
            yield from texts_in(inner)


class Effects(Part, kw_only=True):
    """What something does to the world. Each is a slot that names whom or what it is done to."""

    kill: str = ""
    depose: str = ""
    take: str = ""
    free: str = ""
    burn: str = ""
    empty: str = ""
    close: str = ""
    open: str = ""
    dear: str = ""
    clear: str = ""
    move: str = ""
    roam: str = ""


class StepWords(Part, kw_only=True):
    """Something that happens, and what players see or hear of it."""

    deed: str
    sign: str
    effects: Effects | None = None


class Aftermath(Part, kw_only=True):
    now: str
    news: str = ""
    effects: Effects | None = None


class OutcomeEntry(Aftermath, kw_only=True):
    when: str


class DeadlineEntry(Aftermath, kw_only=True):
    days: Annotated[int, Meta(ge=1, le=1000)]


class Stakes(Part, kw_only=True):
    """How the party may settle something, and what happens if they leave it too long.

    `promises` gives, by role, what is to be keyed at each place that the words say it is.
    """

    outcomes: list[OutcomeEntry] = []
    deadline: DeadlineEntry | None = None
    promises: dict[str, str] = {}


class Entry(Stakes, kw_only=True):
    """An entry that is one of another's `pieces` is `of` it, and appears only where it does.

    LENT lists the roles that an entry's pieces get without a cast.
    """

    LENT: ClassVar[dict[str, Fields]] = {}

    id: str = ""
    of: str = ""
    tone: EntryTone = ""
    weight: Annotated[float, Meta(ge=0, le=1_000_000)] = 1
    where: list[str] = []
    climates: list[str] = []
    needs: list[str] = []
    never: list[str] = []
    cast: dict[str, str] = {}

    @property
    def is_local(self) -> bool:
        """Whether it is a piece that was written for one dungeon: an idea's, or a premise's."""
        return "source" in self.needs or "outpost" in self.needs or self.of.startswith("ideas/")

    def fits(self, facts: frozenset[str]) -> bool:
        return (
            (not self.of or self.of in facts)
            and (not self.where or not facts.isdisjoint(self.where))
            and (not self.climates or not facts.isdisjoint(self.climates))
            and facts.issuperset(self.needs)
            and facts.isdisjoint(self.never)
        )


class Words(Entry, kw_only=True):
    """An entry of any table that has no shape of its own."""

    text: str


class Landmark(Entry, kw_only=True):
    name: str = ""
    text: str
    do: str = ""
    centrepiece: bool = False


class Twist(Stakes, kw_only=True):
    GIVEN: ClassVar[dict[str, Fields]] = {"here": FIELDS["here"]}

    tone: EntryTone = ""
    needs: list[str] = []
    cast: dict[str, str] = {}
    truth: str
    secret: str = ""
    says: str = ""
    fact: str = ""


class Situation(Entry, kw_only=True):
    name: str = ""
    seen: str
    twists: list[Twist] = []


class Den(Twist, kw_only=True):
    GIVEN: ClassVar[dict[str, Fields]] = {**Twist.GIVEN, "them": FIELDS["group"]}

    name: str
    where: list[str] = []
    seen: str
    signs: list[str] = []


class Variant(Part, kw_only=True):
    """A monster's words for another tone. Any that it leaves out stay as they are."""

    tone: EntryTone
    look: str = ""
    special: str = ""
    want: str = ""
    doing: list[str] = []
    clues: list[str] = []
    fresh_clues: list[str] = []
    sounds: list[str] = []
    alarm: str = ""
    den: Den | None = None


class MonsterEntry(Entry, kw_only=True):
    name: str
    plural: str = ""
    kind: Kind = "monster"
    tags: list[str] = []
    hd: str
    ac: str = ""
    dv: Annotated[int, Meta(ge=0, le=100)] | None = None
    morale: Annotated[int, Meta(ge=2, le=12)] = 7
    number: str = "1"
    lair: str = ""
    attacks: Annotated[int, Meta(ge=1, le=20)] = 1
    damage: str = "1d6"
    move: str = ""
    saves: str = ""
    alignment: str = ""
    xp: str = ""
    look: str = ""
    special: str = ""
    want: str = ""
    doing: list[str] = []
    clues: list[str] = []
    fresh_clues: list[str] = []
    sounds: list[str] = []
    alarm: str = ""
    den: Den | None = None
    other_dens: list[Den] = []
    variants: list[Variant] = []


class Stock(Entry, kw_only=True):
    """What a converted monster is given, when its `words` are in the source."""

    GIVEN: ClassVar[dict[str, Fields]] = Den.GIVEN

    words: list[str] = []
    always: list[str] = []
    tags: list[str] = []
    want: list[str] = []
    doing: list[str] = []
    clues: list[str] = []
    fresh_clues: list[str] = []
    sounds: list[str] = []
    alarm: list[str] = []
    den: list[str] = []
    seen: list[str] = []
    truth: list[str] = []
    says: list[str] = []
    signs: list[str] = []


SHAPES: dict[str, type[Entry]] = {
    "landmarks": Landmark,
    "water-landmarks": Landmark,
    "situations": Situation,
    "monsters": MonsterEntry,
    "converting-kinds": Stock,
    "converting-habitats": Stock,
    "converting-tags": Stock,
}
