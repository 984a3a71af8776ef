"""Where each part of a thread is keyed, and how the party may come to hear of it."""

from hexgen.guide.entries.keyed import joined, labelled
from hexgen.guide.homes import START, hex_entry
from hexgen.guide.tree import Block, Link, Phrase, Point, Points
from hexgen.guide.voice import Voice
from hexgen.world.campaign import Thread
from hexgen.world.index import hex_of, references
from hexgen.world.land import Settlement, Site
from hexgen.world.text import Ref


def ends_and_ways_in(voice: Voice, thread: Thread) -> list[Block]:
    ends = [_end(voice, end) for end in thread.ends]
    parts = {"the thing": ends[:1], "the rivals": ends[1:3], "who will suffer": ends[3:]}
    lists = (parts if thread.contested else {"told in full at": ends}) | {
        "ways in": _ways_in(voice, thread) or [["only by coming upon one of those places"]],
    }
    points = [Point(labelled(k, [*joined(v, "; "), "."])) for k, v in lists.items()]
    return [Points(points)] if thread.ends else []


def _end(voice: Voice, end: str) -> Phrase:
    index = voice.sources.index
    place = index.named[end]
    if not (isinstance(place, Site) and place.hidden):
        return [voice.place(end)]
    hex_id = hex_of(end)
    number = [site.id for site in index.hexes[hex_id].sites if site.hidden].index(end) + 1
    landmark = voice.name(Ref(hex_entry(hex_id), "name"))
    return [voice.place(end), f", hidden point {number} near {landmark}"]


def _ways_in(voice: Voice, thread: Thread) -> list[Phrase]:
    sources = voice.sources
    cast = {person.id for person in thread.people}
    ways: list[Phrase] = [
        [f"thing to do {number} on ", Link("the first page", START)]
        for number, hook in enumerate(sources.world.hooks, 1)
        if not cast.isdisjoint(references(hook))
    ]
    ways += [
        ["asking about in ", voice.place(end)]
        for end in thread.ends
        if isinstance(sources.index.named[end], Settlement)
    ]
    return ways + [
        [f"rumour {number} in ", voice.place(town.id)]
        for talk in thread.talk
        for town, number, rumour in sources.rumours.get(talk.about, ())
        if rumour.gist == talk.gist
    ]
