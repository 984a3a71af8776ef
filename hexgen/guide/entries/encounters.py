"""Encounter tables, with the figures of all who are on them."""

from hexgen.chance.dice import read_dice
from hexgen.guide.entries.figures import Figures
from hexgen.guide.homes import table_of
from hexgen.guide.tree import Block, Meeting, Phrase, Table
from hexgen.guide.voice import Voice
from hexgen.rules.threat import Threat, party_threat, threat_words
from hexgen.world.campaign import Party
from hexgen.world.keyed import Encounter
from hexgen.world.text import Ref, Text

_HEAD = ["Who", "Doing", "First clue", "Second clue", "From"]


def encounter_table(voice: Voice, die: str, rows: list[Encounter]) -> list[Block]:
    if not rows:
        return []
    monsters, figures = voice.sources.index.monsters, Figures()
    silent = [row for row in rows if not voice.sources.index.stirs(row)]
    said = [_silenced(voice, row) if row in silent else cells(voice, row) for row in rows]
    table = Table([die, *_HEAD], said, table_of(voice.section), read_dice(die))
    if not any(row.source for row in rows):
        table.head, table.rows = table.head[:-1], [row[:-1] for row in table.rows]
    met = dict.fromkeys(row.who for row in rows if row.who in monsters and row not in silent)
    lines = {who: figures.kind(voice, monsters[who]) for who in met}
    for who, line in lines.items():
        line.id = line.id or f"{table.id}/{who}"
    for row, (_, name, doing, *clues, source) in zip(rows, said, strict=True):
        if row in silent:
            continue
        hit_dice = voice.sources.system.hit_dice(monsters[row.who]) if row.who in lines else None
        stats = lines[row.who].id if hit_dice else row.who
        table.meetings.append(Meeting(row, name, doing, [*clues, doing], source, hit_dice, stats))
    return [table, *lines.values()]


def cells(voice: Voice, row: Encounter) -> list[Phrase]:
    source = voice.say([Ref(row.source)]) if row.source else []
    texts = (row.doing, *row.clues)
    since = [f", since day {row.day}"] if row.day else []
    return [[str(row.roll)], [*who(voice, row), *since], *map(voice.say, texts), source]


def _silenced(voice: Voice, row: Encounter) -> list[Phrase]:
    return [
        [str(row.roll)],
        ["Nothing"],
        ["They have been cleared"],
        [],
        [],
        voice.say([Ref(row.source)]),
    ]


def who(voice: Voice, row: Encounter) -> Phrase:
    sources = voice.sources
    monster = sources.index.monsters.get(row.who)
    if monster is None:
        return voice.say([Ref(row.who), f" ({rivals_threat(voice, sources.parties[row.who])})"])
    number = read_dice(row.number)
    name: Text = [f"{number} ", Ref(row.who, "many")] if number.most > 1 else [Ref(row.who, "a")]
    return voice.say([*name, f" ({threat_words(monster, number, sources.world.recipe.level)})"])


def rivals_threat(voice: Voice, party: Party) -> Threat:
    return party_threat(party.adventurers, voice.sources.world.recipe.level)
