"""The shapes of the dungeon tables' entries. docs/dungeon-tables.md describes each field."""

from typing import Annotated, ClassVar, Literal, TypeAlias, get_args

from msgspec import Meta

from hexgen.content.entries import Entry, Part
from hexgen.content.roles import FIELDS, Fields
from hexgen.world.plan import (
    Architecture,
    CourseKind,
    FurnishingKind,
    Opening,
    Placing,
    ReliefKind,
    ReliefLook,
)

# With a theme's id, these are the facts that a dungeon adds to those of its hex.
ROOM_FACTS = ("built", "natural", "small", "large", "door", "dead-end", "entrance", "idea")

_KINDS = "|".join(get_args(FurnishingKind))
_PLACES = "|".join(get_args(Placing))
Drawing: TypeAlias = Annotated[
    str, Meta(pattern=rf"^[1-9](d[1-9])?(\+[1-9])? ({_KINDS}) ({_PLACES})( hidden)?$")
]

_PAST: dict[str, Fields] = {"founder": FIELDS["person"], "age": FIELDS["age"], "prize": ("worth",)}
_ROOM: dict[str, Fields] = {
    **_PAST, "drawn": ("count", "wall"), "wall": (), "door": (), "goal": (),
}  # fmt: skip
_BAND = (*FIELDS["group"], "room", "leader")
_SIDE = (*_BAND, "wing")
_PRESENT: dict[str, Fields] = {
    **_PAST, "tenants": _BAND, "other": _BAND, "token": (), "goal": (), "dungeon": (),
    "here": ("way",),
}  # fmt: skip
_ELSEWHERE: dict[str, Fields] = {"there": (), "exit": (), "thing": (), "them": FIELDS["group"]}

Rule: TypeAlias = Literal["band", "quarrel", "master", "haunting", "hunter"]
Subject: TypeAlias = Literal[
    "folk", "beast", "peril", "trap", "special", "treasure", "key", "secret", "goal", "glimpse",
    "way-out", "long-way",
]  # fmt: skip


class Theme(Entry, kw_only=True):
    name: str
    also: list[str] = []
    caves: Annotated[int, Meta(ge=0, le=100)] = 0
    plan: Architecture = "processional"
    course: CourseKind | None = None
    tenants: list[str] = []
    unless: list[str] = []
    kindred: list[str] = []
    plain_rooms: list[str] = []


class Phrase(Entry, kw_only=True):
    """Words that may speak of the dungeon's past."""

    GIVEN: ClassVar[dict[str, Fields]] = _PAST

    text: str


class DungeonTreasure(Phrase, kw_only=True):
    """One that is `bulky` is too big for a hiding place."""

    bulky: bool = False


class Peril(Phrase, kw_only=True):
    """Why a monster can be crept past. One that `suits` it comes before those that suit any."""

    suits: list[str] = []
    unless: list[str] = []


class Entrance(Phrase, kw_only=True):
    """`opening` is what the plan draws. With none, it draws only a gap and an arrow."""

    opening: Opening | None = None


class Prop(Part, kw_only=True):
    """A feature that is part of another entry."""

    GIVEN: ClassVar[dict[str, Fields]] = _ROOM

    name: str = ""
    draw: list[Drawing] = []
    seen: str
    text: str = ""


class Ruin(Phrase, kw_only=True):
    """`rule` is what players can learn and use. `folk` and `beasts` are for the encounters."""

    GIVEN: ClassVar[dict[str, Fields]] = {**_PAST, "there": (), "goal": ()}

    name: str = ""
    traces: list[str] = []
    rule: str = ""
    folk: list[str] = []
    beasts: list[str] = []


class Builder(Ruin, kw_only=True):
    names: Annotated[list[str], Meta(min_length=1)]
    prize: str
    clue: str = ""
    goal: Prop


class Idea(Builder, kw_only=True):
    """A builder whose pieces fill most of the rooms. `where` lists the themes that it suits."""

    rule: str
    tenants: list[str] = []
    unless: list[str] = []

    @property
    def summary(self) -> str:
        return f"{self.tone or 'any tone'}; {', '.join(self.where) or 'any theme'}"


class Feature(Entry, kw_only=True):
    """Something in a room. `seen` has a bold noun, which heads the bullet that `text` fills."""

    GIVEN: ClassVar[dict[str, Fields]] = _ROOM

    name: str = ""
    draw: list[Drawing] = []
    seen: str
    text: str = ""


class RoomUse(Feature, kw_only=True):
    teases: bool = False
    hides: str = ""
    folk: str = ""
    beast: str = ""


class Lair(RoomUse, kw_only=True):
    """A chief's room. `hides` is how its hoard is kept."""

    holder: Literal["leader", "swarm", "master", "haunting", "hunter"]
    suits: list[str] = []
    unless: list[str] = []


class Trap(Feature, kw_only=True):
    avoid: str


class ReliefUse(Feature, kw_only=True):
    """What a ledge, a chasm or a sunken floor does."""

    kind: ReliefKind
    look: ReliefLook = "stone"


class Barrier(Feature, kw_only=True):
    """A lock, secret door or drop, as met from the near side. A lock's `name` is its key's."""

    GIVEN: ClassVar[dict[str, Fields]] = {**_ROOM, "there": (), "lock": ()}

    look: Literal["door", "barred-door", "portcullis", "secret-door", "ledge", "chute"]
    found: Prop | None = None
    back: str = ""


class Quarters(Prop, kw_only=True):
    """The room of a tenancy's chief. `hides` is where its hoard is kept."""

    name: str
    hides: str


class Tenancy(Entry, kw_only=True):
    """Who lives in a dungeon now, and the trouble between them."""

    GIVEN: ClassVar[dict[str, Fields]] = _PRESENT

    name: str = ""
    kind: Rule
    mindless: bool = False
    suits: list[str] = []
    unless: list[str] = []
    who: str
    want: str
    rule: str = ""
    alarm: str = ""
    seat: str
    other: str = ""
    token: Prop
    lair: Quarters | None = None
    traces: list[str] = []
    says: str = ""
    fact: str = ""


class Remark(Entry, kw_only=True):
    """Words that may speak of the dungeon's tenants and rooms."""

    GIVEN: ClassVar[dict[str, Fields]] = {**_PRESENT, "there": ()}

    text: str
    fact: str = ""


class Pointer(Entry, kw_only=True):
    """A detail in one room that tells of another. `name` heads its bullet."""

    GIVEN: ClassVar[dict[str, Fields]] = {**_PAST, **_ELSEWHERE}

    name: str
    about: Subject
    text: str


class Descent(Entry, kw_only=True):
    """The one reason to go down a deep dungeon."""

    GIVEN: ClassVar[dict[str, Fields]] = {
        "bottom": (), "end": (), "dungeon": (), "here": ("way",), "prize": ("worth",),
    }  # fmt: skip

    name: str = ""
    names: Annotated[list[str], Meta(min_length=1)]
    text: str
    reason: str
    truth: str
    steps: Annotated[list[str], Meta(min_length=1)]
    marks: Annotated[list[str], Meta(min_length=1)]
    end: str
    says: str = ""
    fact: str = ""


class Dealing(Entry, kw_only=True):
    """What passes between the tenants of two wings. `talkers` is how many of the two can talk."""

    GIVEN: ClassVar[dict[str, Fields]] = {"us": _SIDE, "them": _SIDE}

    talkers: Literal[0, 1, 2] = 2
    ours: str
    theirs: str
    sign: str
    errand: str = ""


class ChiefSign(Entry, kw_only=True):
    """A sign of a wing's chief, found in another wing."""

    GIVEN: ClassVar[dict[str, Fields]] = {"chief": _SIDE}

    about: Literal["leader", "swarm", "haunting", "hunter"]
    text: str


class Sense(Entry, kw_only=True):
    """What is heard or smelt from next door, of a way out or of a furnishing."""

    of: Literal["way-out", FurnishingKind]
    text: str


SHAPES: dict[str, type[Entry]] = {
    "themes": Theme,
    "builders": Builder,
    "ideas": Idea,
    "ruins": Ruin,
    "entrances": Entrance,
    "back-ways": Entrance,
    "rooms": RoomUse,
    "fittings": RoomUse,
    "dressing": Phrase,
    "traps": Trap,
    "specials": Feature,
    "reliefs": ReliefUse,
    "dungeon-treasures": DungeonTreasure,
    "hiding-places": Phrase,
    "bulky-places": Phrase,
    "singled-out": Phrase,
    "barriers": Barrier,
    "tenancies": Tenancy,
    "perils": Peril,
    "errands": Remark,
    "outsiders": Remark,
    "dungeon-hooks": Remark,
    "dungeon-rumours": Remark,
    "pointers": Pointer,
    "senses": Sense,
    "lairs": Lair,
    "descents": Descent,
    "dealings": Dealing,
    "reaches": ChiefSign,
}
