"""The chapter of people: where each one is, and all that is said of them anywhere."""

from msgspec.structs import replace

from hexgen.guide.entries.keyed import aside, joined
from hexgen.guide.homes import person_entry
from hexgen.guide.tree import Block, Link, Phrase, Point, Points, Section, Strong, words_of
from hexgen.guide.voice import Sources, Voice
from hexgen.world.dungeon import Room
from hexgen.world.index import hex_of, owner_of
from hexgen.world.keyed import Line, Person
from hexgen.world.people import said_of
from hexgen.world.text import Ref, Text, bold, capitalised, listed
from hexgen.world.town import Building


class _Quoting(Voice):
    """Repeats what is linked where it stands, so it links nothing and is no mention."""

    def link(self, thing: str, words: str) -> str | Link:
        return words


def people_sections(sources: Sources) -> list[Block]:
    """In the order of their names."""
    people = [thing for thing in sources.index.named.values() if isinstance(thing, Person)]
    people.sort(key=lambda person: person.name.casefold())
    return [_person(sources, person) for person in people]


def _person(sources: Sources, person: Person) -> Section:
    section = person_entry(person.id)
    voice, quoting = sources.voice(section), _Quoting(sources, section, "")
    home, owner = sources.homes[person.id].section, sources.index.owner(person.id)
    assert owner
    place = home if isinstance(sources.index.named.get(home), Building) else owner.id
    said: dict[str, list[Phrase]] = {place: []}
    for quotation in sources.quotations[person.id]:
        words = words_of(quoting.say(said_of(sources.index, person.id, quotation.text))).strip()
        told, whole = said.setdefault(quotation.place, []), f"{quotation.when}{words}"
        told += [[whole]] if [whole] not in told and words != f"{person.name}." else []
    points = [
        Point(
            [*([*_place(voice, other, place), ": "] if other != place else []), *joined(told, " ")]
        )
        for other, told in said.items()
        if told
    ]
    blocks = aside(_fate(person), capitalised(person.job), _place(voice, place))
    blocks += [Points(points)] if points else []
    return Section(section, "person", 3, capitalised(person.name), blocks)


def _fate(person: Person) -> Phrase:
    if person.died:
        return [Strong([f"Dead, since day {person.died}"])]
    return [Strong([f"Gone, since day {person.left}"])] if person.left else []


def _place(voice: Voice, place: str, own: str = "") -> Phrase:
    """A building is given with its settlement, unless their `own` place is there too."""
    if not isinstance(voice.sources.index.named.get(place), Building):
        found = voice.place(place)
        return [
            replace(found, words=capitalised(found.words)) if isinstance(found, Link) else found
        ]
    link = voice.link(place, capitalised(voice.name(Ref(place, "name"))))
    town = owner_of(place)
    return [link] if owner_of(own) == town else [link, f", {voice.name(Ref(town))}"]


def with_secrets(sources: Sources, line: Line) -> Line:
    """A townsperson's own line, followed by the places outside that hold a secret of theirs."""
    town = f"hex:{hex_of(line.of)}/settlement"
    quotations = sources.quotations.get(line.of, [])
    places = dict.fromkeys(q.place for q in quotations if q.secret and not q.place.startswith(town))
    if not places:
        return line
    see = listed(_pointer(sources, place) for place in places)
    return replace(line, text=[*line.text, " ", *bold(["Secret elsewhere:"]), " see ", *see, "."])


def _pointer(sources: Sources, place: str) -> Text:
    in_dungeon = isinstance(sources.index.named[place], Room)
    return [Ref(place), " of ", Ref(owner_of(place))] if in_dungeon else [Ref(place)]
