"""A dungeon: its summary and ways in, then each floor's plan, encounters and rooms."""

from hexgen.guide.entries.encounters import encounter_table
from hexgen.guide.entries.exits import Ways, forcing
from hexgen.guide.entries.keyed import (
    aside,
    award,
    bullets,
    details,
    joined,
    labelled,
    paragraph,
    plain_table,
)
from hexgen.guide.homes import part_entry, parts_of, table_of
from hexgen.guide.tree import Block, Paragraph, Phrase, Picture, Roll, Section
from hexgen.guide.voice import Sources, Voice
from hexgen.world.dungeon import Dungeon, Room, Wing
from hexgen.world.files import floor_file, side_file
from hexgen.world.index import references
from hexgen.world.shapes import box_of
from hexgen.world.text import Ref, capitalised, in_words


def dungeon_section(sources: Sources, dungeon: Dungeon) -> Section:
    voice, ways = sources.voice(dungeon.id, dungeon.hex), Ways(dungeon)
    level = 2 if dungeon.hex else 1
    blocks = [
        *_facts(voice, dungeon),
        *details(voice, dungeon),
        *_wings(voice, dungeon),
        *_side_view(dungeon),
        *_ways_in(voice, dungeon),
        *bullets(voice, dungeon.alarm),
        *([] if dungeon.hex else _history(voice, dungeon)),
        *(_floor(sources, dungeon, rooms, ways, level + 1) for rooms in parts_of(dungeon)),
    ]
    properties: dict[str, str | int] = {"hex": dungeon.hex} if dungeon.hex else {}
    properties |= {"theme": dungeon.theme, "level": dungeon.level, "rooms": len(dungeon.rooms)}
    return Section(dungeon.id, "dungeon", level, capitalised(dungeon.name), blocks, properties)


def room_section(sources: Sources, dungeon: Dungeon, room: Room, ways: Ways) -> Section:
    voice = sources.voice(room.id, dungeon.hex)
    blocks = [*paragraph(voice, room.seen, "seen"), *details(voice, room), *ways.line(voice, room)]
    title = f"{room.number}. {capitalised(room.name or 'room')}"
    return Section(room.id, "room", 4, title, blocks, spots=[room.id])


def _facts(voice: Voice, dungeon: Dungeon) -> list[Block]:
    floors = len(dungeon.floors)
    extent = f"{len(dungeon.rooms)} rooms" + (
        f" on {in_words(floors)} floors" if floors > 1 else ""
    )
    return aside(
        ["In hex ", voice.hex_link(dungeon.hex)] if dungeon.hex else "",
        f"Level {dungeon.level}, {extent}",
        "Its one floor slopes down from the way in" if dungeon.wings and floors == 1 else "",
        award(voice, "site"),
        *forcing(voice, dungeon),
    )


def _wings(voice: Voice, dungeon: Dungeon) -> list[Block]:
    monsters = voice.sources.index.monsters
    rows: list[list[Phrase]] = [
        [
            [f"{wing.first}–{wing.last}"],
            voice.say([Ref(wing.id)]),
            [capitalised(wing.theme.replace("-", " "))],
            joined([[voice.link(who, monsters[who].plural)] for who in wing.tenants]),
        ]
        for wing in dungeon.wings
    ]
    return plain_table(["Rooms", "Part", "Theme", "Held by"], rows)


def _history(voice: Voice, dungeon: Dungeon) -> list[Block]:
    """A lone dungeon has no chapter of history, so it tells of the ages that it names, and of
    any whose fall it speaks of."""
    ages, keyed = voice.sources.world.ages, (dungeon, *dungeon.wings, *dungeon.rooms)
    named = {thing for entry in keyed for thing in references(entry)}
    texts = [text for entry in keyed for text in (entry.seen, *(one.text for one in entry.lines))]
    words = " ".join(span for text in texts for span in text if isinstance(span, str)).casefold()
    named |= {age.id for age in ages if age.fall and age.fall.casefold() in words}
    stories = [age.seen for age in ages if age.id in named]
    others = set(references(stories)) - named
    stories += [[Ref(age.id), " were another bygone people."] for age in ages if age.id in others]
    told = joined([voice.say(story) for story in stories], " ")
    return [Paragraph(labelled("history", told))] if told else []


def _ways_in(voice: Voice, dungeon: Dungeon) -> list[Block]:
    """The entrance that has no words of its own is the main one."""
    entrances = [room for room in dungeon.rooms if room.entrance]
    main = min(entrances, key=lambda room: bool(room.outside))
    first = labelled(f"way in, to room {main.number}", voice.say(dungeon.seen))
    others = [
        labelled(f"another, to room {room.number}", voice.say([*room.outside, "."]))
        for room in entrances
        if room is not main and room.outside
    ]
    return [Paragraph(first, "seen"), *map(Paragraph, others)]


def _floor(
    sources: Sources, dungeon: Dungeon, rooms: list[Room], ways: Ways, level: int
) -> Section:
    """A floor, or one wing of it. The plan goes with the first, and a wing's summary with the room
    that it starts at."""
    voice = sources.voice(part_entry(dungeon, rooms[0]), dungeon.hex)
    floor, table = dungeon.floors[rooms[0].floor - 1], dungeon.table_at(rooms[0])
    wing = dungeon.story_at(rooms[0])
    title = f"Floor {floor.number}" if len(dungeon.floors) > 1 else ""
    blocks = aside(f"Level {floor.level}") if floor.level != dungeon.level else []
    if isinstance(wing, Wing):
        title = ": ".join(filter(None, [title, capitalised(wing.name)]))
        if wing.first == rooms[0].number:
            blocks += [*details(voice, wing), *bullets(voice, wing.alarm)]
    if table is floor:
        blocks.append(_plan(dungeon, floor.number))
    blocks += [Roll(table_of(voice.section), underground=True)] if table.encounters else []
    blocks += encounter_table(voice, "d6", table.encounters)
    blocks += [room_section(sources, dungeon, room, ways) for room in rooms]
    return Section(voice.section, "floor", level, title or "Plan and key", blocks)


def _side_view(dungeon: Dungeon) -> list[Block]:
    caption = f"Side view of {dungeon.name}: the ways between floors, not to scale"
    picture = Picture(side_file(dungeon), caption, 5 * len(dungeon.floors), underground=True)
    return [picture] if len(dungeon.floors) > 1 else []


def _plan(dungeon: Dungeon, floor: int) -> Picture:
    rooms = [room for room in dungeon.rooms if room.floor == floor]
    _, rows = box_of(square for room in rooms for square in room.outline.squares).size
    caption = f"Plan of {dungeon.name}, floor {floor}"
    return Picture(floor_file(dungeon, floor), caption, rows, underground=True)
