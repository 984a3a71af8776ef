"""The chapter on what the world is about. All of it is for the referee alone."""

from hexgen.guide.entries.calendar import plans
from hexgen.guide.entries.keyed import aside, details, joined, labelled, paragraph
from hexgen.guide.homes import hex_entry
from hexgen.guide.tree import Block, Paragraph, Point, Points, Section, Strong
from hexgen.guide.voice import Sources, Voice
from hexgen.world.premise import Ending, Premise
from hexgen.world.text import Text, capitalised, in_words


def premise_section(sources: Sources, premise: Premise) -> Section:
    voice = sources.voice(premise.id)
    endings = [_ending(voice, ending) for ending in premise.endings]
    blocks: list[Block] = [
        *_whereabouts(voice, premise),
        *paragraph(voice, premise.seen),
        Paragraph(labelled("the truth", voice.say(premise.truth))),
        *details(voice, premise),
        *plans(voice, premise),
    ]
    if endings:
        blocks += [Paragraph([Strong(["Ways to end it"])]), Points(endings)]
    spots = [hex_entry(premise.source)]
    return Section(premise.id, "topic", 3, capitalised(premise.name), blocks, {}, spots)


def _whereabouts(voice: Voice, premise: Premise) -> list[Block]:
    index = voice.sources.index
    dug = [d for at in (premise.outpost, premise.source) for d in index.dungeons_at.get(at, ())]
    dungeons = joined([[voice.place(dungeon.id)] for dungeon in dug])
    return aside(
        ["Source: ", voice.place(premise.landmark)],
        f"Strong within {_hexes(premise.strong)} of it, and faint beyond {_hexes(premise.middle)}"
        if premise.strong
        else "",
        ["Dungeons: ", *dungeons] if dug else "",
    )


def _hexes(count: int) -> str:
    return f"{in_words(count)} hex{'es' * (count != 1)}"


def _ending(voice: Voice, ending: Ending) -> Point:
    parts: dict[str, Text] = {ending.name: ending.how, "price": ending.price, "after": ending.after}
    return Point(joined([labelled(k, voice.say(text)) for k, text in parts.items() if text], " "))
