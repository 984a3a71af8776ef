"""One history for edits and play. It is saved as a list of records that is only ever added to."""

from collections.abc import Iterator
from typing import TypeAlias

import msgspec
from msgspec import Struct

from hexgen.errors import HexgenError
from hexgen.play.events import Audience, EventKind
from hexgen.play.moving.changes import Change
from hexgen.play.state import Fact, Position
from hexgen.store.output import Output
from hexgen.world.model import FORMAT
from hexgen.world.saving import Versioned, readable


class _Record(Struct, kw_only=True, tag_field="is"):
    pass


class Start(_Record, tag="start"):
    """Worlds go by the digests of their files. The `first` is the world as first made, which in a
    copy of an edited world is not the one that the history starts from."""

    world: str
    first: str
    format: int = FORMAT


class Chosen(_Record, tag="chosen"):
    """How the world is written out from here on. It is not a step, and is never undone."""

    output: Output


class EditStep(_Record, tag="edit"):
    """`words` are the referee's own, which must not be lost with the step."""

    title: str
    before: str
    after: str
    words: str = ""
    by_hand: bool = False


class PlayStep(_Record, tag="play"):
    """One action: what was said, as it was worded then, and where it left things."""

    title: str
    when: str
    day: int
    said: list[tuple[EventKind, Audience, str]]
    position: Position
    facts: list[Fact]
    changes: list[Change]
    words: str = ""


class Undone(_Record, tag="undone"):
    """`step` counts from 0. It is the last, unless play was taken back from under later edits."""

    step: int


class Redone(_Record, tag="redone"):
    pass


Step: TypeAlias = EditStep | PlayStep
HistoryRecord: TypeAlias = Start | Chosen | Step | Undone | Redone


class History:
    """`steps` are those that stand, and `undone` those that can be redone, each with its place.

    `world` is the digest of the world as it is now, and `serial` counts all that was ever done.
    """

    def __init__(self, start: Start) -> None:
        self.start, self.world, self.serial = start, start.world, 0
        self.output = Output()
        self.steps: list[Step] = []
        self.undone: list[tuple[int, Step]] = []
        self.played = False
        self.data = msgspec.json.encode(start) + b"\n"

    def add(self, record: HistoryRecord) -> None:
        self._apply(record)
        self.data += msgspec.json.encode(record) + b"\n"

    def play(self) -> list[PlayStep]:
        return [step for step in self.steps if isinstance(step, PlayStep)]

    def worlds(self) -> Iterator[str]:
        """Every world that undo or redo can still reach."""
        yield from (self.start.first, self.start.world, self.world)
        for step in (*self.steps, *(step for _, step in self.undone)):
            yield from (step.before, step.after) if isinstance(step, EditStep) else ()

    def _apply(self, record: HistoryRecord) -> None:
        if isinstance(record, Chosen):
            self.output = record.output
            return
        self.serial += 1
        if isinstance(record, Undone):
            step = self.steps.pop(record.step)
            self.undone.append((record.step, step))
            self.world = step.before if isinstance(step, EditStep) else self.world
        elif isinstance(record, Redone):
            self._stand(*self.undone.pop())
        elif not isinstance(record, Start):
            self.undone.clear()
            self._stand(len(self.steps), record)

    def _stand(self, place: int, step: Step) -> None:
        self.steps.insert(place, step)
        self.played |= isinstance(step, PlayStep)
        self.world = step.after if isinstance(step, EditStep) else self.world


def read_history(data: bytes, name: str) -> History:
    try:
        readable(msgspec.json.decode(data.partition(b"\n")[0], type=Versioned).format, name)
        start, *records = msgspec.json.Decoder(HistoryRecord).decode_lines(data)
        history = History(msgspec.convert(start, Start))
        for record in records:
            history._apply(record)
    except (msgspec.DecodeError, UnicodeDecodeError, IndexError) as error:
        raise HexgenError(
            f"{name} is damaged: {error}.\n"
            "Restore it from a copy, or move it away to keep the world and start a new history."
        ) from None
    history.data = data.rstrip() + b"\n"
    return history
