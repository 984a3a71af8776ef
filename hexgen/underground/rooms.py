"""Putting a room into words: what it was for, what is in it now, and how it is got into."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from hexgen.chance.dice import read_dice
from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Feature, Lair, Peril, Remark, RoomUse, Trap
from hexgen.engine.bestiary import Species
from hexgen.engine.roles import monster_role
from hexgen.engine.scene import Scene
from hexgen.underground.barriers import tell_barriers, tell_keys
from hexgen.underground.delve import Delve, species_of
from hexgen.underground.draft import RoomDraft
from hexgen.underground.dwellers import is_folk, is_mortal
from hexgen.underground.finds import tell_finds
from hexgen.underground.lairs import story_lair, suited_lairs
from hexgen.underground.prose import (
    bold_noun,
    filled_text,
    join_sentences,
    lowered,
    stems,
    without_bold,
)
from hexgen.underground.relief import tell_relief
from hexgen.world.dungeon import Room
from hexgen.world.keyed import Line
from hexgen.world.text import Damage, Span, Text, bold, capitalised

CROWDED = 36  # words in a room, after which no optional bullet is added
_BARE = 28  # and under which it gets a line of dressing
_MOST_SEEN = 3  # things described in a room, after which the idea adds no dressing
_HALL = 30  # squares; such a room has first call on the uses that need a large one
_LEVELS_TO_A_DIE = 3
_NEARBY = 10  # rooms either way in the key, within which no fitting is repeated
_MOSTLY_CAVES = 50  # percent; such a theme's own plain rooms are named for caves
# These have no use for a room's things, and nor has anything of more than `_BULKY` hit dice.
_ALOOF = ("talks", "construct", "spirit", "plant", "undead", "ooze", "flier")
_BULKY = 4
_ORDER = ("special", "empty", "monster", "trap")


class _Use(NamedTuple):
    """A room's use, with the scene that knows how it was drawn."""

    entry: RoomUse
    scene: Scene
    seen: Text


def write_rooms(delve: Delve, stream: Stream) -> None:
    """The story's rooms first. The empty ones have next call on the idea's, and those with traps
    last, since a trap may show it. Otherwise in no order, so that plain rooms are spread about."""
    rooms, parts = stream.shuffled(delve.rooms), delve.story.parts.values()
    for room in sorted(rooms, key=lambda r: (r.number not in parts, _ORDER.index(r.contents))):
        write_room(delve, stream.branch(room.number), room)


def write_room(delve: Delve, stream: Stream, room: Room) -> None:
    draft = RoomDraft(delve, stream, room)
    if room is delve.goal:
        builder = delve.past.builder
        room.name = draft.scene.plain(builder.goal.name) or "Room"
        draft.show_prop(draft.scene, builder.goal, delve.story.entry)
        for line in draft.lines:
            line.text = _deadlier(line.text, draft.scene.level)
        delve.showing.add(room.number)
    if delve.plays(room, "token"):
        draft.show_prop(draft.scene, delve.household.tenancy.token)
        if delve.household.tenancy.is_local:
            delve.showing.add(room.number)
    # What must be drawn takes its space first, but what the room is for is told first.
    tell_relief(draft)
    keys = tell_keys(draft)
    tell_barriers(draft)
    fixtures = draft.take_back()
    use = None if room is delve.goal else _main_thing(draft)
    if room.contents == "monster":
        draft.lines.append(_monsters(draft, use))
    if room.contents == "trap" and not draft.deal_own("traps", Trap, partial(_trap, draft)):
        room.contents = "empty"
    draft.put_back(fixtures)
    hiding = tell_finds(draft, use.scene.maybe(use.entry.hides) if use else [], keys)
    if use:
        _closer_look(draft, use, hiding)
    if room.number not in delve.showing and len(draft.seen) < _MOST_SEEN:
        draft.show_idea()
    if len(draft.seen) < 2 and draft.words < _BARE and room is not delve.goal:
        draft.dress()
    draft.finish()


def _main_thing(draft: RoomDraft) -> _Use | None:
    """Its special or its use. When the theme's uses run out it borrows from kindred themes, and
    after that it is a plain room."""
    room = draft.room
    if room.contents == "special":
        if draft.deal_own("specials", Feature, partial(_special, draft)):
            return None
        room.contents = "empty"
    if lair := _lair(draft):
        return lair
    names = Counter(other.name for other in draft.delve.dungeon.rooms)

    def wanted(entry: RoomUse) -> bool:
        return entry.name not in names and (room.contents == "empty" or not entry.teases)

    def grand(entry: RoomUse) -> bool:
        return "large" in entry.needs and wanted(entry)

    tell = partial(_use, draft)
    deal = partial(draft.deal_own, "rooms", RoomUse, tell, again=False)
    theme = draft.delve.past.theme
    use = (len(room.outline.squares) >= _HALL and deal(grand)) or deal(wanted)
    if not use:
        draft.scene.facts |= set(theme.kindred)
        use = draft.deal("rooms", RoomUse, tell, wanted, again=False)
    if use:
        room.name, room.entry = use.scene.plain(use.entry.name), f"rooms/{use.entry.id}"
        return use
    if "natural" in draft.scene.facts and theme.caves < _MOSTLY_CAVES:
        room.name = draft.scene.plain("<pick plain-caves>")
    else:
        room.name = min(draft.stream.shuffled(theme.plain_rooms or ["Room"]), key=names.__getitem__)
    nearby = draft.delve.dungeon.rooms[max(0, room.number - _NEARBY) : room.number + _NEARBY]
    twins = {other.entry for other in nearby}
    if use := draft.deal("fittings", RoomUse, tell, lambda e: f"fittings/{e.id}" not in twins):
        room.entry = f"fittings/{use.entry.id}"
    return use


def _lair(draft: RoomDraft) -> _Use | None:
    """A chief's room is the one that its story gives it, or else the one that suits it best."""
    delve, room = draft.delve, draft.room
    if not delve.plays(room, "seat", "other", "peril"):
        return None
    tenancy = delve.household.tenancy
    if tenancy.is_local and not delve.plays(room, "peril"):
        delve.showing.add(room.number)
    if own := story_lair(delve, room):
        scene = draft.stage(draft.scene, own, must_fit=False)
        draft.seen.append(scene.maybe(own.seen))
        room.name = scene.plain(own.name)
        return _Use(own, scene, draft.seen[-1])
    for suited in filter(None, suited_lairs(delve, room)):
        if use := draft.deal("lairs", Lair, partial(_use, draft), partial(_among, suited), False):
            room.name, room.entry = use.scene.plain(use.entry.name), f"lairs/{use.entry.id}"
            return use
    return None


def _among(ids: set[str], entry: Lair) -> bool:
    return entry.id in ids


def _use(draft: RoomDraft, scene: Scene, entry: RoomUse) -> _Use:
    scene = draft.stage(scene, entry)
    use = _Use(entry, scene, scene.fill(entry.seen))
    draft.seen.append(use.seen)
    return use


def _closer_look(draft: RoomDraft, use: _Use, hiding: bool) -> None:
    """A noun is bold only if a bullet picks it up. A crowded room keeps that bullet if it brings
    in the thing that treasure is hidden in."""
    entry = use.entry
    roomy = draft.words < CROWDED and not draft.room.groups
    needed = entry.teases or entry.is_local or isinstance(entry, Lair)
    needed |= hiding and bool(stems(entry.hides) & stems(entry.text) - stems(entry.seen))
    if (roomy or needed) and (text := use.scene.maybe(entry.text)):
        draft.lines.insert(0, Line(label=capitalised(bold_noun(use.seen)), text=text))
    else:
        draft.seen[0] = without_bold(use.seen)


def _special(draft: RoomDraft, scene: Scene, entry: Feature) -> Line:
    scene = draft.stage(scene, entry)
    seen, text = scene.fill(entry.seen), scene.fill(entry.text)
    draft.room.name, draft.room.entry = scene.plain(entry.name) or "Room", f"specials/{entry.id}"
    return draft.show(seen, text, draft.room.entry)


def _trap(draft: RoomDraft, scene: Scene, entry: Trap) -> Line:
    scene = draft.stage(scene, entry)
    text = scene.fill(entry.text)
    text += [" ", *bold(["Way round:"]), " ", *scene.fill(entry.avoid)] if entry.avoid else []
    text = _deadlier(text, scene.level)
    aside = "(trap)" if entry.seen else f"{entry.name} (trap)" if entry.name else "trap"
    return draft.show(scene.fill(entry.seen), text, f"traps/{entry.id}", aside)


def _deadlier(text: Text, level: int) -> Text:
    return [_more_dice(span, level // _LEVELS_TO_A_DIE) for span in text]


def _more_dice(span: Span, more: int) -> Span:
    """Rolled damage gains dice. A fixed point or two is a nuisance at any level, and stays so."""
    if not isinstance(span, Damage) or not (dice := read_dice(span.dice)).number:
        return span
    return Damage(str(dice._replace(number=dice.number + more)))


def _at_home(species: Species, use: RoomUse) -> str:
    """What it would be doing with this room's things, if it is the sort to do anything."""
    if is_folk(species):
        return use.folk
    return use.beast if species.tags.isdisjoint(_ALOOF) and species.hd <= _BULKY else ""


def _peril(draft: RoomDraft, species: Species) -> Text:
    """Why it can be crept past: a reason written for it, or else any that it does not belie."""

    def own(entry: Peril) -> bool:
        return any(map(species.matches, entry.suits))

    def common(entry: Peril) -> bool:
        return not entry.suits and not any(map(species.matches, entry.unless))

    deal = partial(draft.deal, "perils", Peril, filled_text)
    return deal(own) or deal(common) or []


def _monsters(draft: RoomDraft, use: _Use | None) -> Line:
    """Who is here, then their part in the story or what they are doing."""
    delve, room, scene = draft.delve, draft.room, draft.scene
    species, tenancy = species_of(delve.setting, room), delve.household.tenancy
    count = room.occupants.count
    who = bold(monster_role(species.id, count)[""])
    story = tenancy.seat if delve.plays(room, "seat") else ""
    story = tenancy.other if delve.plays(room, "other") else story
    if story:
        return Line(text=join_sentences([[*who, "."], scene.maybe(story)]))
    if delve.plays(room, "peril"):
        return Line(text=join_sentences([[*who, "."], _peril(draft, species)]))
    outside = count > 1 and is_mortal(species) and species not in delve.household

    def reason(scene: Scene, entry: Remark) -> Line:
        text = join_sentences([[*who, "."], filled_text(scene, entry)])
        return Line(text=text, entry=f"outsiders/{entry.id}")

    if outside and (line := draft.deal("outsiders", Remark, reason, again=False)):
        return line
    if use and (doing := _at_home(species, use.entry)):
        one = draft.phrase("singled-out") if count > 1 else []
        scene, who = use.scene, [*who, ". ", *one, " "] if one else [*who, ", "]
    elif every := species.entry.doing:
        deck = f"{species.entry.id} activities"
        doing = delve.setting.decks.least_used(deck, every, draft.stream)
        who = [*who, ", "]
    else:
        doing = ""
    return Line(text=[*who, *scene.maybe(lowered(doing).rstrip(".")), "."])
