"""Filling in what may come of an entry: its outcomes, deadline, effects and promises."""

from collections.abc import Callable

from msgspec.structs import asdict

from hexgen.chance.stream import Stream
from hexgen.content.entries import Aftermath, Effects, StepWords
from hexgen.content.moving_entries import Deed
from hexgen.engine.roles import Miscast
from hexgen.world.dungeon import Dungeon
from hexgen.world.index import kind_of, owner_of
from hexgen.world.keyed import Effect, Promise, Resolution, Step
from hexgen.world.text import Ref, Text

Fill = Callable[[str], Text]


def resolution_of(fill: Fill, entry: Aftermath, when: str = "") -> Resolution:
    return Resolution(
        when=fill(when),
        now=fill(entry.now),
        news=fill(entry.news),
        effects=effects_of(fill, entry.effects),
    )


def step_of(fill: Fill, entry: StepWords | Deed, day: int, table: str = "") -> Step:
    deed, sign = fill(entry.deed), fill(entry.sign)
    source = f"{table}/{entry.id}" if table and isinstance(entry, Deed) else ""
    effects = effects_of(fill, entry.effects)
    return Step(day=day, deed=deed, sign=sign, effects=effects, entry=source)


def effects_of(fill: Fill, entry: Effects | None) -> list[Effect]:
    """A slot's target is the last thing that it names: a lair, not its creatures."""
    effects = []
    for kind, slot in asdict(entry).items() if entry else ():
        targets = [span.id for span in fill(slot) if isinstance(span, Ref)]
        if slot and not targets:
            raise Miscast(slot)
        effects += [Effect(kind=kind, target=target) for target in targets[-1:]]  # type: ignore[arg-type]
    return effects


def promise_of(fill: Fill, dungeons: list[Dungeon], where: str, words: str) -> Promise:
    """In a dungeon it is in some inner room, unless `where` ends in .door or .near."""
    role, _, depth = where.partition(".")
    places = [span.id for span in fill(f"<{role}>") if isinstance(span, Ref)]
    if not places:
        raise Miscast(role)
    at, room = places[-1], 0
    if kind_of(at) == "room":
        at, room = owner_of(at), int(at.rpartition(":")[2])
    elif depth != "door" and (dungeon := next((d for d in dungeons if d.id == at), None)):
        inner = dungeon.rooms[1:2] if depth == "near" else dungeon.rooms[2:]
        quiet = [room for room in inner if room.contents == "empty"]
        room = Stream(at, words).pick(quiet or inner or dungeon.rooms).number
    return Promise(at=at, room=room, text=fill(words))
