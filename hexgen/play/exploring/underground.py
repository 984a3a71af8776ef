"""Turns below ground. The roll is made when the party dawdles or makes noise, not every turn."""

import re

from hexgen.errors import HexgenError
from hexgen.play.exploring.clock import pass_turn
from hexgen.play.exploring.play import Play
from hexgen.play.exploring.rolls import exploration_roll
from hexgen.play.exploring.showing import show_room, show_status
from hexgen.play.places import find_place
from hexgen.play.present import place_of
from hexgen.rules.exploration import TORCH_TURNS, TURN_MINUTES
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.exits import Exit, exits
from hexgen.world.plan import SIDES
from hexgen.world.text import Ref, capitalised

_FILLER = re.compile(r"^(the )?dungeon\b\s*|\s*\broom$", re.IGNORECASE)


def enter(play: Play, words: list[str]) -> None:
    """By the main entrance, or by the room or dungeon that is named."""
    if play.present.dungeon:
        raise HexgenError("The party is already inside. 'go' moves from room to room.")
    position = play.position
    dungeons = play.index.dungeons_at.get(position.hex, [])
    number = _number(words[-1]) if words else 0
    if name := _FILLER.sub("", " ".join(words[:-1] if number else words)):
        place = find_place(play.index, name)
        dungeons = [d for d in dungeons if place in (d.id, f"hex:{d.hex}")]
    if not dungeons:
        raise HexgenError(f"There is no {'such ' * bool(name)}dungeon in {position.hex}.")
    dungeon = dungeons[0]
    doors = [room for room in dungeon.rooms if room.entrance]
    room = next((room for room in doors if number in (0, room.number)), None)
    if room is None:
        numbers = ", ".join(str(room.number) for room in doors)
        raise HexgenError(f"Room {number} is not an entrance. The entrances are: {numbers}.")
    position.dungeon, position.clue, position.clue_above = place_of(dungeon), None, position.clue
    position.went_in = position.turn
    play.announce("move", "The party enters ", Ref(dungeon.id, "name"), ".", about=dungeon.id)
    if not any(_entered(play, dungeon, door.number) for door in doors):
        play.quote(play.present.plain.summary(dungeon), dungeon.id)
    _arrive(play, dungeon, room)


def leave(play: Play) -> None:
    dungeon, room = play.present.inside()
    if not room.entrance:
        known = [
            r.number for r in dungeon.rooms if r.entrance and _entered(play, dungeon, r.number)
        ]
        back = f" 'go {known[0]}' goes back to one." if known else ""
        raise HexgenError(f"Room {room.number} has no way outside.{back}")
    play.position.come_out()
    play.announce("move", "The party comes out of ", Ref(dungeon.id, "name"), ".")


def move(play: Play, where: str) -> None:
    """To the next room by number or direction, or back through known rooms to one further off."""
    dungeon, room = play.present.inside()
    ways, wanted = exits(dungeon), _bare(where)
    if wanted in ("out", "outside"):
        return leave(play)
    if goal := _number(wanted):
        route = _route(play, dungeon, ways, goal)
    else:
        route = [_facing(play, dungeon, ways[room.number], wanted)]
    rooms = {other.number: other for other in dungeon.rooms}
    for way in route:
        _pass(play, dungeon, way)
        if dungeon.table_at(rooms[way.to]) is not dungeon.table_at(room):
            play.position.clue = None
        room = rooms[way.to]
        _arrive(play, dungeon, room)


def search(play: Play) -> None:
    dungeon, room = play.present.inside()
    play.announce("party", "The party spends a turn searching the room.")
    for way in exits(dungeon)[room.number]:
        if not _known(play, dungeon, way):
            _discover(play, dungeon, way)
    dawdle(play)


def find(play: Play, what: str) -> None:
    """A secret door that the party was told of. It takes no turn."""
    dungeon, room = play.present.inside()
    wanted = _bare(what)
    for way in exits(dungeon)[room.number]:
        if not _known(play, dungeon, way) and wanted in ("", str(way.to), way.side):
            return _discover(play, dungeon, way)
    raise HexgenError(f"There is no such secret door left to find in room {room.number}.")


def dawdle(play: Play) -> None:
    pass_turn(play)
    exploration_roll(play)


def torch(play: Play, lit: bool, clock: int) -> None:
    if lit and not clock:
        play.present.inside()
    minutes = TORCH_TURNS * TURN_MINUTES
    play.position.torch = TORCH_TURNS if lit and not clock else 0
    play.position.torch_ends = clock + 60 * minutes if lit and clock else 0
    lasts = f"{TORCH_TURNS} turns, or " * (not clock) + f"{minutes} minutes by the clock"
    play.announce("party", f"A torch is lit. It lasts {lasts}." if lit else "The torch is out.")


def _bare(where: str) -> str:
    return where.casefold().removeprefix("to ").removeprefix("room").strip()


def _number(word: str) -> int:
    return int(word) if word.isdecimal() and len(word) < 4 else 0


def _entered(play: Play, dungeon: Dungeon, number: int) -> bool:
    return play.present.knows("entered", dungeon, number)


def _known(play: Play, dungeon: Dungeon, way: Exit) -> bool:
    return way.passage.kind != "secret" or play.present.knows("door", dungeon, *way.passage.rooms)


def _route(play: Play, dungeon: Dungeon, ways: dict[int, list[Exit]], goal: int) -> list[Exit]:
    """By ways that the party knows. Naming a new room that only a secret door from here leads to
    is the referee's word that the door has been found."""
    start = play.position.room
    if goal == start:
        raise HexgenError(f"The party is already in room {goal}.")
    routes: dict[int, list[Exit]] = {start: []}
    waiting = [start]
    for number in waiting:
        for way in ways[number]:
            if way.passable and _known(play, dungeon, way) and way.to not in routes:
                routes[way.to] = [*routes[number], way]
                waiting += [way.to] * _entered(play, dungeon, way.to)
    if goal in routes:
        return routes[goal]
    secret = [way for way in ways[start] if way.passable and way.to == goal]
    if secret and not _entered(play, dungeon, goal):
        return secret[:1]
    hint = " 'search' or 'find' would show the secret door." if secret else ""
    raise HexgenError(
        f"The party knows no way from here to room {goal}.{hint} {_list(ways[start])}"
    )


def _facing(play: Play, dungeon: Dungeon, here: list[Exit], wanted: str) -> Exit:
    side = next((s for s in (*SIDES, "up", "down") if wanted in (s, s[0])), None)
    found = [
        w for w in here if side in (w.side, w.climb) and w.passable and _known(play, dungeon, w)
    ]
    if len(found) != 1:
        raise HexgenError(f"Give the number of the room to go to. {_list(here)}")
    return found[0]


def _list(ways: list[Exit]) -> str:
    named = (f"{w.to} ({w.climb or w.side}, {w.passage.look})" for w in ways if w.passable)
    return f"Exits: {', '.join(named)}."


def _pass(play: Play, dungeon: Dungeon, way: Exit) -> None:
    """Whether a door gives way is the referee's to settle, so this only reminds."""
    passage, first = way.passage, not _entered(play, dungeon, way.to)
    if not _known(play, dungeon, way):
        _discover(play, dungeon, way)
    if first and passage.kind == "locked":
        holder = next(room.number for room in dungeon.rooms if passage.key in room.keys)
        visited = "" if _entered(play, dungeon, holder) else ", where the party has not been"
        play.tell(
            "remark",
            f"The {passage.look} is locked. The {passage.key} (room {holder}{visited}) opens it;"
            " without that it must be picked or forced ('noise').",
        )
    elif first and passage.kind == "stuck":
        play.tell("remark", f"The {passage.look} is stuck. Forcing it is loud ('noise').")
    elif passage.kind == "one-way":
        play.announce("move", f"The {passage.look} cannot be climbed back.")


def _discover(play: Play, dungeon: Dungeon, way: Exit) -> None:
    play.learn("door", dungeon, *way.passage.rooms)
    play.announce("found", f"Found: a secret door in the {way.side} wall.")
    play.tell("found", f"It leads to room {way.to}.")


def _arrive(play: Play, dungeon: Dungeon, room: Room) -> None:
    play.position.room = room.number
    if _entered(play, dungeon, room.number):
        play.tell("move", f"Room {room.number}: {room.name}.", about=room.id)
        show_status(play, room)
    else:
        _introduce_wing(play, dungeon, room)
        play.learn("entered", dungeon, room.number)
        show_room(play, dungeon, room)
    pass_turn(play)


def _introduce_wing(play: Play, dungeon: Dungeon, room: Room) -> None:
    """For the referee, when the party first sets foot in it."""
    wing = dungeon.story_at(room)
    if wing is dungeon or any(_entered(play, dungeon, r.number) for r in dungeon.rooms_of(wing)):
        return
    play.quote([f"{capitalised(wing.name)}.", *play.present.plain.summary(wing)], wing.id)
