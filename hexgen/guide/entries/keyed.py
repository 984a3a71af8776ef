"""The parts that every entry shares: what is seen, the referee's points, stat lines and notes."""

from collections.abc import Iterator, Sequence

from hexgen.guide.entries.figures import Figures
from hexgen.guide.tree import Block, Paragraph, ParagraphRole, Phrase, Point, Points, Strong, Table
from hexgen.guide.voice import Voice
from hexgen.rules.systems import Award
from hexgen.world.campaign import Faction
from hexgen.world.index import kind_of
from hexgen.world.keyed import Item, Keyed, Line
from hexgen.world.land import Settlement
from hexgen.world.premise import Premise
from hexgen.world.text import Ref, Spell, Text, capitalised


def paragraph(voice: Voice, text: Text, role: ParagraphRole = "plain") -> list[Block]:
    return [Paragraph(voice.say(text), role)] if text else []


def labelled(label: str, phrase: Phrase) -> Phrase:
    return [Strong([f"{capitalised(label)}:"]), " ", *phrase]


def joined(phrases: list[Phrase], between: str = ", ") -> Phrase:
    return [run for phrase in phrases for run in (between, *phrase)][1:]


def aside(*sentences: Phrase | str) -> list[Block]:
    """A line of bookkeeping. Sentences come without full stops, and empty ones are left out."""
    phrases: list[Phrase] = [[s] if isinstance(s, str) else s for s in sentences if s]
    return [Paragraph([*joined(phrases, ". "), "."], "aside")] if phrases else []


def award(voice: Voice, deed: Award) -> str:
    return voice.sources.system.award(deed)


def plain_table(head: list[str], rows: list[list[Phrase]]) -> list[Block]:
    return [Table(head, rows)] if rows else []


def details(voice: Voice, entry: Keyed, figures: Figures | None = None) -> list[Block]:
    """All of an entry but what is seen."""
    figures = figures or Figures()
    leaders = [f.leader for f in voice.sources.seated.get(entry.id, ()) if not f.cleared]
    return [
        *bullets(
            voice,
            [*_with_lapses(entry), *promised(voice, entry)],
            () if entry.looted else entry.items,
        ),
        *aside(*changes(voice, entry)),
        *(figures.group(voice, group) for group in entry.groups),
        *figures.adventurers(voice, entry.people + leaders),
        *notes(voice, entry.id),
    ]


def changes(voice: Voice, entry: Keyed) -> Iterator[Phrase | str]:
    """What play has done to it, with the dates."""
    undated = not voice.sources.world.is_sandbox and voice.sources.world.today <= 1
    broken = (
        "Broken"
        if isinstance(entry, Faction)
        else "Ended"
        if isinstance(entry, Premise)
        else "Cleared"
    )
    for deed, day in ((broken, entry.cleared), ("Looted", entry.looted)):
        yield "" if not day else deed if undated else f"{deed} on day {day}"
    for person in entry.people:
        yield (
            f"{person.name} died{'' if undated else f' on day {person.died}'}"
            if person.died
            else ""
        )
    if isinstance(entry, Settlement):
        yield capitalised(entry.fate) if entry.ruined else ""
        yield voice.say(["Held by ", Ref(entry.holder)]) if entry.holder else ""
        yield f"Prices are doubled until day {entry.dear_until}" if entry.dear_until else ""
        yield from (
            f"The road to {shut.to} is closed until day {shut.until}" for shut in entry.closures
        )
        turned = entry.talked and not entry.ruined
        yield f"Rumours and hirelings are as on day {entry.talked}" if turned else ""


def _with_lapses(entry: Keyed) -> list[Line]:
    """What a deadline will bring follows the line that tells of it, or else all the lines."""
    lines = list(entry.lines)
    for matter in entry.matters:
        if matter.lapse:
            told = [at for at, line in enumerate(lines, 1) if line.entry == matter.entry != ""]
            label = (
                f"if nothing is done by day {matter.due}" if matter.due else "if nothing is done"
            )
            lines.insert(max(told, default=len(lines)), Line(label=label, text=matter.lapse.now))
    return lines


def promised(voice: Voice, place: Keyed) -> list[Line]:
    """What other entries say is here, each followed by where that is said."""
    lines = []
    for by, promise in voice.sources.promises.get(place.id, ()):
        see: Text = [] if by.id == promise.at else [" See ", Ref(by.id), "."]
        lines.append(Line(text=[*promise.text, *see]))
    return lines


def bullets(voice: Voice, lines: list[Line], items: Sequence[Item] = ()) -> list[Block]:
    points = [*(_line(voice, line) for line in lines), *(_item(voice, item) for item in items)]
    points += _spells(voice, [*(line.text for line in lines), *(item.text for item in items)])
    return [Points(points)] if points else []


def _spells(voice: Voice, texts: list[Text]) -> list[Point]:
    """What each spell that they name does."""
    named = (span for text in texts for span in text if isinstance(span, Spell))
    return [
        Point(labelled(f"{name} ({rank})", [effect]))
        for name, rank, effect in dict.fromkeys(map(voice.sources.system.spell, named))
        if effect
    ]


def notes(voice: Voice, owner: str) -> list[Block]:
    """The referee's own words, exactly as typed."""
    return [
        Paragraph(labelled("note", [note]), "note") for note in voice.sources.notes.get(owner, ())
    ]


def _line(voice: Voice, line: Line) -> Point:
    if line.day or line.until:
        return _dated(voice, line)
    if not line.label:
        return Point(voice.say(line.text))
    if kind_of(line.of) == "thread":
        return Point([Strong([*voice.say([Ref(line.of)]), ":"]), " ", *voice.say(line.text)])
    if line.kind in ("sign", "seat"):
        return Point([Strong([line.label]), " ", *voice.say(line.text, opening=False)])
    return Point(labelled(line.label, voice.say(line.text)))


def _dated(voice: Voice, line: Line) -> Point:
    """News is of one day. Anything else has been so since a day, or was so until one."""
    if line.until:
        when = f"until day {line.until}"
    else:
        when = f"day {line.day}" if line.kind == "news" else f"since day {line.day}"
    label = voice.name(Ref(line.of)) if kind_of(line.of) == "thread" else line.label
    return Point(labelled(f"{label}, {when}" if label else when, voice.say(line.text)))


def _item(voice: Voice, item: Item) -> Point:
    worth = voice.sources.system.item(item)
    return Point(labelled(item.name, [*voice.say(item.text), *([f" ({worth})"] if worth else [])]))
