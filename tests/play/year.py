"""Plays worlds for a year with random deeds, and reports any fault: python -m tests.play.year 50"""

import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

import hexgen
from hexgen.chance.stream import Stream
from hexgen.play.knowing import KnownWorld, knowledge
from hexgen.play.state import Fact, Place
from hexgen.world.index import entries, references, spans_in
from hexgen.world.land import Settlement, Site
from hexgen.world.player_view import player_view
from hexgen.world.text import Due, Ref
from tests.play.playing import playing, said


def deed(play, stream):
    every = list(entries(play.index.world))
    choices = {
        "kill": [person.id for entry in every for person in entry.people if not person.died],
        "clear": [entry.id for entry in every if entry.groups],
        "loot": [entry.id for entry in every if any(n.kind == "hoard" for n in entry.lines)],
        "go": [town.hex for town in play.index.world.settlements],
        "stop": ["1"],
        "meet": [""],
        "search": [""],
    }
    chiefs = [f.leader for f in play.index.world.factions]
    chiefs += [town.ruler for town in play.index.world.settlements]
    actions = [[f"{verb} {what}" for what in some] for verb, some in choices.items()]
    actions.append([f"kill {chief.id}" for chief in chiefs])
    actions += [[f"resolve {e.id} 1" for e in every if any(m.outcomes for m in e.matters)]] * 2
    return stream.pick(stream.pick([some for some in actions if some]))


def played(number, size="20x15"):
    """The play, what was said to everyone, and the last day on which they were in each hex."""
    stream = Stream("year", number)
    world = hexgen.sandbox(
        f"year {number}",
        size=size,
        climate=stream.pick(("temperate", "temperate", "cold", "arid", "tropical")),
        tone=stream.pick(("mixed", "mixed", "grim", "wondrous", "wry")),
    )
    play, aloud, been = playing(world, seed=number), [], {}
    while play.position.day <= 360:
        for action in (deed(play, stream), deed(play, stream), f"wait {stream.between(3, 25)}"):
            with suppress(hexgen.HexgenError):
                said(play, action)
            aloud += [event for event in play.events if event.audience == "everyone"]
            been[play.position.hex] = play.position.day
    return play, aloud, been


def standing(entry):
    """All that the entry says is so, with the day on which it was written."""
    yield from ((line.day, line.text) for line in entry.lines if not line.until)
    yield from ((0, step) for step in entry.steps if not step.state and not step.answers)
    yield entry.changed, entry.seen
    if isinstance(entry, Settlement):
        yield from ((0, r) for r in entry.rumours if not r.fact[:1] or "on day" not in str(r.fact))


def dead_who_live(world):
    dead = {p.id: p.died for entry in entries(world) for p in entry.people if p.died}
    for entry in entries(world):
        for day, part in standing(entry):
            living = {s.id for s in spans_in(part) if isinstance(s, Ref) and s.form != "name"}
            dated = day and any(n.text is part and n.kind == "news" for n in entry.lines)
            for found in living & dead.keys():
                if day < dead[found] and not dated:
                    yield f"{entry.id} speaks of {found} as alive"


def dead_who_act(play):
    for report in play.present.altered.reports:
        for span in spans_in((report.deed, report.sign)):
            person = play.index.named.get(span.id) if isinstance(span, Ref) else None
            if 0 < getattr(person, "died", 0) < report.day and span.form != "name":
                yield f"{person.id} acts on day {report.day}, in {report.at.id}"


def past_deadlines(world):
    matters = {matter.id: matter for entry in entries(world) for matter in entry.matters}
    parts = [world.hooks, *(part for entry in entries(world) for _, part in standing(entry))]
    for span in spans_in(parts):
        matter = matters[span.matter] if isinstance(span, Due) else None
        if matter and matter.lapse and 0 < matter.due <= world.today:
            yield f"{span.matter} is past, and still to come"


def leaks(play, aloud, been):
    """A hidden point that they have not found is named nowhere, and none of its truth is told."""
    present = play.present
    view = player_view(KnownWorld(present).index(been).world, knowledge(present))
    told = repr(view) + "\n".join(present.plain.text(event.text) for event in aloud)
    named = set(references([event.text for event in aloud]))
    for site in entries(present.world):
        found = Fact("found", Place(site.id, site.revision)) in present.facts
        if isinstance(site, Site) and site.hidden and not found:
            if site.id in named and site.kind != "seat":
                yield f"{site.id} is named to players"
            for line in (line for line in site.lines if line.kind in ("truth", "secret")):
                if any(isinstance(s, str) and len(s) > 50 and s in told for s in line.text):
                    yield f"the {line.kind} of {site.id} is told to players"


def faults(number, size="20x15"):
    try:
        play, aloud, been = played(number, size)
        world = play.present.world
        found = [*hexgen.check(world), *dead_who_live(world), *dead_who_act(play)]
        found += [*past_deadlines(world), *leaks(play, aloud, been)]
    except Exception:
        found = [traceback.format_exc()]
    return [f"year {number}: {fault}" for fault in found]


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(faults, range(int(sys.argv[1]))))
    print("\n".join(fault for found in results for fault in found))
    print(f"{sum(map(bool, results))} of {len(results)} worlds have a fault")
    sys.exit(any(results))
