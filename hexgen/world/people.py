"""All that a world says of each person, wherever it says it."""

from collections.abc import Iterator
from typing import NamedTuple

from hexgen.world.campaign import Thread
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.index import Index, entries
from hexgen.world.keyed import Keyed, Person
from hexgen.world.land import Region, Settlement, Site
from hexgen.world.premise import Premise
from hexgen.world.sentences import sentences
from hexgen.world.text import Bold, Ref, Text
from hexgen.world.town import Building


class Passage(NamedTuple):
    """A text that names someone, and the id of the entry where it is met."""

    place: str
    text: Text
    secret: bool = False


def passages_by_person(index: Index) -> dict[str, list[Passage]]:
    """Everyone who is named in the world has a list, even if it is empty."""
    found: dict[str, list[Passage]] = {
        thing.id: [] for thing in index.named.values() if isinstance(thing, Person)
    }
    for entry in entries(index.world):
        for passage in _passages(entry):
            for span in passage[1]:
                if type(span) is Ref and span.id in found:
                    about = found[span.id]
                    if not about or about[-1].text is not passage[1]:
                        about.append(Passage(*passage))
    return found


def _passages(entry: Keyed) -> Iterator[tuple[str, Text, bool]]:
    """What is so. Plans and outcomes, which may never come about, are left out."""
    hidden = isinstance(entry, Room | Thread) or (isinstance(entry, Site) and entry.hidden)
    yield entry.id, entry.seen, hidden
    for line in entry.lines:
        labelled = isinstance(entry, Building) and not line.of
        text = [f"{line.label}: ", *line.text] if labelled else line.text
        if not line.until:
            yield line.at or entry.id, text, hidden or line.kind in ("truth", "secret")
    others = [item.text for item in entry.items]
    if isinstance(entry, Settlement):
        others += [rumour.fact for rumour in entry.rumours]
    elif isinstance(entry, Thread):
        others.append(entry.summary)
    elif isinstance(entry, Premise):
        yield entry.id, entry.truth, True
    elif isinstance(entry, Region):
        others += [row.doing for row in entry.encounters]
    elif isinstance(entry, Dungeon):
        others += [row.doing for floor in entry.floors for row in floor.encounters]
    yield from ((entry.id, text, hidden) for text in others)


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
