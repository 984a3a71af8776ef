"""All that a world says of each person, wherever it says it."""

from collections.abc import Iterator
from typing import NamedTuple

from hexgen.world.campaign import Thread
from hexgen.world.dungeon import Dungeon, Room, Wing
from hexgen.world.index import Index, entries
from hexgen.world.keyed import Keyed, Line, Person
from hexgen.world.land import Region, Settlement, Site
from hexgen.world.premise import Premise
from hexgen.world.sentences import sentences
from hexgen.world.text import Bold, Ref, Text
from hexgen.world.town import Building


class Quotation(NamedTuple):
    """A text that names someone, and the id of the entry where it is met. `when` goes before what
    is not so today."""

    place: str
    text: Text
    secret: bool = False
    when: str = ""


def quotations_by_person(index: Index) -> dict[str, list[Quotation]]:
    """Everyone who is named in the world has a list, even if it is empty."""
    found: dict[str, list[Quotation]] = {
        thing.id: [] for thing in index.named.values() if isinstance(thing, Person)
    }
    for entry in entries(index.world):
        for quotation in _quotations(entry):
            for span in quotation.text:
                if type(span) is Ref and span.id in found:
                    about = found[span.id]
                    if not about or about[-1] is not quotation:
                        about.append(quotation)
    return found


def _quotations(entry: Keyed) -> Iterator[Quotation]:
    """Outcomes that hang on the party's choices are left out."""
    hidden = isinstance(entry, Room | Wing | Thread) or (isinstance(entry, Site) and entry.hidden)
    yield Quotation(entry.id, entry.seen, hidden)
    for line in entry.lines:
        labelled = isinstance(entry, Building) and line.label and not line.of
        text = [f"{line.label}: ", *line.text] if labelled else line.text
        secret = not line.until and (hidden or line.kind in ("truth", "secret"))
        yield Quotation(line.at or entry.id, text, secret, _when(line))
    yield from (Quotation(entry.id, text, hidden) for text in _other_texts(entry))
    if isinstance(entry, Premise):
        yield Quotation(entry.id, entry.truth, True)
    for matter in entry.matters:
        yield from (Quotation(promise.place, promise.text, True) for promise in matter.promises)
        if matter.lapse:
            yield Quotation(entry.id, matter.lapse.now, when="If nothing is done: ")
    for step in entry.steps:
        if not step.state:
            yield Quotation(entry.id, step.deed, when=f"Due on day {step.day}: ")


def _when(line: Line) -> str:
    if line.until:
        return f"Until day {line.until}: "
    return f"Day {line.day}: " if line.kind == "news" and line.day else ""


def _other_texts(entry: Keyed) -> Iterator[Text]:
    yield from (item.text for item in entry.items)
    if isinstance(entry, Settlement):
        yield from (rumour.fact for rumour in entry.rumours)
        yield from (row.text for row in entry.street_life)
    elif isinstance(entry, Thread):
        yield entry.summary
    elif isinstance(entry, Region):
        yield from (row.doing for row in entry.encounters)
    elif isinstance(entry, Dungeon):
        yield from (row.doing for floor in entry.floors for row in floor.encounters)
    elif isinstance(entry, Wing):
        yield from (row.doing for row in entry.encounters)


def said_of(index: Index, person: str, text: Text) -> Text:
    """The sentences that name them, and those that follow until one turns to someone else. One
    that does not open with their name has the sentence before it too, for its sense."""
    said: Text = []
    before: Text = []
    theirs = False
    for sentence in sentences([span for span in text if not isinstance(span, Bold)]):
        named = [span.id for span in sentence if isinstance(span, Ref)]
        if any(isinstance(index.named.get(found), Person) for found in named):
            theirs = person in named
        if theirs:
            opens = isinstance(sentence[0], Ref) and sentence[0].id == person
            said += sentence if opens else before + sentence
        before = [] if theirs else sentence
    return said
