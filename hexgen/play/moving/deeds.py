"""The referee's commands for a world that moves."""

import re
from collections.abc import Callable
from typing import Any

from hexgen.errors import HexgenError, NoOutcomeError
from hexgen.limits import MAX_WAIT
from hexgen.play import commands
from hexgen.play.editing.words import checked_note
from hexgen.play.exploring.clock import pass_days
from hexgen.play.exploring.play import Play
from hexgen.play.moving import changes as c
from hexgen.play.moving import people
from hexgen.play.moving.agenda import Coming, agenda
from hexgen.play.moving.deadlines import start_deadlines
from hexgen.play.moving.happenings import place_hex, resolve
from hexgen.play.moving.meeting import meet
from hexgen.play.moving.news import reported
from hexgen.play.places import find_place, label
from hexgen.play.present import place_of
from hexgen.world.campaign import Thread
from hexgen.world.index import descendants, entries, hex_of, references
from hexgen.world.keyed import Keyed, Matter, Person, Resolution
from hexgen.world.land import Closure, Settlement, Site
from hexgen.world.premise import Premise
from hexgen.world.text import Ref, Text

_AHEAD = 30  # days that are shown, unless that is too few things
_LEAST_SHOWN = 5
_AVENGED = 0.5  # the chance, for someone with no office


def wait(play: Play, command: commands.Wait) -> None:
    if not 1 <= command.days <= MAX_WAIT:
        raise HexgenError(f"A wait is from 1 to {MAX_WAIT:,} days, not {command.days:,}.")
    if play.present.dungeon:
        raise HexgenError(
            "The party cannot wait for days underground. Go to an entrance, and 'leave'."
        )
    play.announce("party", f"The party waits for {command.days} day{'s' * (command.days > 1)}.")
    pass_days(play, command.days)


def kill(play: Play, command: commands.Kill) -> None:
    person = play.index.named.get(find_place(play.index, command.name)) if command.name else None
    if not isinstance(person, Person):
        raise HexgenError(
            "'kill' takes the name of a person. For a lair, room or faction, use 'clear'."
        )
    if person.died:
        raise HexgenError(f"{person.name} has been dead since day {person.died}.")
    entry = play.index.owner(person.id)
    assert entry
    chief = hasattr(entry, "stances") or (isinstance(entry, Settlement) and person is entry.ruler)
    name: Text = [Ref(person.id, "name")]
    with reported(play, entry, place_hex(entry), [*name, " is killed."], [], []):
        people.die(play, person)
    if play.index.world.is_sandbox and (chief or play.stream.chance(_AVENGED)):
        people.avenge(play, person, entry)
    stopped = [
        e for e in entries(play.index.world) if any(n.until == play.position.day for n in e.lines)
    ]
    if places := [label(play.index, e.id) for e in stopped if person.id in references(e)]:
        play.tell("remark", f"Now marked as past, in: {'; '.join(places)}.")


def settle(play: Play, command: commands.Resolve) -> None:
    """With no choice made, the outcomes are only offered."""
    candidates = _at(play, command.place)
    offers = [(entry, *offer) for entry in candidates for offer in _outcomes(entry)]
    if command.words:
        _in_own_words(play, candidates, checked_note(command.words))
    elif not offers:
        raise NoOutcomeError(
            "No written outcome is left there. Say how it stands: resolve PLACE as YOUR WORDS"
        )
    elif command.choice > len(offers):
        raise HexgenError(f"There are only {len(offers)} outcomes there.")
    elif command.choice:
        resolve(play, *offers[command.choice - 1])
    else:
        for number, (entry, _, how) in enumerate(offers, 1):
            play.tell(
                "choice",
                f"{number}. ",
                Ref(entry.id),
                ": ",
                *how.when,
                ". ",
                *how.now,
                about=entry.id,
            )
        typed = f"resolve {command.place}".strip()
        play.tell(
            "hint", f"Choose with '{typed} 1', or write your own with '{typed} as YOUR WORDS'."
        )


def ahead(play: Play, _: commands.Ahead) -> None:
    start_deadlines(play)
    coming, today = agenda(play.index.world), play.position.day
    for number, one in enumerate(coming, 1):
        if number <= _LEAST_SHOWN or one.day <= today + _AHEAD:
            play.tell("choice", f"{number}. Day {one.day}. ", *one.words(), about=one.entry.id)
    if coming:
        play.tell("hint", "'stop 1' keeps the first from happening.")
    else:
        play.tell("remark", "Nothing is on its way.")


def stop(play: Play, command: commands.Stop) -> None:
    one = _chosen(play, command.what)
    at, what = place_of(one.entry), one.what
    play.tell("history", f"Stopped, for day {one.day}: ", *one.words(), about=one.entry.id)
    if isinstance(what, Matter):
        play.change(c.Settled(at=at, matter=what.id))
    elif isinstance(what, Closure) or one.kind == "prices":
        raise HexgenError("That is only the end of something. 'undo' takes back what began it.")
    else:
        play.change(c.Passed(at=at, due=one.day, stopped=True))


def _chosen(play: Play, what: str) -> Coming:
    """By its number in the list, or the next thing at a place."""
    coming = agenda(play.index.world)
    if re.fullmatch(r"[0-9]{1,3}", what):
        found = coming[int(what) - 1 : int(what)]
    else:
        place = f"{find_place(play.index, what)}/" if what else "?"
        found = [one for one in coming if f"{one.entry.id}/".startswith(place)]
    if not found:
        raise HexgenError("Nothing like that is on its way. 'ahead' lists what is, with numbers.")
    return found[0]


def _at(play: Play, words: str) -> list[Keyed]:
    """The entries at a place, and the threads that end there."""
    index, world = play.index, play.index.world
    if words.casefold() in ("premise", "the premise") and world.premise:
        return [world.premise]
    here = play.present.dungeon.id if play.present.dungeon else f"hex:{play.position.hex}"
    place = find_place(index, words) if words else here
    thing = index.named.get(place)
    if isinstance(thing, Keyed):
        found = [thing, *descendants(thing, Keyed)]
    elif thing:
        found = list(filter(None, [index.owner(place)]))
    else:
        found = [entry for entry in entries(world) if hex_of(entry.id) == hex_of(place) != ""]
    ids = {entry.id for entry in found}
    return found + [thread for thread in world.threads if not ids.isdisjoint(thread.ends)]


def _outcomes(entry: Keyed) -> list[tuple[str, Resolution]]:
    if isinstance(entry, Premise):
        return [
            ("", Resolution(when=[end.name], now=end.after or end.price)) for end in entry.endings
        ]
    return [(matter.id, outcome) for matter in entry.matters for outcome in matter.outcomes]


def _in_own_words(play: Play, candidates: list[Keyed], words: str) -> None:
    """The story that is most likely meant: a thread's site stands for the thread."""
    stories = [
        entry
        for entry in candidates
        if isinstance(entry, Premise | Thread | Settlement)
        or (isinstance(entry, Site) and entry.hidden and entry.kind != "thread")
    ]
    if not stories:
        raise HexgenError(
            "Name a hidden point, a settlement (for its trouble), a thread or the premise."
        )
    rivals = [entry for entry in stories if not isinstance(entry, Thread)]
    if len(rivals) > 1:
        raise HexgenError(f"Say which: {' or '.join(entry.name for entry in rivals)}.")
    resolve(play, stories[0], "", Resolution(now=[words]))


DEEDS: dict[type[commands.Action], Callable[[Play, Any], None]] = {
    commands.Wait: wait,
    commands.Meet: meet,
    commands.Kill: kill,
    commands.Resolve: settle,
    commands.Ahead: ahead,
    commands.Stop: stop,
}
