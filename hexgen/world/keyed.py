"""What every keyed place is made of: words, people, monsters and magic items."""

from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct

from hexgen.world.text import Spell, Text, literal_words

Calling: TypeAlias = Literal["fighter", "magician", "thief"]
Discipline: TypeAlias = Literal["arcane", "divine", "natural"]
Ancestry: TypeAlias = Literal["human", "dwarf", "elf", "halfling"]
EffectKind: TypeAlias = Literal[
    "kill", "depose", "take", "free", "burn", "empty", "close", "open", "dear", "clear", "move",
    "roam",
]  # fmt: skip
LineKind: TypeAlias = Literal[
    "",
    "job",
    "hoard",
    "news",
    "now",
    "truth",
    "secret",
    "trouble",
    "faction",
    "sign",
    "seat",
    "deed",
    "product",
]


class Record(Struct, kw_only=True, omit_defaults=True):
    """Part of world.json. POINTERS are its fields that hold ids, beside the Refs in its text."""

    POINTERS: ClassVar[tuple[str, ...]] = ()


class Named(Record, kw_only=True):
    """Anything that a Ref can point to.

    An id derives from its owner's, as in `hex:0507/poi:1/person:keeper`. A name is written as it
    stands mid-sentence. `entry` is the table entry that it came from. `name_given` says that
    the referee chose the name, so that no reroll may change it.
    """

    id: str
    name: str = ""
    name_given: bool = False
    entry: str = ""


class Monster(Named, kw_only=True):
    """`dice` (as in 4+1*), `move`, `saves`, `alignment` and `xp` are as its source gave them, if it
    did. Only B/X by the book prints them."""

    plural: str
    kind: str
    tags: list[str] = []
    hd: int
    dv: int
    morale: int
    attacks: int = 1
    damage: str = "1d6"
    dice: str = ""
    move: str = ""
    saves: str = ""
    alignment: str = ""
    xp: int = 0
    look: Text = []
    special: Text = []
    want: Text = []


class Group(Record, kw_only=True):
    """Monsters that are at a place, with hit points rolled for each."""

    POINTERS = ("monster",)

    monster: str
    hp: list[int]

    @property
    def count(self) -> int:
        return len(self.hp)


class Adventurer(Record, kw_only=True):
    """A character made by the NSX rules. Monster figures stand in for advancement: HD is level."""

    calling: Calling
    ancestry: Ancestry
    level: int
    might: int
    agility: int
    wisdom: int
    hp: int
    dv: int
    talents: list[str] = []
    discipline: Discipline | None = None  # on a fighter or thief, this makes a half-caster
    spells: list[Spell] = []
    kit: list[str] = []


class Person(Named, kw_only=True):
    pronoun: Literal["he", "she"]
    job: str = ""
    adventurer: Adventurer | None = None
    # Only play sets these: the days on which they died, or left their place.
    died: int = 0
    left: int = 0

    @property
    def present(self) -> bool:
        return not (self.died or self.left)


class Item(Named, kw_only=True):
    """A magic item. `power` is its spell level, from 1 to 9."""

    text: Text
    power: int
    consumable: bool = False


class Line(Record, kw_only=True):
    """One point of an entry, for the referee. The label is shown in bold before it.

    `of` is the person, faction or thread that it is part of, and `entry` its table entry. `at` is
    the building where a settlement's line is met.
    """

    POINTERS = ("of", "at")

    kind: LineKind = ""
    label: str = ""
    text: Text
    of: str = ""
    at: str = ""
    entry: str = ""
    # Only play sets these: the day on which it was added, and that on which it stopped being true.
    day: int = 0
    until: int = 0


class Effect(Record, kw_only=True):
    """docs/moving-tables.md says what each kind does."""

    POINTERS = ("target",)

    kind: EffectKind
    target: str


class Resolution(Record, kw_only=True):
    """`when` the party has brought this about, `now` is what is there, and `news` what is said."""

    when: Text = []
    now: Text
    news: Text = []
    effects: list[Effect] = []


class Step(Record, kw_only=True):
    """What is done on a day if the party does nothing, and what players would see or hear.

    Play gives it a `state`, and plans more of them, some of which are `answers` to others.
    """

    day: int
    deed: Text
    sign: Text
    effects: list[Effect] = []
    state: Literal["", "done", "stopped"] = ""
    answers: bool = False
    entry: str = ""  # if it was dealt by itself


class Promise(Record, kw_only=True):
    """What one entry says is `at` another, or in a `room` of it. It is printed there."""

    POINTERS = ("at",)

    at: str
    room: int = 0
    text: Text

    @property
    def place(self) -> str:
        return f"{self.at}/room:{self.room}" if self.room else self.at


class Matter(Named, kw_only=True):
    """Something that can be settled: by one of its `outcomes`, or by its `lapse` after so many
    `days`. It is told in its owner's lines from the same table entry, or else in all of its owner.

    In play, `due` is the day of its deadline once that has started.
    """

    outcomes: list[Resolution] = []
    days: int = 0
    lapse: Resolution | None = None
    due: int = 0
    promises: list[Promise] = []


class Keyed(Named, kw_only=True):
    """An entry of the key. `seen` can be read to players who are there; the rest cannot.

    It owns its people and items: they go when it goes. `revision` rises whenever it is dealt
    again, which tells play that what it remembers of this id no longer holds.
    """

    revision: int = 0
    seen: Text = []
    lines: list[Line] = []
    people: list[Person] = []
    groups: list[Group] = []
    items: list[Item] = []
    matters: list[Matter] = []
    steps: list[Step] = []
    # Only play sets these: the days on which it last changed, and was cleared and looted.
    changed: int = 0
    cleared: int = 0
    looted: int = 0
    stays_empty: bool = False

    @property
    def occupants(self) -> Group:
        """Those whose lair, seat or room it is. Any later group was cast by its text."""
        return self.groups[0]


class Rumour(Record, kw_only=True):
    """What a local says of the place `about`, and what is so."""

    POINTERS = ("about",)

    about: str
    says: Text
    fact: Text

    @property
    def gist(self) -> tuple[str, str]:
        """What every telling of it shares: directions change with the teller."""
        return self.about, literal_words(self.says)


class Encounter(Record, kw_only=True):
    """A row of an encounter table.

    `who` is a monster, or a rival party. `source` is the lair, dungeon, room or faction that
    they come from, if any.
    """

    POINTERS = ("who", "source")

    roll: int
    who: str
    number: str = "1"
    doing: Text
    clues: tuple[Text, Text]
    source: str = ""
    day: int = 0  # on which play put it there
