"""What a command makes happen."""

from typing import Literal, TypeAlias

from msgspec import Struct

from hexgen.world.text import Text

Audience: TypeAlias = Literal["referee", "everyone"]
EventKind: TypeAlias = Literal[
    "move",  # the party goes somewhere
    "seen",  # words to read aloud
    "key",  # a line of the key
    "roll",  # the exploration roll, and what it means
    "clue",
    "encounter",
    "found",  # a secret door
    "time",  # what the passing of time costs
    "party",  # what the party does, or how it is equipped
    "news",  # what has happened in the world
    "rumour",
    "shown",  # what the referee has put on the players' screen
    "choice",  # one of several that the referee is offered
    "note",  # the referee's own words
    "edit",
    "history",  # an undo or redo
    "remark",
    "hint",  # what to type next, which a page with buttons leaves out
]


class Event(Struct, frozen=True):
    """`about` is the id of the place or creature that it concerns, if there is one."""

    kind: EventKind
    text: Text
    audience: Audience = "referee"
    about: str = ""
