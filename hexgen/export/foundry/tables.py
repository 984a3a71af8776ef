"""Roll tables: encounters, weather, rumours, and a settlement's other tables."""

from collections.abc import Iterator
from typing import NamedTuple

from hexgen.export.foundry.documents import STATS, Document, Documents
from hexgen.export.foundry.markup import Markup
from hexgen.export.foundry.pages import Page, Pages
from hexgen.guide.entries.keyed import labelled
from hexgen.guide.tree import Phrase, Table, words_of
from hexgen.guide.voice import Sources
from hexgen.world.calendar import weather_in
from hexgen.world.land import Region

_WEATHER = "Weather"


class Rollable(NamedTuple):
    """`under` is the guide's table that it comes from, and `rows` hold each roll's paragraphs."""

    key: str
    topic: str
    place: str
    formula: str
    rows: dict[int, list[Phrase]]
    under: Table
    season: str = ""

    @property
    def name(self) -> str:
        return f"{self.topic}: {self.place}" + f", {self.season}" * bool(self.season)


def rollables(pages: Pages, sources: Sources) -> dict[str, list[Rollable]]:
    """By the section whose tables they are."""
    return {
        found: [
            rollable
            for block in page.section.blocks
            if isinstance(block, Table)
            for rollable in _of_table(block, page, sources)
        ]
        for found, page in pages.all.items()
        if page.section.kind in ("region", "floor", "settlement", "hex")
    }


def roll_table(rollable: Rollable, documents: Documents, markup: Markup) -> Document:
    """whisper.js knows the module's tables by their flag."""
    return documents.new("RollTable", rollable.key, rollable.name, rollable.topic) | {
        "formula": rollable.formula,
        "replacement": True,
        "flags": {documents.module: {"whispered": True}},
        "results": [
            {
                "_id": documents.id(rollable.key, roll),
                "type": "text",
                "description": "".join(f"<p>{markup.phrase(line)}</p>" for line in lines),
                "range": [roll, roll],
                "_stats": STATS,
            }
            for roll, lines in rollable.rows.items()
        ],
    }


def _of_table(table: Table, page: Page, sources: Sources) -> Iterator[Rollable]:
    section, (_, first, *others) = page.section, table.head
    rolls = [words_of(row[0]) for row in table.rows]
    if len(rolls) < 2 or not all(map(str.isdecimal, rolls)):
        return
    rows = {
        int(roll): [what, *(labelled(h, c) for h, c in zip(others, more, strict=True) if c)]
        for roll, (_, what, *more) in zip(rolls, table.rows, strict=True)
    }
    topic = "Encounters" if table.dice else "Rumours" if first == "Rumour" else first
    place = section.title
    if section.kind == "floor":
        numbered = place.startswith("Floor")
        place = page.entry.name + f", {place.lower()}" * numbered
    formula = str(table.dice or f"1d{len(rows)}")
    rollable = Rollable(f"{section.id}/{topic}", topic, place, formula, rows, table)
    if topic == _WEATHER and sources.world.seasons:
        yield from _by_season(rollable, sources.index.regions[section.id], sources)
    else:
        yield rollable


def _by_season(usual: Rollable, region: Region, sources: Sources) -> Iterator[Rollable]:
    voice = sources.voice(region.id)
    for number, season in enumerate(sources.world.seasons):
        weather = weather_in(season, region.weather)
        yield usual._replace(
            key=f"{usual.key}/{number}",
            formula=f"1d{len(weather)}",
            rows={roll: [voice.say(text)] for roll, text in enumerate(weather, 1)},
            season=season.name,
        )
