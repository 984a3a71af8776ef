"""What a reader must be able to trust in a guide: its links, and its travel times."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import astuple

from hexgen.guide.book import write_book
from hexgen.guide.tree import Link, Paragraph, Section, sections
from hexgen.rules.exploration import HEXES_PER_SHIFT
from hexgen.rules.journeys import WALKING, Journeys
from hexgen.world.index import Index, spans_in
from hexgen.world.keyed import Encounter, Monster
from hexgen.world.model import World
from hexgen.world.text import Way

_TRIMMINGS = re.compile(r"^the late | \([0-9]+\)$")
_FURTHEST = 8  # shifts, beyond which a journey is not walked to check it


def check_guide(world: World) -> Iterator[str]:
    index = Index(world)
    yield from _links(index)
    yield from _ways(index)


def _links(index: Index) -> Iterator[str]:
    """A link that is a name lands on an entry that has the name in it, with or without "the"."""
    written = {part.id: part for part in sections(write_book(index.world, "nsx").chapters)}
    names = {t.name.casefold() for t in index.named.values() if not isinstance(t, Monster)}

    @cache
    def words_in(section: str) -> str:
        runs = _runs(written[section]) if section in written else ()
        return "".join(run.words if isinstance(run, Link) else run for run in runs).casefold()

    for section in written.values():
        own = [block for block in section.blocks if not isinstance(block, Section)]
        for link in (run for run in _runs(own) if isinstance(run, Link)):
            name = _TRIMMINGS.sub("", link.words.casefold())
            if name in names and name.removeprefix("the ") not in words_in(link.to):
                yield f"{section.id} links {link.words} to {link.to}, which never names it"


def _runs(part: object) -> Iterator[str | Link]:
    if isinstance(part, Paragraph) and part.role == "mentions":
        return
    if isinstance(part, str | Link):
        yield part
    elif isinstance(part, list | tuple | Struct) and not isinstance(part, Encounter):
        for inner in astuple(part) if isinstance(part, Struct) else part:
            yield from _runs(inner)


def _ways(index: Index) -> Iterator[str]:
    """Each time that is given is the number of shifts that `go` takes."""
    world, journeys = index.world, Journeys(index)
    paces = {pace: HEXES_PER_SHIFT[pace] for pace in WALKING}
    told = spans_in((world.hooks, world.settlements, [place.sites for place in world.hexes]))
    for way in dict.fromkeys(span for span in told if isinstance(span, Way) and span.timed):
        shifts = journeys.shifts(way.origin, way.to)
        if shifts <= _FURTHEST and journeys.walkable(way.origin, way.to):
            walked = len(journeys.towards(way.origin, way.to, paces))
            if walked != shifts:
                yield f"{way.origin} to {way.to} is told as {shifts} shifts, and takes {walked}"
