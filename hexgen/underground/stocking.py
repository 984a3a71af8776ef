"""Deciding what each room holds, before any of it is put into words."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.engine.bestiary import Species
from hexgen.underground.delve import BARRED, Delve, species_of
from hexgen.underground.dwellers import crowd, dweller, is_folk, is_stray
from hexgen.underground.tenants import ROOMS_FOR_A_QUARREL
from hexgen.underground.wings import SEALED
from hexgen.world.dungeon import Contents, Room
from hexgen.world.walking import steps_from

_FAR = 6  # passages between two parts of one story, at most
_ROOMY = 12  # squares
_LEAST_AT_A_SEAT = 4
_MOST_OUTPOSTS = 12
_PERIL_HD_ABOVE = 3
_BRUTES = ("beast", "reptile", "vermin", "monster", "dragon", "giant")  # which eat and sleep
_PRIZE_ROOMS = 12  # a prize is worth no more than the treasure of so many rooms
_FIND_ODDS: dict[Contents, float] = {"monster": 0.25, "trap": 0.1, "empty": 0.08, "special": 0}


def give_parts(delve: Delve, stream: Stream) -> None:
    """The chief tenant lives by the goal, the other far from it, and the token away from both."""
    parts, household = delve.story.parts, delve.household
    homes = ["other", "seat"] if household.lone else ["seat", "other"][: 1 + bool(household.other)]
    home = delve.goal
    for part, steps in zip(homes, (1, _FAR), strict=False):
        home = _home(delve, stream, home, steps)
        home.contents, parts[part] = "monster", home.number
    apart = [delve.steps(delve.room(number)) for number in parts.values()]

    def merit(room: Room) -> float:
        remote = min(2, *(steps[room.number] for steps in apart))
        far = max(0, max(steps[room.number] for steps in apart) - _FAR)
        crowded = 2 * (delve.clutter(room) + (len(room.outline.squares) < 6)) + room.entrance
        return remote - far - crowded - 3 * bool(delve.purposes(room) & SEALED) + stream.random()

    parts["token"] = max(_spare(delve) or delve.rooms, key=merit).number
    delve.goal.contents = "special"


def _home(delve: Delve, stream: Stream, start: Room, steps: int) -> Room:
    """A roomy place about so many steps away, which is not a porch, a crossroads or locked up."""
    away = delve.steps(start)
    steps = min(steps, max(away.values()))

    def fault(room: Room) -> float:
        cramped = max(0, _ROOMY - len(room.outline.squares)) / 3 + delve.clutter(room)
        exposed = 4 * room.entrance + 4 * ("long-way" in delve.purposes(room))
        busy = sum(1.5 if way.to == 1 else 0.4 for way in delve.exits[room.number])
        shut_in = all(way.passage.kind not in ("open", "door") for way in delve.exits[room.number])
        sealed = 9 * bool(delve.purposes(room) & SEALED) + 3 * shut_in
        return abs(away[room.number] - steps) + cramped + exposed + busy + sealed + stream.random()

    return min(_spare(delve), key=fault)


def _spare(delve: Delve) -> list[Room]:
    taken = {delve.goal.number, *delve.story.parts.values()}
    return [room for room in delve.rooms if room.number not in taken]


def share_contents(delve: Delve, stream: Stream) -> None:
    """Danger goes first to the short ways and the depths, and never to the long ways round."""
    rooms, figure = delve.rooms, delve.setting.figure
    due: dict[Contents, int] = {}
    for contents in ("monster", "trap", "special"):
        share = (len(rooms) * figure(f"{contents}-rooms-percent") + stream.below(100)) // 100
        due[contents] = max(0, share - sum(room.contents == contents for room in rooms))
    due["special"] = max(due["special"], len(rooms) >= ROOMS_FOR_A_QUARREL)
    spare = _spare(delve)
    for contents, count in due.items():
        spare.sort(key=lambda room: _aptness(delve, room, contents) + stream.random(), reverse=True)
        for room in spare[:count]:
            room.contents = contents
        del spare[:count]


def _aptness(delve: Delve, room: Room, contents: Contents) -> float:
    purposes, small = delve.purposes(room), len(room.outline.squares) < 4
    busy = delve.clutter(room)
    if contents == "special":
        return -busy - 0.5 * (small + room.entrance + bool(purposes & SEALED))
    danger = ("short-way" in purposes) - 2 * ("long-way" in purposes) - 0.6 * (room.number == 1)
    if contents == "trap":
        return danger - 0.7 * busy + 0.2 * bool(purposes & SEALED)
    return danger - 2 * bool(purposes & SEALED) - 0.5 * small - 0.3 * busy + 0.02 * room.floor


def house_monsters(delve: Delve, stream: Stream) -> None:
    """Each band holds the rooms nearest its seat. Strays have the rest."""
    parts, household = delve.story.parts, delve.household
    bands = {"seat": household.tenants}
    if household.other:
        bands["other"] = household.other
    for part, species in bands.items():
        house(delve, stream, delve.room(parts[part]), species)
    if household.lone:
        del bands["other"]
    vacant = [room for room in delve.rooms if room.contents == "monster" and not room.groups]
    if not household.lone and len(delve.rooms) >= ROOMS_FOR_A_QUARREL:
        _add_peril(delve, stream, vacant)
    hiding = household.tenancy.kind == "hunter"
    outposts = min(_MOST_OUTPOSTS, (len(vacant) + (not hiding)) // 2)
    if household.promised:
        outposts = len(vacant) - len(vacant) // 3
        bands.pop("other", None)
    reach = [(s, delve.steps(delve.room(parts[part]))) for part, s in bands.items()]
    for turn in range(outposts):
        species, away = reach[turn % len(reach)]
        room = min(vacant, key=lambda room: away[room.number])
        if household.promised or species.within("deadly", 1, delve.level(room)):
            vacant.remove(room)
            house(delve, stream, room, species)
    for room in vacant:
        house(delve, stream, room, stray(delve, stream, room.floor))


def _add_peril(delve: Delve, stream: Stream, vacant: list[Room]) -> None:
    """Something to flee or to tiptoe past, where a party need not go. If no room of monsters is
    such a place, one of them changes places with an empty room that is."""
    empty = [r for r in _spare(delve) if r.contents == "empty" and not delve.purposes(r) & SEALED]
    avoidable = _avoidable(delve, vacant) or _avoidable(delve, empty)
    if not (avoidable and vacant):
        return
    room, level = avoidable[0], delve.level(avoidable[0])
    hd = level + _PERIL_HD_ABOVE + 1 + level // 4

    def wanted(species: Species) -> bool:
        return (
            level + _PERIL_HD_ABOVE <= species.hd < hd + _PERIL_HD_ABOVE
            and species.entry.kind in _BRUTES
            and species.tags.isdisjoint(("peaceful", "master", "burrower"))
            and ("talks" not in species.tags or "man-eater" in species.tags)
            and not species.within("risky", 1, level)
        )

    if species := dweller(delve.setting, stream, delve.past.habitat, hd, wanted):
        delve.story.parts["peril"] = room.number
        given_up = room if room in vacant else vacant[-1]
        given_up.contents, room.contents = "empty", "monster"
        vacant.remove(given_up)
        house(delve, stream, room, species)


def _avoidable(delve: Delve, rooms: list[Room]) -> list[Room]:
    """Those on a short way, the dead ends, and then those on a loop, if they have space for a
    great beast."""
    aside = [room for room in rooms if "short-way" in delve.purposes(room)]
    aside += [room for room in rooms if len(delve.exits[room.number]) == 1]
    aside += [room for room in rooms if _can_go_round(delve, room)]
    return [
        room
        for room in aside
        if not (room.entrance or room.keys or delve.clutter(room) > 1)
        and len(room.outline.squares) >= 6
    ]


def _can_go_round(delve: Delve, room: Room) -> bool:
    """Whether its neighbours are all joined by other ways, which need no key or search."""
    ways = delve.exits[room.number]
    if "long-way" in delve.purposes(room) or any(w.passage.kind in BARRED for w in ways):
        return False

    def onward(number: int) -> list[int]:
        free = (way for way in delve.exits[number] if way.passage.kind not in BARRED)
        return [way.to for way in free if way.to != room.number]

    return steps_from([ways[0].to], onward).keys() >= {way.to for way in ways}


def stray(delve: Delve, stream: Stream, floor: int, unlike: set[str] | None = None) -> Species:
    """A floor has few kinds of them. Where none there talks, the first stray does."""
    setting, (_, tenants, other, _) = delve.setting, delve.household
    rooms = [room for room in delve.rooms if room.floor == floor]
    level, story = delve.dungeon.floors[floor - 1].level, (tenants, other)
    housed = [species_of(setting, r) for r in rooms if r.groups and not delve.plays(r, "peril")]
    strays = [species for species in dict.fromkeys(housed) if species not in story]
    if unlike is None and len(strays) > 2 + len(rooms) // 20:
        return stream.pick(strays)
    talker = not strays and unlike is None and not any(map(is_folk, housed))

    def wanted(species: Species) -> bool:
        new = species not in story and species not in strays and species.id not in (unlike or ())
        return new and (is_folk(species) == talker or len(strays) > 1) and is_stray(species, level)

    def worth_a_fight(species: Species) -> bool:
        return wanted(species) and not species.within("weak", crowd(species), level)

    choose = partial(dweller, setting, stream, delve.past.habitat, level)
    return choose(worth_a_fight) or choose(wanted) or stream.pick(strays or [tenants])


def house(delve: Delve, stream: Stream, room: Room, species: Species) -> None:
    """A seat may be deadly to attack. Any other room is a fight that a party can hope to win,
    and is deadly only where one monster fewer would be weak."""
    level, count = delve.level(room), 1
    if not delve.plays(room, "peril") and species is not delve.household.lone:
        seat = delve.plays(room, "seat", "other")
        most = min(crowd(species), len(room.outline.squares))
        rolled = max(_LEAST_AT_A_SEAT, stream.roll(species.lair)) if seat else 0
        count = min(most, rolled or stream.roll(species.number))
        count = species.thinned(count, 2 if seat else 1, "deadly" if seat else "risky", level)
        while count < most and species.within("weak", count, level):
            count += 1
        count = species.thinned(count, 2 if seat else 1, "deadly", level)
        others = [other.occupants for other in delve.rooms if other.groups and other is not room]
        had = {group.count for group in others if group.monster == species.id}
        while count in had and count > _LEAST_AT_A_SEAT:
            if species.within("weak", count - 1, level):
                break
            count -= 1
    room.groups = [species.group(stream, count)]


def share_treasure(delve: Delve, stream: Stream) -> None:
    """The prize takes its part. Most of the rest is sealed away, guarded or deep."""
    figure = delve.setting.figure
    each = figure("dungeon-coins-per-room")
    whole = sum(each * delve.level(room) for room in delve.rooms)
    prize = whole * figure("prize-percent") // 100
    prize = min(prize, _PRIZE_ROOMS * each * delve.level(delve.goal))
    delve.goal.worth = _round(prize * stream.between(80, 120) // 100)
    shares = {room.number: _shares(delve, stream, room) * delve.level(room) for room in delve.rooms}
    total = sum(shares.values())
    for number, share in shares.items():
        if share:
            delve.room(number).worth = _round((whole - delve.goal.worth) * share // total)


def _shares(delve: Delve, stream: Stream, room: Room) -> int:
    if room is delve.goal:
        return 0
    hoarder = delve.plays(room, "other") and delve.household.tenancy.kind == "master"
    if delve.purposes(room) & SEALED or delve.plays(room, "peril") or hoarder:
        return stream.between(7, 11)
    if delve.plays(room, "seat", "other"):
        return stream.between(3, 6)
    return stream.between(1, 3) if stream.chance(_FIND_ODDS[room.contents]) else 0


def _round(coins: int) -> int:
    step = 50 if coins >= 500 else 10
    return max(step, (coins + step // 2) // step * step)
