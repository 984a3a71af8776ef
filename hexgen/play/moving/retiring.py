"""Taking out of the present whatever has stopped being true.

Where there are written words for what is there now, they replace the old. Where there are none,
the old words stay, marked as past, since the referee may still need the facts in them.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict, replace

from hexgen.play.moving.altered import Altered
from hexgen.world.campaign import Faction, Thread
from hexgen.world.dungeon import Dungeon, Room, Story
from hexgen.world.index import children, hex_of, references
from hexgen.world.keyed import Effect, Keyed, Line, Matter, Person, Record, Rumour
from hexgen.world.land import Settlement, Site
from hexgen.world.premise import Premise
from hexgen.world.sentences import without
from hexgen.world.text import Coins, Ref, Span, Text
from hexgen.world.town import Building

_LASTING = ("traps/", "barriers/")  # what a room keeps, whoever is killed and whatever is taken


def outlive(altered: Altered, gone: str, day: int) -> None:
    """Whatever needed someone, or a lair's creatures, or a faction, is past."""

    def needs(part: object) -> bool:
        return gone in references(part)

    for entry in list(altered.speaking_of(gone)):
        retire(altered, entry, needs, day)
    hush(altered, needs)


def bereave(entry: Keyed, day: int) -> None:
    """What was seen at a hidden point showed its people, though it may not have named them."""
    if is_scene(entry):
        entry.lines.insert(0, Line(text=entry.seen, until=day))
        entry.seen, entry.groups = [], [group for group in entry.groups if group.count > 1]


def is_scene(entry: Keyed) -> bool:
    return isinstance(entry, Site) and entry.kind in ("situation", "thread") and bool(entry.seen)


def hand_over(altered: Altered, entry: Keyed, last: Person, day: int) -> None:
    """What was planned by or against an office now falls to its new holder."""
    heir = entry.people[0]
    own = [line for line in entry.lines if line.of in (last.id, heir.id) and not line.day]
    own += [line for line in entry.lines if line.label == "Leader" and not line.day]
    for line in own:
        line.until = line.until or day
    for other in list(altered.speaking_of(last.id)):
        altered.reworded(other)
        if isinstance(other, Building) and other.keeper == last.id:
            other.keeper = heir.id
            other.lines = [
                n if n.label != "By night" else _renamed(n, last.id, heir.id) for n in other.lines
            ]
        other.steps = [s if s.state else _renamed(s, last.id, heir.id) for s in other.steps]
        for line in other.lines if isinstance(entry, Faction) else ():
            if not (line.day or line.until) and (other is entry or line.of == entry.id):
                line.text = _renamed(line.text, last.id, heir.id)
        if isinstance(entry, Faction) and hasattr(other, "encounters"):
            other.encounters = _renamed(other.encounters, last.id, heir.id)


def empty(altered: Altered, entry: Keyed, day: int) -> None:
    """Its creatures are gone, or if it is a faction, it is broken."""
    gone = {group.monster for group in entry.groups}
    entry.cleared, entry.groups, entry.stays_empty = day, [], False
    altered.touch(entry, day)
    if isinstance(entry, Dungeon):
        for room in entry.rooms:
            empty(altered, room, day)
        tenants, entry.talk = set(entry.tenants), []
        stories: list[Story] = [entry, *entry.wings]
        for story in stories:
            retire(altered, story, lambda part: bool(tenants & set(references(part))), day)
            story.alarm = []
    elif isinstance(entry, Room):
        _strip(entry, lambda span: isinstance(span, Ref) and span.id in gone)
    elif isinstance(entry, Faction):
        retire(altered, entry, lambda _: True, day)
    elif isinstance(entry, Site):
        entry.seen, entry.talk = [], None
        entry.lines = [line for line in entry.lines if line.kind in ("hoard", "news") or line.entry]
        retire(altered, entry, lambda part: bool(gone & set(references(part))), day)
        for matter in entry.matters:
            matter.outcomes, matter.lapse = [], None
    if isinstance(entry, Site | Faction):
        _forget_place(altered, entry, day)
    else:
        hush(altered, lambda part: isinstance(part, Rumour) and part.about == entry.id)


def loot(altered: Altered, entry: Keyed, day: int) -> None:
    if isinstance(entry, Dungeon):
        for room in entry.rooms:
            loot(altered, room, day)
    elif not isinstance(entry, Faction):
        items = {item.id for item in entry.items}
        entry.lines = [line for line in entry.lines if line.kind != "hoard"]
        _strip(entry, lambda s: isinstance(s, Coins) or (isinstance(s, Ref) and s.id in items))
    entry.looted = day
    altered.touch(entry, day)


def ruin(altered: Altered, town: Settlement, seen: Text, day: int) -> None:
    """Its people have scattered, and nothing in it is as it was."""
    for part in (town, *children(town, Keyed)):
        part.seen, part.lines = [], [line for line in part.lines if line.kind == "news"]
        part.groups, part.matters = [], [replace(m, outcomes=[], lapse=None) for m in part.matters]
        altered.welcome(*part.matters)
        for person in part.people:
            person.left = person.left or day
    for shop in town.buildings:
        shop.wares, shop.gossip = [], []
    town.wares, town.by_day, town.by_night, town.law, town.carousing = [], [], [], [], []
    town.seen, town.rumours, town.closures, town.dear_until = seen, [], [], 0
    outlive(altered, town.id, day)


def retire(altered: Altered, entry: Keyed, needs: Callable[[Any], bool], day: int) -> None:
    stale = [n for n in entry.lines if not n.until and n.kind != "news" and needs(n)]
    if entry.seen and needs(entry.seen) and not isinstance(entry, Premise):
        stale.append(Line(text=entry.seen))
        entry.seen, entry.lines = [], [stale[-1], *entry.lines]
    if isinstance(entry, Thread) and entry.summary and needs(entry.summary):
        stale.append(Line(text=entry.summary))
        entry.summary, entry.lines = [], [stale[-1], *entry.lines]
    if isinstance(entry, Site) and entry.hidden and any(n.kind in ("", "truth") for n in stale):
        stale += [line for line in entry.lines if line.kind == "truth" and not line.until]
        entry.talk = None
        hush(altered, lambda part: isinstance(part, Rumour) and part.about == entry.id)
    for line in stale:
        line.until = day
    steps = [step for step in entry.steps if not step.state and needs(step)]
    for step in steps:
        step.state = "stopped"
    for matter in entry.matters:
        _close_if(
            matter, needs, [line for line in stale if matter.entry in ("", line.entry, entry.entry)]
        )
    if stale or steps:
        altered.touch(entry, day)


def _close_if(matter: Matter, needs: Callable[[Any], bool], stale: list[Line]) -> None:
    matter.outcomes = [outcome for outcome in matter.outcomes if not needs(outcome)]
    matter.lapse = None if stale or needs(matter.lapse) else matter.lapse


def hush(altered: Altered, stale: Callable[[Any], bool]) -> None:
    """Nobody tells these rumours any more, and they are no longer things to do."""
    world = altered.world
    world.hooks = [hook for hook in world.hooks if not stale(hook)]
    for town in world.settlements:
        town.rumours = [rumour for rumour in town.rumours if not stale(rumour)]
        for table in (town.by_day, town.by_night, town.law, town.carousing):
            table[:] = [row for row in table if not stale(row)]  # type: ignore[misc]
        for building in town.buildings:
            building.gossip = [] if stale(building.gossip) else building.gossip


def _forget_place(altered: Altered, entry: Site | Faction, day: int) -> None:
    """Its signs fade, and what was said of it is past. A seat falls with its faction."""
    for other in list(altered.speaking_of(entry.id)):
        if (
            isinstance(other, Site)
            and other.kind == "sign"
            and any(n.of == entry.id for n in other.lines)
        ):
            _remove_sign(altered, other)
    outlive(altered, entry.id, day)
    for town in altered.world.settlements:
        if town.holder == entry.id:
            town.fate, town.holder = "", ""
    for faction in altered.world.factions:
        seat = altered.index.named[faction.seat]
        pair = (
            [faction, seat] if isinstance(seat, Site) and entry.id in (faction.id, seat.id) else []
        )
        for other in pair:
            if not other.cleared:
                empty(altered, other, day)


def _remove_sign(altered: Altered, sign: Site) -> None:
    place = altered.index.hexes[hex_of(sign.id)]
    if not (sign.people or sign.items):  # or others may name them
        place.sites = [site for site in place.sites if site is not sign]


def _strip(entry: Keyed, gone: Callable[[Span], bool]) -> None:
    entry.seen = without(entry.seen, gone)
    for line in entry.lines:
        if line.kind != "news" and not line.entry.startswith(_LASTING) and not line.of:
            line.text = without(line.text, gone) if not any(map(gone, line.text[:2])) else []
    entry.lines = [line for line in entry.lines if line.text]


def _renamed(part: Any, old: str, new: str) -> Any:
    """A copy in which one person stands for another."""
    if isinstance(part, Ref):
        return Ref(new, part.form) if part.id == old else part
    if isinstance(part, Effect):
        return replace(part, target=new) if part.target == old else part
    if isinstance(part, list | tuple):
        return type(part)(_renamed(inner, old, new) for inner in part)
    if isinstance(part, Record):
        return type(part)(**{k: _renamed(v, old, new) for k, v in asdict(part).items()})
    return part
