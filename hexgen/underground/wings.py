"""Dividing a deep dungeon into floors or wings, each with a theme of its own."""

from itertools import groupby, pairwise

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Theme
from hexgen.engine.setting import Setting
from hexgen.world.dungeon import Dungeon, Room, Wing

_FEWEST, _USUAL, _MOST = 7, 25, 30  # rooms in a wing
_LEEWAY = 3  # rooms by which a border may move, to cross fewer passages
_CAVES_APART = 50  # percent; a theme that differs by more from a wing's ground does not suit it
_FAR = 6  # passages into a wing, after which no room is a better goal for being further
_ROOMY = 24  # squares
SEALED = frozenset({"vault", "cache"})


def divide(dungeon: Dungeon) -> list[Wing]:
    """Each is a run of the key. Small floors are put together, and large ones cut up."""
    runs: list[list[Room]] = []
    for _, group in groupby(dungeon.rooms, key=lambda room: room.floor):
        floor = list(group)
        if runs and min(len(runs[-1]), len(floor)) < _FEWEST and len(runs[-1]) < 2 * _FEWEST:
            runs[-1] += floor
        else:
            runs += _cut(dungeon, floor)
    return [
        Wing(
            id=f"{dungeon.id}/wing:{number}",
            first=rooms[0].number,
            last=rooms[-1].number,
            goal=_goal(dungeon, rooms).number,
        )
        for number, rooms in enumerate(runs, 1)
    ]


def _cut(dungeon: Dungeon, rooms: list[Room]) -> list[list[Room]]:
    count = -(-len(rooms) // _USUAL) if len(rooms) > _MOST else 1

    def crossings(place: int) -> int:
        number = rooms[place].number
        return sum(min(p.rooms) < number <= max(p.rooms) for p in dungeon.passages)

    evenly = (len(rooms) * part // count for part in range(1, count))
    cuts = [
        min(
            range(even - _LEEWAY, even + _LEEWAY + 1),
            key=lambda p: crossings(p) + abs(p - even) / 2,
        )
        for even in evenly
    ]
    return [rooms[start:stop] for start, stop in pairwise([0, *cuts, len(rooms)])]


def _goal(dungeon: Dungeon, rooms: list[Room]) -> Room:
    """The plan's own, or else a large room, well in, that no thoroughfare runs through."""

    def merit(room: Room) -> float:
        ways = [passage for passage in dungeon.passages if room.number in passage.rooms]
        unfit = {p.purpose for p in ways if p.rooms[1] == room.number} & {*SEALED, "long-way"}
        well_in = min(_FAR, (room.number - rooms[0].number) // 2)
        size = min(_ROOMY, len(room.outline.squares)) / 6
        busy = len(ways) + len(room.keys) + 9 * (room.entrance or bool(unfit))
        return well_in + size - busy

    return max(rooms, key=lambda room: (room.outline.goal, merit(room)))


def _misfit(dungeon: Dungeon, wing: Wing, theme: Theme) -> int:
    """How far the theme's share of caves is from the wing's, in percent."""
    rooms = dungeon.rooms_of(wing)
    return abs(100 * sum(r.outline.shape == "cave" for r in rooms) // len(rooms) - theme.caves)


def wing_for(dungeon: Dungeon, theme: Theme) -> Wing:
    """The first whose ground suits the theme, or else the one that comes nearest."""
    return min(dungeon.wings, key=lambda wing: max(_CAVES_APART, _misfit(dungeon, wing, theme)))


def themes_for(
    setting: Setting, stream: Stream, dungeon: Dungeon, wing: Wing, above: Theme
) -> list[Theme]:
    """The best first: one that suits the ground, is new to the dungeon, and is akin to the last."""
    had = [other.theme for other in dungeon.wings]

    def fault(theme: Theme) -> tuple[bool, int, bool]:
        unfit = _misfit(dungeon, wing, theme) > _CAVES_APART
        return unfit, had.count(theme.id), theme.id not in above.kindred

    themes = [theme for theme in setting.decks.serving("themes", Theme) if theme.weight]
    return sorted(stream.shuffled(themes), key=fault) or [above]
