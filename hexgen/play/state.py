"""Where play stands. These shapes are saved in a campaign's history."""

from typing import Literal, TypeAlias

from msgspec import Struct

FactKind: TypeAlias = Literal["seen", "told", "marked", "found", "entered", "door", "heard"]


class Place(Struct, frozen=True, array_like=True):
    """An entry as it was dealt, so that play forgets a place that is rerolled."""

    id: str
    revision: int = 0


class Fact(Struct, frozen=True, array_like=True):
    """Something that the party has learnt.

    A hex is `seen`, `told` of, or `marked` with `words`. In a dungeon one of its `rooms` is
    `entered`, or a `door` found between two. A report or a rumour is `heard`.
    """

    kind: FactKind
    place: Place
    rooms: tuple[int, ...] = ()
    words: str = ""


class Clue(Struct, frozen=True):
    """A row of the encounter table of a region, or of a `floor` of the dungeon that they are in.

    `given` counts the clues so far, and `who` tells whether the row has since been dealt again.
    """

    region: str
    floor: int
    roll: int
    given: int
    who: str


class Met(Struct, frozen=True):
    """A monster or rival party from an encounter table, with the hit points that were rolled."""

    who: str
    hp: tuple[int, ...]


class Position(Struct, kw_only=True, omit_defaults=True):
    """The party's place, time and supplies.

    `went_in` is the `turn` on which they entered their dungeon, and `torch` the turns that a torch
    has left, if one is being counted. One that is timed by a clock goes out at `torch_ends`.
    `clue_above` is an overland clue that waits for them. `met` lasts until they next move or roll.
    """

    hex: str = ""
    day: int = 1
    shift: int = 0
    rested: bool = False
    laden: bool = False
    hungry: bool = False
    unsheltered: bool = False
    clue: Clue | None = None
    clue_above: Clue | None = None
    dungeon: Place | None = None
    room: int = 0
    turn: int = 0
    went_in: int = 0
    torch: int = 0
    torch_ends: int = 0
    building: str = ""
    met: Met | None = None

    def come_out(self) -> None:
        self.dungeon, self.room, self.torch, self.torch_ends = None, 0, 0, 0
        self.clue, self.clue_above = self.clue_above, None
