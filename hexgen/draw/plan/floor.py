"""One floor of a dungeon, reduced to what is drawn."""

from collections.abc import Mapping
from math import dist

from msgspec import Struct

from hexgen.world.columns import columns
from hexgen.world.dungeon import Dungeon, Passage, Room
from hexgen.world.exits import door_ends
from hexgen.world.keyed import Monster
from hexgen.world.plan import (
    BETWEEN_FLOORS,
    Course,
    Edge,
    Furnishing,
    Opening,
    Outline,
    Relief,
    Side,
    Square,
    turned,
)
from hexgen.world.shapes import Box, box_of

# The signs for the kinds of entrance that lead down along the passage, and into its end.
_FLIGHTS = {"stair": "stairs", "ramp": "slope", "crawl": "crawlway"}
_FROM_ABOVE = {"shaft": "shaft up", "ladder": "ladder", "hatch": "hatch"}

GRAND, _RAISED = 1.5, 0.75  # what is raised is drawn small, so that its base shows round it
_LARGE_ROOM = 16  # squares
_TO_SCALE = ("pillar", "pit", "pool")  # their size matters in play


class Sign(Struct, frozen=True):
    """A symbol centred on a point, counted as squares are. `size` is in squares.

    It is drawn `zoom` times as large as usual.
    """

    name: str
    at: tuple[float, float]
    facing: Side = "south"
    size: tuple[int, int] = (1, 1)
    zoom: float = 1


class RoomNote(Struct, frozen=True):
    """Words to be set within a room, near one of its squares."""

    words: str
    near: Square


class Chamber(Struct):
    """`number` and what follows it are for the referee. `opens` are the rooms that its keys open,
    `taken` the squares that something stands on, `columns` the corners, and `grand` those whose
    symbol is drawn large."""

    outline: Outline
    taken: list[Square]
    notes: list[RoomNote]
    columns: list[tuple[float, float]]
    grand: list[Square] = []
    number: int = 0
    who: list[str] = []
    trap: bool = False
    opens: list[int] = []


class Corridor(Struct):
    squares: list[Square]
    natural: bool


class Reach(Struct):
    """A course through one room or corridor. It leaves by its `ends`."""

    course: Course
    natural: bool


class FloorPlan(Struct):
    """Floor runs on through each of `joins`. At each of `mouths` it leaves the plan, unwalled."""

    chambers: list[Chamber] = []
    corridors: list[Corridor] = []
    joins: list[Edge] = []
    mouths: list[Edge] = []
    doors: list[tuple[str, Edge]] = []
    signs: list[Sign] = []
    reaches: list[Reach] = []

    @property
    def arrows(self) -> list[Square]:
        """The square outside each entrance."""
        return [(round(s.at[0]), round(s.at[1])) for s in self.signs if s.name == "entrance"]

    @property
    def box(self) -> Box:
        squares = [square for chamber in self.chambers for square in chamber.outline.squares]
        squares += [square for corridor in self.corridors for square in corridor.squares]
        return box_of(squares + [edge.beyond for edge in self.mouths] + self.arrows)


def floor_plans(dungeon: Dungeon, monsters: Mapping[str, Monster] | None) -> dict[int, FloorPlan]:
    """By floor. With no `monsters` the plans are unkeyed: no numbers, names, traps or keys."""
    rooms = {room.number: room for room in dungeon.rooms}
    plans = {floor: FloorPlan() for floor in sorted({room.floor for room in dungeon.rooms})}
    locks = {p.key: p.rooms[1] for p in dungeon.passages if p.key and p.look != "barred door"}
    chambers = {}
    for room in dungeon.rooms:
        chamber = chambers[room.number] = _add_room(plans[room.floor], room)
        if monsters is not None:
            chamber.number, chamber.trap = room.number, room.contents == "trap"
            chamber.who = [_counted(len(g.hp), monsters[g.monster]) for g in room.groups]
            chamber.opens = [locks[key] for key in room.keys if key in locks]
    for passage in dungeon.passages:
        known = {end: rooms[n] for end, n in enumerate(passage.rooms) if n in rooms}
        if passage.look not in BETWEEN_FLOORS:
            _add_passage(plans[next(iter(known.values())).floor], passage, known)
            continue
        for end, room in known.items():
            _add_stairs(plans[room.floor], chambers[room.number], passage, end)
    return plans


def _counted(count: int, monster: Monster) -> str:
    return monster.name if count == 1 else f"{count} {monster.plural}"


def _add_room(plan: FloorPlan, room: Room) -> Chamber:
    natural = room.outline.shape == "cave"
    taken = [square for piece in room.furnishings for square in piece.squares]
    standing = columns(room)
    grand = _grand(room, standing)
    plan.chambers.append(Chamber(room.outline, taken, [], standing, grand))
    plan.signs += [_furnishing(piece, natural, grand) for piece in room.furnishings]
    plan.signs += [Sign("cave column" if natural else "column", corner) for corner in standing]
    if relief := room.outline.relief:
        plan.signs.append(_way_over(relief))
        taken += relief.squares if relief.kind == "chasm" else [relief.way.square]
    if room.outline.course:
        plan.reaches.append(Reach(room.outline.course, natural))
    if room.way_in:
        _add_entrance(plan, room.way_in, room.opening, natural)
    return plan.chambers[-1]


def _grand(room: Room, standing: list[tuple[float, float]]) -> list[Square]:
    """The square of a large room's first furnishing, if there is open floor all round it."""
    outline, shown = room.outline, [piece for piece in room.furnishings if not piece.hidden]
    if len(outline.squares) < _LARGE_ROOM or not shown:
        return []
    first, (x, y) = shown[0], shown[0].square
    others = [piece for piece in shown if piece.square != first.square]
    if first.size != (1, 1) or first.kind in (*_TO_SCALE, *(piece.kind for piece in others)):
        return []
    busy = [
        square
        for part in (*others, outline.relief, outline.course)
        if part
        for square in part.squares
    ]
    around = set(Box(x - 1, y - 1, x + 1, y + 1).squares())
    clear = around.isdisjoint(busy) and all(dist(first.square, at) > 1 for at in standing)
    return [first.square] if clear and around.issubset(outline.squares) else []


def _way_over(relief: Relief) -> Sign:
    """Its bridge, or its steps, which face downhill."""
    square, side = relief.way.square, relief.way.side
    if relief.kind == "chasm":
        return Sign("plank bridge" if relief.look == "timber" else "bridge", square, side)
    return Sign("steps", square, side if relief.kind == "ledge" else turned(side, 2))


def _add_entrance(plan: FloorPlan, way: Edge, opening: Opening | None, natural: bool) -> None:
    """Two squares of passage, which show the kind of opening, and an arrow outside them."""
    _add_flight(plan, way, opening == "cave" or (natural and opening in (None, "water")))
    mouth, inward = Edge(way.approach[-1], way.side), turned(way.side, 2)
    if opening in _FLIGHTS:
        plan.signs.append(_flight(_FLIGHTS[opening], way, down=inward))
    elif opening in ("arch", "door", "gate"):
        plan.doors.append((opening, Edge(way.beyond, way.side)))
    elif opening == "water":
        course = Course(kind="water", ends=(way.reverse, mouth), squares=way.approach)
        plan.reaches.append(Reach(course, natural))
    if opening in _FROM_ABOVE:
        plan.signs.append(Sign(_FROM_ABOVE[opening], mouth.square))
    else:
        plan.mouths.append(mouth)
    plan.signs.append(Sign("entrance", mouth.beyond, inward))


def _furnishing(piece: Furnishing, natural: bool, grand: list[Square]) -> Sign:
    name = f"cave {piece.kind}" if natural and piece.kind in ("pool", "pit") else piece.kind
    name = "hidden pit" if piece.hidden and piece.kind == "pit" else name
    zoom = (GRAND if piece.square in grand else 1) * (_RAISED if piece.raised else 1)
    return Sign(name, box_of(piece.squares).middle, piece.facing, piece.size, zoom)


def _add_flight(plan: FloorPlan, edge: Edge, natural: bool) -> None:
    plan.corridors.append(Corridor(edge.approach, natural))
    plan.joins.append(edge)


def _flight(name: str, edge: Edge, down: Side) -> Sign:
    box = box_of(edge.approach)
    return Sign(name, box.middle, down, box.size)


def _add_stairs(plan: FloorPlan, chamber: Chamber, passage: Passage, end: int) -> None:
    edge = passage.route.ends[end]
    if passage.route.corridor:
        _add_flight(plan, edge, natural=passage.look == "slope")
        plan.signs.append(_flight(passage.look, edge, down=turned(edge.side, 2 * end)))
    else:
        name = "hole in the roof" if end and passage.look == "chute" else passage.look
        plan.signs.append(Sign(name, edge.square))
        chamber.taken.append(edge.square)
    words = "down" if not end else "up" if passage.look != "chute" else "chute"
    if chamber.number:
        words += f" {'from' if words == 'chute' else 'to'} {passage.rooms[1 - end]}"
    chamber.notes.append(RoomNote(words, edge.square))


def _add_passage(plan: FloorPlan, passage: Passage, known: dict[int, Room]) -> None:
    route = passage.route
    natural = any(room.outline.shape == "cave" for room in known.values())
    if route.corridor:
        plan.corridors.append(Corridor(route.corridor, natural))
    if route.corridor and route.course:
        ends = route.ends[0].reverse, route.ends[1].reverse
        course = Course(kind=route.course, ends=ends, squares=route.corridor)
        plan.reaches.append(Reach(course, natural))
    name = f"{passage.kind} door" if passage.kind in ("stuck", "locked") else passage.look
    name = name if passage.look == "door" else passage.look
    doors = door_ends(passage)
    for end, edge in enumerate(route.ends):
        if end not in known:
            plan.mouths.append(edge.reverse)
        elif passage.kind != "secret" or (route.corridor and end not in doors):
            plan.joins.append(edge)
        if end in doors and name != "tunnel":
            # A door faces the way from the first room to the second.
            plan.doors.append((name, edge.reverse if end else edge))
        elif route.corridor and end in known and not natural:
            # Without jambs, the mouth of a short corridor reads as a dent in the room.
            plan.doors.append(("arch", edge))
