"""What each kind of change does to the world."""

from collections.abc import Callable
from typing import Any

import msgspec

from hexgen.play.editing.rewriting import put
from hexgen.play.moving import changes as c
from hexgen.play.moving import retiring
from hexgen.play.moving.altered import Altered, copied
from hexgen.play.moving.settling import settle
from hexgen.world.campaign import Faction
from hexgen.world.dungeon import Dungeon, Wing
from hexgen.world.index import descendants, hex_of, references
from hexgen.world.keyed import Keyed, Line, Matter, Named, Person
from hexgen.world.land import Closure, Region, Settlement

_DEARER = 2
_LATEST = 3  # items of news that an entry keeps: the chronicle has them all


def apply(altered: Altered, change: c.Change) -> None:
    """Unless an edit has since taken away something that it names."""
    entry, index = altered.entry_at(change.at), altered.index
    known = (
        index.named.keys() | {thing.id for thing in new_in(change)}
        if new_in(change)
        else index.named
    )
    whole = all(found in known or found[4:] in index.hexes for found in named_in(change))
    if entry and whole and all(map(altered.entry_at, change.rests_on)):
        _APPLY[type(change)](altered, entry, change)
        altered.applied.append(change)


def new_in(change: c.Change) -> list[Named]:
    if isinstance(change, c.Added):
        return [*change.people, *change.items, *change.monsters]
    founded = [change.lair, change.faction] if isinstance(change, c.Founded) else []
    return [one for entry in founded if entry for one in (entry, *descendants(entry, Named))]


def named_in(change: c.Change) -> list[str]:
    ids = [getattr(change, field, "") for field in ("person", "matter", "holder", "heir")]
    inner = [found for thing in new_in(change) for found in references(thing)]
    return [*filter(None, ids), *references(change), *inner]


def _report(altered: Altered, _: Keyed, report: c.Report) -> None:
    told = Line(kind="news", day=report.day, text=report.deed, entry=report.entry)
    altered.world.chronicle.append(told)
    for entry in filter(None, map(altered.index.named.get, report.marks)):
        if isinstance(entry, Keyed):
            entry.lines.append(Line(kind="news", day=report.day, text=report.deed))
            stale = [line for line in entry.lines if line.kind == "news"][:-_LATEST]
            entry.lines = [line for line in entry.lines if line not in stale]
            altered.touch(entry, report.day)


def _add(altered: Altered, entry: Keyed, stored: c.Added) -> None:
    added = copied(stored)
    entry.seen = entry.seen if added.seen is None else added.seen
    if isinstance(entry, Settlement):
        newcomers = {person.id: entry.address_for(person) for person in added.people}
        for line in added.lines:
            line.at = newcomers.get(line.of, "")
    entry.lines += added.lines
    entry.people += added.people
    entry.groups += added.groups
    entry.items += added.items
    new = [monster for monster in added.monsters if monster.id not in altered.index.named]
    altered.world.monsters += new
    altered.index.monsters.update({monster.id: monster for monster in new})
    altered.welcome(*added.people, *added.items, *new)
    altered.touch(entry, added.day)
    if added.groups:
        entry.cleared = 0
    if added.heir:
        last = entry.people[0]
        entry.people.sort(key=lambda person: person.id != added.heir)
        retiring.hand_over(altered, entry, last, added.day)


def _found(altered: Altered, old: Keyed, stored: c.Founded) -> None:
    founded = copied(stored)
    if lair := founded.lair:
        altered.index.hexes[hex_of(lair.id)].sites.append(lair)
        for region in altered.world.regions:
            for row in region.encounters:
                row.source = lair.id if row.source == old.id else row.source
    if founded.faction and isinstance(old, Faction):
        altered.world.factions.append(founded.faction)
        old.stances[founded.faction.id] = "hostile"
    for entry in filter(None, (lair, founded.faction)):
        altered.welcome(entry)
        altered.touch(entry, founded.day)


def _start(altered: Altered, _: Keyed, started: c.Started) -> None:
    if isinstance(matter := altered.index.named[started.matter], Matter):
        matter.due = started.day + matter.days


def _die(altered: Altered, entry: Keyed, died: c.Died) -> None:
    if isinstance(person := altered.index.named[died.person], Person):
        person.died = died.day
        altered.touch(entry, died.day)
        retiring.bereave(entry, died.day)
        retiring.outlive(altered, person.id, died.day)


def _depart(altered: Altered, entry: Keyed, departed: c.Departed) -> None:
    if isinstance(person := altered.index.named[departed.person], Person):
        person.left = departed.day
        entry.lines = [line for line in entry.lines if line.of != person.id]
        altered.touch(entry, departed.day)


def _fate(altered: Altered, town: Settlement, fated: c.Fated) -> None:
    town.fate, town.holder = fated.fate, fated.holder
    altered.touch(town, fated.day)
    if town.ruined:
        retiring.ruin(altered, town, fated.seen, fated.day)


def _price(_: Altered, town: Settlement, priced: c.Priced) -> None:
    if bool(town.dear_until) != bool(priced.until):
        for ware in [*town.wares, *(ware for shop in town.buildings for ware in shop.wares)]:
            ware.price = ware.price * _DEARER if priced.until else ware.price // _DEARER
    town.dear_until, town.changed = priced.until, priced.day


def _bar(_: Altered, town: Settlement, barred: c.Barred) -> None:
    town.closures = [closure for closure in town.closures if closure.to != barred.to]
    town.closures += [Closure(to=barred.to, until=barred.until)] if barred.until else []
    town.changed = barred.day


def _roam(altered: Altered, entry: Region | Dungeon | Wing, roaming: c.Roaming) -> None:
    floors = entry.floors if isinstance(entry, Dungeon) else []
    table = next((floor for floor in floors if floor.number == roaming.floor), entry)
    row = msgspec.structs.replace(copied(roaming.row), day=roaming.day)
    assert not isinstance(table, Dungeon)
    table.encounters = [row if old.roll == row.roll else old for old in table.encounters]
    altered.touch(entry, roaming.day)


def _talk(altered: Altered, town: Settlement, talked: c.Talked) -> None:
    town.rumours, town.talked = copied(talked).rumours, talked.day
    altered.touch(town, talked.day)


def _plan(altered: Altered, entry: Keyed, planned: c.Planned) -> None:
    entry.steps.append(copied(planned.step))
    entry.steps.sort(key=lambda step: step.day)
    altered.touch(entry, planned.day)


def _pass(_: Altered, entry: Keyed, passed: c.Passed) -> None:
    for step in entry.steps:
        if step.day == passed.due:
            step.state = "stopped" if passed.stopped else "done"
    entry.stays_empty |= bool(entry.cleared) and not any(s.day == passed.due for s in entry.steps)


def _reword(altered: Altered, entry: Keyed, reworded: c.Reworded) -> None:
    put(entry, reworded.passage, reworded.text)
    altered.reworded(entry)


_APPLY: dict[type[c.Change], Callable[[Altered, Any, Any], None]] = {
    c.Report: _report,
    c.Added: _add,
    c.Founded: _found,
    c.Started: _start,
    c.Settled: settle,
    c.Died: _die,
    c.Departed: _depart,
    c.Emptied: lambda altered, entry, done: retiring.empty(altered, entry, done.day),
    c.Looted: lambda altered, entry, done: retiring.loot(altered, entry, done.day),
    c.Fated: _fate,
    c.Priced: _price,
    c.Barred: _bar,
    c.Roaming: _roam,
    c.Talked: _talk,
    c.Planned: _plan,
    c.Passed: _pass,
    c.Reworded: _reword,
}
