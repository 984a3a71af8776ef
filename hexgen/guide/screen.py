"""The referee's screen: the rules on one side of a sheet, and a sandbox's affairs on the other."""

from collections.abc import Iterable, Sequence

from hexgen.guide.entries.keyed import plain_table
from hexgen.guide.entries.opening import rules_sheet
from hexgen.guide.entries.settlements import rumours
from hexgen.guide.tree import Block, Link, Paragraph, Phrase, Section, Strong, Table
from hexgen.guide.voice import Sources, Voice
from hexgen.world.grid import distance
from hexgen.world.index import hex_of, references
from hexgen.world.keyed import Named
from hexgen.world.land import Settlement
from hexgen.world.text import Ref, Text, capitalised

_MOST_ROWS, _MOST_REGIONS = 8, 15  # of each table, so that a large world's fit the side too
_OVERLAND = ("By shift", "Overland", "Distance")  # the titles of what a lone dungeon does not need


def dice_table(sources: Sources) -> Table:
    """The exploration roll, reaction and distance."""
    table = next(part.table for part in sources.system.procedure if part.table)
    columns = [column for column in zip(*table, strict=True) if _needed(sources, column[0])]
    head, *rows = zip(*columns, strict=True)
    return Table(list(head), [[[cell] for cell in row] for row in rows])


def rules_panels(sources: Sources, meetings: Sequence[Block]) -> list[Section]:
    rules = rules_sheet(sources)
    procedure = [
        _panel(part.title, [Paragraph([words]) for words in part.paragraphs])
        for part in sources.system.procedure
        if _needed(sources, part.title)
    ]
    encounters = [_panel("Encounters", list(meetings))] if meetings else []
    return [*encounters, *procedure, _panel(rules.title, rules.blocks)]


def world_panels(sources: Sources) -> list[Section]:
    """What is due soonest, and what lies nearest to home."""
    world, voice = sources.world, sources.voice("screen")

    def away(hexes: Iterable[str]) -> int:
        return min(distance(hex_of(world.home), at) for at in hexes) if world.home else 0

    def link(thing: str) -> Phrase:
        return voice.say([Ref(thing, "name")])

    def keyed(town: Settlement) -> Phrase:
        return [Link(town.name, town.id)] if town.buildings else link(town.id)

    factions = [faction for faction in world.factions if not faction.cleared]
    towns = sorted(world.settlements, key=lambda town: away([town.hex]))
    dungeons = sorted(world.dungeons, key=lambda dungeon: away([dungeon.hex]))
    regions = sorted(world.regions, key=lambda region: away(region.hexes))
    tables: dict[str, tuple[list[str], list[list[Phrase]]]] = {
        "If the party does nothing": (["Day", "What happens"], _deeds(voice)[:_MOST_ROWS]),
        "Factions": (
            ["Faction", "Leader", "Seat"],
            [[link(f.id), [f.leader.name], [hex_of(f.seat)]] for f in factions[:_MOST_ROWS]],
        ),
        "Settlements": (
            ["Hex", "Settlement", "Size", "Ruler"],
            [
                [[t.hex], keyed(t), [capitalised(t.size)], [t.ruler.name]]
                for t in towns[:_MOST_ROWS]
            ],
        ),
        "Dungeons": (
            ["Hex", "Dungeon", "Level", "Rooms"],
            [
                [[d.hex], link(d.id), [str(d.level)], [str(len(d.rooms))]]
                for d in dungeons[:_MOST_ROWS]
            ],
        ),
        "Encounters and weather": (
            ["Region", "Mostly"],
            [
                [link(r.id), [sources.index.terrains[r.terrain].name]]
                for r in regions[:_MOST_REGIONS]
            ],
        ),
    }
    panels = [
        _panel(title, plain_table(head, rows)) for title, (head, rows) in tables.items() if rows
    ]
    heard = [(town, rumours(voice, town)) for town in towns if town.id == world.home]
    return panels + [_panel(f"Heard in {town.name}", table) for town, table in heard if table]


def _panel(title: str, blocks: list[Block]) -> Section:
    return Section("screen", "topic", 3, title, blocks)


def _needed(sources: Sources, title: str) -> bool:
    return not (sources.world.is_dungeon and title.rstrip("†") in _OVERLAND)


def _deeds(voice: Voice) -> list[list[Phrase]]:
    world = voice.sources.world
    planners = [entry for entry in (*world.premises, *world.factions) if not entry.cleared]
    due = [(step, entry) for entry in planners for step in entry.steps if not step.state]

    def doer(entry: Named, deed: Text) -> Phrase:
        named = entry.id in references(deed)
        return [] if named else [Strong([capitalised(entry.name), ": "])]

    return [
        [[str(step.day)], [*doer(entry, step.deed), *voice.say(step.deed)]]
        for step, entry in sorted(due, key=lambda pair: pair[0].day)
    ]
