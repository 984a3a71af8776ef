"""What must be true of every plan, worked out afresh from its squares and doors."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from hexgen.world.dungeon import Dungeon, Passage
from hexgen.world.plan import Square

_Spot: TypeAlias = tuple[int, Square]  # a square of a floor


def check_plan(dungeon: Dungeon) -> Iterator[str]:
    """Each fault in a line. A sound plan has none."""
    if [room.number for room in dungeon.rooms] != list(range(1, len(dungeon.rooms) + 1)):
        yield "the rooms are not numbered in order"
        return
    yield from _overlaps(dungeon)
    yield from _routes(dungeon)
    yield from _furnishings(dungeon)
    yield from _reliefs(dungeon)
    yield from _ways(dungeon)


def _floors(dungeon: Dungeon, passage: Passage) -> list[int]:
    return [dungeon.rooms[number - 1].floor for number in passage.rooms]


def _overlaps(dungeon: Dungeon) -> Iterator[str]:
    used: Counter[_Spot] = Counter()
    for room in dungeon.rooms:
        outside = room.way_in.approach if room.way_in else []
        used.update((room.floor, square) for square in room.outline.squares + outside)
        if room.entrance != bool(room.way_in and room.way_in.square in room.outline.squares):
            yield f"room {room.number} and its entrance disagree"
    for passage in dungeon.passages:
        floors = sorted(set(_floors(dungeon, passage)))
        used.update((floor, square) for floor in floors for square in passage.route.corridor)
    yield from (f"floor {f} uses {square} twice" for (f, square), n in used.items() if n > 1)


def _routes(dungeon: Dungeon) -> Iterator[str]:
    """Walk out of each door, square by square, and see which rooms are joined."""
    owner = {(r.floor, square): r.number for r in dungeon.rooms for square in r.outline.squares}
    for passage in dungeon.passages:
        (first, last), corridor = passage.route.ends, passage.route.corridor
        upper, lower = _floors(dungeon, passage)
        path = [first.square, *corridor, last.square]
        if upper != lower and not corridor:
            joined = first.square == last.square
        else:
            joined = (first.beyond, last.beyond) == (path[1], path[-2]) and all(
                abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(path)
            )
        ends = owner.get((upper, first.square)), owner.get((lower, last.square))
        if not joined or ends != passage.rooms or upper > lower:
            yield f"the passage {passage.rooms} is not drawn between its rooms"
    pairs = Counter(tuple(sorted(passage.rooms)) for passage in dungeon.passages)
    yield from (f"rooms {pair} are joined twice" for pair, n in pairs.items() if n > 1)


def _furnishings(dungeon: Dungeon) -> Iterator[str]:
    for room in dungeon.rooms:
        covered = [s for piece in room.furnishings if not piece.raised for s in piece.squares]
        if len(set(covered)) < len(covered) or not set(covered) < set(room.outline.squares):
            yield f"the furnishings of room {room.number} do not fit"


def _reliefs(dungeon: Dungeon) -> Iterator[str]:
    for room in dungeon.rooms:
        if relief := room.outline.relief:
            doorways = {room.way_in.square} if room.way_in else set()
            doorways.update(
                passage.route.ends[passage.rooms.index(room.number)].square
                for passage in dungeon.passages
                if room.number in passage.rooms
            )
            level = set(room.outline.squares).difference(relief.squares)
            if not (doorways | {relief.way.beyond}) <= level:
                yield f"the {relief.kind} in room {room.number} blocks a way"


def _ways(dungeon: Dungeon) -> Iterator[str]:
    entrances = {room.number for room in dungeon.rooms if room.entrance}
    keys = Counter(key for room in dungeon.rooms for key in room.keys)
    for passage in dungeon.passages:
        if passage.kind == "locked" and keys[passage.key or ""] != 1:
            yield f"the lock between rooms {passage.rooms} has no one key"
    reached = _reach(dungeon, entrances, secrets=True)
    in_plain_sight = _reach(dungeon, entrances, secrets=False)
    for room in dungeon.rooms:
        if room.number not in reached:
            yield f"room {room.number} cannot be reached"
        elif room.outline.goal and room.number not in in_plain_sight:
            yield "only a secret door leads to the goal"
    for foot in (passage.rooms[1] for passage in dungeon.passages if passage.kind == "one-way"):
        if not _reach(dungeon, {foot}, secrets=False) & entrances:
            yield f"a party that drops into room {foot} is shut in"


def _reach(dungeon: Dungeon, start: set[int], secrets: bool) -> set[int]:
    """The rooms that a party can get to, picking up keys as it goes."""
    reached: set[int] = set()
    held: set[str | None] = {None}
    while start:
        reached |= start
        held.update(key for number in start for key in dungeon.rooms[number - 1].keys)
        start = {
            passage.rooms[1 - end]
            for passage in dungeon.passages
            if passage.key in held and (secrets or passage.kind != "secret")
            for end in range(1 if passage.kind == "one-way" else 2)
            if passage.rooms[end] in reached
        } - reached
    return reached
