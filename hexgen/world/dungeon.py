"""A dungeon: its rooms, the passages between them, and their key."""

from typing import Literal, TypeAlias

from hexgen.world.keyed import Encounter, Keyed, Line, Record, Rumour
from hexgen.world.plan import Edge, Furnishing, Look, Opening, Outline, PassageKind, Route
from hexgen.world.recipe import Source
from hexgen.world.text import Text

Contents: TypeAlias = Literal["empty", "monster", "trap", "special"]


class Room(Keyed, kw_only=True):
    """`way_in` is where an entrance room opens to the outside, `opening` its kind, if the key
    gives one, and `outside` says where it is found. `keys` are the keys, levers and passwords to
    be had here, and `worth` is the value of its treasure."""

    number: int
    floor: int
    entrance: bool
    keys: list[str]
    outline: Outline
    way_in: Edge | None = None
    opening: Opening | None = None
    outside: Text = []
    contents: Contents = "empty"
    worth: int = 0
    furnishings: list[Furnishing] = []


class Passage(Record, kw_only=True):
    """`look` is how it appears, such as "arch", "portcullis" or "chute", and `purpose` why the
    plan has it. `beyond` is what is heard or smelt through it from the first room and the second.
    `entry` is the table entry for its lock, secret or drop.
    """

    rooms: tuple[int, int]
    kind: PassageKind
    key: str | None = None
    look: Look
    purpose: str = ""
    route: Route
    beyond: tuple[Text, Text] | None = None
    entry: str = ""


class Floor(Record, kw_only=True):
    number: int
    level: int
    encounters: list[Encounter] = []


class Wing(Keyed, kw_only=True):
    """A floor of a deep dungeon, part of a large one, or several small ones: the rooms from `first`
    to `last`. It has a story of its own, in the fields that a smaller Dungeon has for it.

    It has `encounters` only if it begins part of the way through a floor.
    """

    POINTERS = ("tenants",)

    first: int
    last: int
    goal: int
    theme: str = ""
    tenants: list[str] = []
    prize: Text = []
    alarm: list[Line] = []
    age: str = ""
    parts: dict[str, int] = {}
    encounters: list[Encounter] = []


class Request(Record, kw_only=True):
    """What the referee asked of a dungeon, which its rerolls keep to.

    `packs` are those that it was made with, beyond the world's own.
    """

    theme: str | None = None
    tenants: str | None = None
    idea: str | None = None
    packs: list[Source] = []


class Dungeon(Keyed, kw_only=True):
    """`seen` is its main entrance, and `lines` the summary of five lines at most.

    `tenants` are monsters, the chief ones first. `prize` is a noun phrase for the best thing in
    it, and `talk` what is said of it in settlements. A lone dungeon has no `hex`. `alarm` says how
    its master, haunting or hunter is played, and what each tenant does when the alarm is raised.
    `age` is that of its builders, and `parts` gives the rooms that its tenants' story turns on.
    A deep dungeon leaves all but its summary, prize and tenants to its `wings`.
    """

    POINTERS = ("tenants",)

    hex: str = ""
    theme: str
    level: int
    tenants: list[str] = []
    prize: Text = []
    talk: list[Rumour] = []
    alarm: list[Line] = []
    age: str = ""
    parts: dict[str, int] = {}
    request: Request | None = None
    floors: list[Floor]
    wings: list[Wing] = []
    rooms: list[Room]
    passages: list[Passage]

    def story_at(self, room: Room) -> "Story":
        return next((wing for wing in self.wings if wing.first <= room.number <= wing.last), self)

    def rooms_of(self, story: "Story") -> list[Room]:
        return self.rooms[story.first - 1 : story.last] if isinstance(story, Wing) else self.rooms

    def goal_of(self, story: "Story") -> Room:
        if isinstance(story, Wing):
            return self.rooms[story.goal - 1]
        return next(room for room in self.rooms if room.outline.goal)

    def table_at(self, room: Room) -> Floor | Wing:
        """Whichever holds the encounters for a room."""
        story = self.story_at(room)
        if isinstance(story, Wing) and any(
            r.floor == room.floor for r in self.rooms[: story.first - 1]
        ):
            return story
        return next(floor for floor in self.floors if floor.number == room.floor)

    @property
    def tables(self) -> list[Floor | Wing]:
        """All that hold encounters."""
        return [*self.floors, *(wing for wing in self.wings if wing.encounters)]


Story: TypeAlias = Dungeon | Wing
