"""What is left of a site, trouble, thread or premise once it is settled."""

from msgspec.structs import replace

from hexgen.play.moving.altered import Altered
from hexgen.play.moving.changes import Settled
from hexgen.play.moving.retiring import hush, retire
from hexgen.world.campaign import Thread
from hexgen.world.index import entries, references, spans_in
from hexgen.world.keyed import Keyed, Line, Rumour
from hexgen.world.land import Settlement, Site
from hexgen.world.premise import Premise
from hexgen.world.text import Due, Ref


def settle(altered: Altered, entry: Keyed, settled: Settled) -> None:
    matter = next((one for one in entry.matters if one.id == settled.matter), None)
    if matter and not settled.now:
        matter.lapse = None
        return
    source = matter.entry if matter else ""
    if isinstance(entry, Settlement) and not matter:
        source = next((line.entry for line in entry.lines if line.kind == "trouble"), "none")
    now = Line(kind="now", day=settled.day, text=settled.now)
    if isinstance(entry, Premise):
        _end_premise(altered, entry, now)
    elif isinstance(entry, Thread):
        _end_thread(altered, entry, now)
    elif source in ("", entry.entry) and isinstance(entry, Site):
        _replace_site(altered, entry, now)
    else:
        told = [line for line in entry.lines if source and line.entry == source]
        now.of, now.at = (told[0].of, told[0].at) if told else ("", "")
        entry.lines = [*(line for line in entry.lines if line not in told), now]
        altered.world.hooks = [h for h in altered.world.hooks if h not in [t.text for t in told]]
    for closed in [matter] if matter else entry.matters * (not source):
        closed.outcomes, closed.lapse, closed.promises = [], None, []
        hush(altered, lambda part, found=closed.id: _is_due(part, found))  # type: ignore[misc]
    altered.touch(entry, settled.day)


def _replace_site(altered: Altered, site: Site, now: Line) -> None:
    """A lair keeps its creatures and their hoard, until it is cleared or looted."""
    lair = site.kind.endswith("lair")
    kept = [n for n in site.lines if n.kind in ("news", "hoard") or (lair and n.entry)]
    site.seen = site.seen if site.kind == "landmark" else []
    site.lines, site.talk = [*kept, now], None
    named = set(references(now))
    site.groups = [g for g in site.groups if g.monster in named or (lair and g is site.occupants)]
    hush(altered, lambda part: isinstance(part, Rumour) and part.about == site.id)


def _end_thread(altered: Altered, thread: Thread, now: Line) -> None:
    told, talk = [], {rumour.gist for rumour in thread.talk}
    for end in map(altered.index.named.get, thread.ends):
        if isinstance(end, Keyed):
            told += [line.text for line in end.lines if line.of == thread.id]
            at = next((line.at for line in end.lines if line.of == thread.id), "")
            end.lines = [line for line in end.lines if line.of != thread.id]
            end.lines.append(replace(now, of=thread.id, at=at))
            if isinstance(end, Site) and end.kind == "thread":
                end.seen, end.groups = [], []
            altered.touch(end, now.day)
    thread.summary, thread.talk, thread.lines = [], [], [now]
    hush(altered, lambda part: part.gist in talk if isinstance(part, Rumour) else part in told)


def _end_premise(altered: Altered, premise: Premise, now: Line) -> None:
    """Its pieces are known by their ids, which start with its own."""
    stem, talk = f"/{premise.entry.partition('/')[2]}-", {rumour.gist for rumour in premise.talk}
    cast = {premise.id, premise.landmark, *(person.id for person in premise.people)}
    for entry in entries(altered.world):
        whole = isinstance(entry, Site | Thread) and (stem in entry.entry or entry.id in cast)

        def is_its(part: object, whole: bool = whole) -> bool:
            return whole or (isinstance(part, Line) and stem in part.entry)

        if whole or any(map(is_its, entry.lines)):
            retire(altered, entry, is_its, now.day)
            if whole and isinstance(entry, Site):
                entry.lines.append(replace(now, text=[Ref(premise.id), " has ended. ", *now.text]))
    for step in premise.steps:
        step.state = step.state or "stopped"
    premise.endings, premise.talk, premise.cleared = [], [], now.day
    premise.lines.append(now)
    hush(
        altered,
        lambda p: p.gist in talk if isinstance(p, Rumour) else bool(cast & set(references(p))),
    )
    hush(altered, lambda part: isinstance(part, Line) and stem in part.entry)


def _is_due(part: object, matter: str) -> bool:
    return any(isinstance(span, Due) and span.matter == matter for span in spans_in(part))
