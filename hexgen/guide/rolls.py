"""All that the offline page needs to make the exploration roll, for JSON: see web/procedure.js.

The page remembers a find or a clue by its mark, which changes on a reroll and not on a rename.
"""

from hashlib import sha256
from typing import Any

from hexgen.chance.dice import read_dice
from hexgen.guide.homes import hex_entry
from hexgen.guide.tree import (
    Book,
    Link,
    Meeting,
    Phrase,
    Roll,
    Section,
    Strong,
    Table,
    anchor,
    sections,
    words_of,
)
from hexgen.rules import exploration
from hexgen.rules.systems import system
from hexgen.world.index import Index, owner_of
from hexgen.world.keyed import Keyed, Named


def rolls(book: Book, index: Index) -> dict[str, Any]:
    blocks = [(section, block) for section in sections(book.chapters) for block in section.blocks]
    tables = {block.id: block for _, block in blocks if isinstance(block, Table)}
    return exploration.as_data() | {
        "world": sha256(index.world.recipe.as_json().encode()).hexdigest()[:16],
        "reaction": system(book.rules).reaction_odds,
        "places": {
            anchor(section.id): _place(index, section, block, tables)
            for section, block in blocks
            if isinstance(block, Roll)
        },
        "tables": {
            anchor(block.id): _table(index, section, block)
            for section, block in blocks
            if isinstance(block, Table) and block.meetings
        },
    }


def _place(index: Index, section: Section, roll: Roll, tables: dict[str, Table]) -> dict[str, Any]:
    """A region has no `points`: which are left depends on the hex."""
    place: dict[str, Any] = {
        "ground": "underground" if roll.underground else "overland",
        "table": anchor(roll.table),
    }
    if roll.streets:
        streets = map(tables.__getitem__, roll.streets)
        place["streets"] = [(one.head[1], [_spans(row[1]) for row in one.rows]) for one in streets]
    points = [(anchor(point), _mark(index.named[point])) for point in roll.reveals]
    return place if section.kind == "region" else {**place, "points": points}


def _table(index: Index, section: Section, table: Table) -> dict[str, Any]:
    """Its `trail` is the places at which its clues hold."""
    region = index.regions.get(section.id)
    hexes = exploration.trail(index.world.grid, region.hexes) if region else []
    dungeon = None if region else index.named[owner_of(section.id)]
    title = f"{dungeon.name} ({section.title.lower()})" if dungeon else section.title
    dealt = _mark(dungeon) if dungeon else ""
    return {
        "title": title,
        "dice": table.dice,
        "trail": [anchor(place) for place in (section.id, *map(hex_entry, hexes))],
        "rows": {str(one.row.roll): _row(dealt, one) for one in table.meetings},
    }


def _row(dealt: str, meeting: Meeting) -> dict[str, Any]:
    """A clue holds while the same creatures have the row, and their dungeon is not rerolled."""
    row = meeting.row
    return {
        "mark": row.who + dealt,
        "who": _spans(meeting.who),
        "doing": _spans(meeting.doing),
        "signs": [_spans(sign) for sign in meeting.signs],
        "source": _spans(meeting.source),
        "number": read_dice(row.number),
        "hit_dice": meeting.hit_dice,
        "figures": anchor(meeting.figures),
    }


def _mark(thing: Named) -> str:
    revision = thing.revision if isinstance(thing, Keyed) else 0
    return f"{thing.id}@{revision}"


def _spans(phrase: Phrase) -> list[object]:
    return [
        {"words": run.words, "to": anchor(run.part or run.to)}
        if isinstance(run, Link)
        else {"strong": _spans(run.phrase)}
        if isinstance(run, Strong)
        else words_of([run])
        for run in phrase
    ]
