"""Threads: stories with an end in each of two or three places, and a rumour for a way in."""

from functools import partial
from typing import NamedTuple

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import End, ThreadEntry
from hexgen.engine import roles
from hexgen.engine.roles import Miscast, Role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting, free_id
from hexgen.stocking.claims import unclaimed
from hexgen.stocking.lairs import foes
from hexgen.world.campaign import Thread
from hexgen.world.dungeon import Dungeon
from hexgen.world.index import hex_of, kind_of
from hexgen.world.keyed import Keyed, Line
from hexgen.world.land import Settlement, Site
from hexgen.world.text import Ref

_NAMES = ("one", "two", "three", "four")
_REACH = 5  # of the settlement that the thread is spun round
_LEAST_CONTESTS = 3  # if the map has room
_ROOM_FOR_A_CONTEST = 35  # land hexes
_ROUNDS = 2  # of the settlements, in looking for places for them


class _EndPlace(NamedTuple):
    """`holder` takes the end's words: the place itself, or a room of a dungeon."""

    place: Keyed
    holder: Keyed


def spin_threads(setting: Setting, stream: Stream) -> None:
    towns = stream.shuffled(setting.world.settlements)
    towns.sort(key=lambda town: town.hex != setting.home)
    for place in range(_count(setting, "thread")):
        spin(setting, stream.branch(place), towns[place % len(towns)].hex)


def spin_contests(setting: Setting, stream: Stream) -> None:
    """Each premise's own is spun near its source, and the rest round other settlements."""
    world = setting.world
    own = [hex_of(premise.near) for premise in world.premises]
    others = stream.shuffled(town.hex for town in world.settlements if town.hex not in own)
    least = min(_LEAST_CONTESTS, len(setting.land) // _ROOM_FOR_A_CONTEST)
    wanted = max(least, _count(setting, "contest"))
    for place, hex_id in enumerate((own + others) * _ROUNDS):
        wanted -= bool(wanted and spin(setting, stream.branch(place), hex_id, contested=True))


def _count(setting: Setting, kind: str) -> int:
    return -(-len(setting.land) // max(1, setting.figure(f"land-hexes-per-{kind}")))


def spin(setting: Setting, stream: Stream, hex_id: str, contested: bool = False) -> Thread | None:
    """No thing is contested twice, since there is only one of it."""
    table = "contests" if contested else "threads"
    unused = setting.decks.unused(table) if contested else None
    threads = setting.world.threads
    stem = f"thread:{hex_id}"
    thread = Thread(id=free_id(stem, [other.id for other in threads if other.id.startswith(stem)]))
    scene = Scene(setting, thread, stream, hex_id=hex_id)
    if not scene.deal(table, ThreadEntry, partial(_tell, thread, table), unused):
        return None
    threads.append(thread)
    return thread


def _tell(thread: Thread, table: str, scene: Scene, entry: ThreadEntry) -> Thread:
    """Nothing is added to the world until every end has been told."""
    spots: list[_EndPlace] = []
    for end in entry.ends:
        spots.append(_spot(scene, end, [hex_of(spot.place.id) for spot in spots]))
    scene.roles |= _end_roles(spots, scene.hex)
    for name in entry.cast:
        scene.role(name, "")
    thread.summary = scene.fill(entry.summary)
    thread.name, thread.entry = scene.plain(entry.name), f"{table}/{entry.id}"
    thread.ends = [spot.holder.id for spot in spots]
    drafts = [_draft(scene, thread, spots, *pair) for pair in zip(spots, entry.ends, strict=True)]
    thread.talk = [draft.talk for draft in drafts if draft.talk]
    for (_, holder), end, draft in zip(spots, entry.ends, drafts, strict=True):
        holder.lines += draft.lines
        holder.people, holder.groups, holder.items = draft.people, draft.groups, draft.items
        if end.at == "wild" and isinstance(holder, Site):
            holder.seen = draft.seen
            scene.setting.add_site(holder)
    return thread


def _draft(outer: Scene, thread: Thread, spots: list[_EndPlace], spot: _EndPlace, end: End) -> Site:
    holder = spot.holder
    draft = Site(
        id=holder.id,
        kind="thread",
        people=list(holder.people),
        groups=list(holder.groups),
        items=list(holder.items),
    )
    shared = {name: role for name, role in outer.roles.items() if name in (*outer.cast, "due")}
    given = shared | _end_roles(spots, hex_of(holder.id))
    scene = Scene(outer.setting, draft, outer.stream, given=given).within(end.cast)
    if premise := outer.setting.premise_at(outer.hex):  # an end may lie in another's country
        scene = unclaimed(scene, premise.facts)
    draft.seen = scene.fill(end.seen)
    draft.lines = [Line(label=thread.name, text=scene.fill(end.text), of=thread.id)]
    draft.talk = scene.rumour(holder.id, end.says, end.fact)
    return draft


def _end_roles(spots: list[_EndPlace], origin: str) -> dict[str, Role]:
    return {name: _end_role(spot, origin) for name, spot in zip(_NAMES, spots, strict=False)}


def _end_role(spot: _EndPlace, origin: str) -> Role:
    place = spot.place
    if isinstance(place, Settlement):
        return roles.settlement_role(place, origin)
    if isinstance(place, Dungeon):
        return roles.dungeon_role(place, origin)
    if isinstance(place, Site) and place.kind == "lair":
        return {**roles.lair_role(place, origin), "": [Ref(place.id)]}
    return roles.place_role(place, origin)


def _spot(scene: Scene, end: End, used: list[str]) -> _EndPlace:
    """Places with no thread yet come first."""
    setting, stream = scene.setting, scene.stream
    places: list[Keyed]
    if end.at == "settlement":
        places = [*setting.towns.near(scene.hex, _REACH + 2)]
    elif end.at == "dungeon":
        places = [*setting.dungeons.near(scene.hex, _REACH + 2)]
    elif end.at == "lair":
        places = [*foes(setting, scene.hex, _REACH)]
    else:
        name, first = scene.plain(end.name), used[0] if used else scene.hex
        around = stream.shuffled(setting.world.grid.within(first, _REACH - 1))
        around.sort(key=lambda hex_id: len(setting.hexes[hex_id].sites) == 1)  # spare quiet hexes
        places = [
            Site(id=setting.site_id(hex_id, "poi"), name=name, kind="thread", hidden=True)
            for hex_id in around
            if _has_room(setting, hex_id)
        ]
    for place in sorted(places, key=_threads_at):
        facts = setting.facts(hex_of(place.id))
        suits = "land" in facts and not facts.isdisjoint(end.where or facts)
        if suits and hex_of(place.id) not in used:
            return _EndPlace(place, _room(stream, place) if isinstance(place, Dungeon) else place)
    raise Miscast


def _has_room(setting: Setting, hex_id: str) -> bool:
    """Open country with nothing but its landmark and perhaps a sign."""
    kinds = [site.kind for site in setting.hexes[hex_id].sites]
    return kinds in (["landmark"], ["landmark", "sign"]) and setting.is_country(hex_id)


def _threads_at(place: Keyed) -> int:
    holders = place.rooms if isinstance(place, Dungeon) else [place]
    return sum(kind_of(line.of) == "thread" for holder in holders for line in holder.lines)


def _room(stream: Stream, dungeon: Dungeon) -> Keyed:
    """A quiet room well inside, whose entry has space for more."""
    rooms = stream.shuffled(dungeon.rooms)
    return min(rooms, key=lambda room: (room.entrance, room.contents != "empty", len(room.lines)))
