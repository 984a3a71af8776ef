"""All that a referee can ask of a campaign. Places are given as a referee would type them."""

from typing import TypeAlias

from msgspec import Struct

from hexgen.rules.exploration import Pace


class Command(Struct, frozen=True, tag=str.lower, tag_field="command"):
    pass


class Action(Command, frozen=True, kw_only=True):
    """A command of play. `dice` are the referee's own rolls, in the order that they are needed."""

    dice: tuple[int, ...] = ()


class Look(Action, frozen=True):
    place: str = ""


class Go(Action, frozen=True):
    """With no pace, by road where that is quicker, and otherwise on foot."""

    where: str
    pace: Pace | None = None


class Search(Action, frozen=True):
    pass


class Rest(Action, frozen=True):
    pass


class Find(Action, frozen=True):
    """A hidden point of this hex, or underground the room beyond a secret door."""

    what: str = ""


class Enter(Action, frozen=True):
    where: str = ""


class Leave(Action, frozen=True):
    pass


class Noise(Action, frozen=True):
    pass


class Torch(Action, frozen=True):
    """Given the time on a `clock`, in seconds, it burns for a real hour and counts no turns."""

    lit: bool = True
    clock: int = 0


class ExplorationRoll(Action, frozen=True, tag="roll"):
    pass


class Clear(Action, frozen=True):
    place: str = ""


class Loot(Action, frozen=True):
    place: str = ""


class Wait(Action, frozen=True):
    days: int


class Meet(Action, frozen=True):
    job: str = ""


class Visit(Action, frozen=True):
    """A building of this settlement."""

    building: str


class Ask(Action, frozen=True):
    """For this settlement's rumour of that number, or else one that they have not heard."""

    number: int = 0


class Show(Action, frozen=True):
    """On the players' screen, until the party moves. With no words, it is cleared."""

    words: str = ""


class Reword(Action, frozen=True):
    """As Rewrite, for a passage that play has brought."""

    place: str
    passage: str
    words: str


class Kill(Action, frozen=True):
    name: str


class Resolve(Action, frozen=True):
    """By the number of a written outcome, or in the referee's own `words`. With neither, the
    outcomes are only offered."""

    place: str = ""
    choice: int = 0
    words: str = ""


class Ahead(Action, frozen=True):
    pass


class Stop(Action, frozen=True):
    """Something that is on its way, by its number or its place."""

    what: str


class Reveal(Action, frozen=True):
    hex: str


class MarkHex(Action, frozen=True, tag="mark"):
    hex: str
    text: str = ""


class Load(Action, frozen=True):
    heavy: bool


class Provisions(Action, frozen=True):
    stocked: bool


class Gear(Action, frozen=True):
    carried: bool


class Write(Action, frozen=True):
    """In the journal."""

    text: str


class Help(Action, frozen=True):
    pass


class Reroll(Command, frozen=True):
    """`tables` are paths of packs to use beside the world's own."""

    place: str
    tables: tuple[str, ...] = ()


class Rename(Command, frozen=True):
    place: str
    name: str


class Note(Command, frozen=True):
    place: str
    text: str


class Rewrite(Command, frozen=True):
    """`passage` is the key of one of `play.editing.rewriting.passages`."""

    place: str
    passage: str
    words: str


class AddDungeon(Command, frozen=True, tag="add-dungeon"):
    hex: str
    seed: str | int | None = None
    rooms: int = 15
    floors: int = 1
    level: int | None = None
    theme: str | None = None
    tenants: str | None = None
    tone: str | None = None
    tables: tuple[str, ...] = ()
    idea: str | None = None


class Undo(Command, frozen=True):
    play_only: bool = False


class Redo(Command, frozen=True):
    pass


Edit: TypeAlias = Reroll | Rename | Note | Rewrite | AddDungeon
