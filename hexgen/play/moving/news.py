"""Telling the referee what has happened, and the players what they would hear of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from hexgen.play.events import Event
from hexgen.play.exploring.play import Play
from hexgen.play.moving.changes import Report
from hexgen.play.present import place_of
from hexgen.play.state import Fact, Place
from hexgen.world.grid import distance
from hexgen.world.index import Index, references
from hexgen.world.keyed import Keyed, Person
from hexgen.world.text import Ref, Text, spoken

_IN_SIGHT, _EARSHOT = 1, 12  # hexes: in open country, and in a settlement
_HEXES_A_DAY = 3  # that news travels
_FRESH, _FORGOTTEN = 7, 60  # days


@contextmanager
def reported(
    play: Play, at: Keyed, hex_id: str, deed: Text, sign: Text, marks: list[str], source: str = ""
) -> Iterator[None]:
    """The changes made within are known to any players who hear the sign."""
    outer, play.cause = play.cause, play.new_id()
    deed, sign = _as_now(play.index, deed), _placed(play.index, spoken(sign), hex_id)
    play.change(
        Report(
            at=place_of(at),
            id=play.cause,
            hex=hex_id,
            deed=deed,
            sign=sign,
            marks=marks,
            entry=source,
        )
    )
    play.tell("news", f"Day {play.position.day}. ", *deed, about=at.id)
    yield
    play.cause = outer


def _as_now(index: Index, text: Text) -> Text:
    """Whoever is alive as it happens is never called "the late" in it."""
    named = (index.named.get(span.id) if isinstance(span, Ref) else None for span in text)
    return [
        spoken([span])[0] if isinstance(person, Person) and not person.died else span
        for span, person in zip(text, named, strict=True)
    ]


def _placed(index: Index, sign: Text, hex_id: str) -> Text:
    """News that names no settlement starts with the one that it comes from."""
    towns = index.world.settlements
    standing = [town for town in towns if not town.ruined]
    if not (sign and hex_id and standing) or {town.id for town in towns} & set(references(sign)):
        return sign
    town = min(standing, key=lambda town: distance(town.hex, hex_id))
    return [
        "Word comes from ",
        *["near "] * (town.hex != hex_id),
        Ref(town.id, "name"),
        ". ",
        *sign,
    ]


@contextmanager
def in_two_sheets(play: Play) -> Iterator[None]:
    """Of what is told within, what the party hears is set apart, after what has happened."""
    start = len(play.events)
    yield
    told, heard = play.events[start:], list[Event]()
    del play.events[start:]
    for event in told:
        is_heard = (event.kind, event.audience) == ("news", "everyone")
        (heard if is_heard else play.events).append(event)
    if heard:
        play.tell("time", "The party hears:")
    play.events += heard


def hear(play: Play) -> None:
    """Whatever has reached the party, and is not yet stale."""
    position, index = play.position, play.index
    if play.present.dungeon:
        return
    town = index.settlement_at.get(position.hex)
    reach = _EARSHOT if town and not town.ruined else _IN_SIGHT
    for report in play.present.altered.reports:
        age = position.day - report.day
        away = distance(position.hex, report.hex) if report.hex and position.hex else 0
        arrived = away <= min(reach, _IN_SIGHT + age * _HEXES_A_DAY)
        if (
            report.sign
            and arrived
            and age <= _FORGOTTEN
            and play.add(Fact("heard", Place(report.id)))
        ):
            late = f"This is {age} days old. " if age > _FRESH else ""
            play.announce("news", f"Day {position.day}. {late}", *report.sign)
