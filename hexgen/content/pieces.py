"""Entries that belong to another, and what a premise or a pack does to the rest."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace as with_fields

import msgspec
from msgspec.structs import replace

from hexgen.content.campaign_entries import EncounterEntry
from hexgen.content.entries import Entry, MonsterEntry
from hexgen.content.premise_entries import PremiseEntry
from hexgen.content.tables import Tables, built_in
from hexgen.world.index import slug

_NEVER_BANNED = ("premises", "figures", "themes", "terrains", "climates")


def pieces_in(tables: Tables, table: str, owner: str) -> list[Entry]:
    """`owner` is written `table/id`. Those with no weight are left out."""
    return [e for e in tables.entries.get(table, {}).values() if e.of == owner and e.weight]


def faction_roles(tables: Tables, premise: str) -> dict[str, str]:
    """A premise's own factions as `factions/id`, by the role that each plays in its text."""
    stem = f"{premise.partition('/')[2]}-"
    own = (e for e in tables.entries.get("factions", {}).values() if e.of == premise)
    return {entry.id.removeprefix(stem): f"factions/{entry.id}" for entry in own}


def is_whole(tables: Tables, owner: str) -> bool:
    """False if the user's packs have taken what a built-in premise or region cannot do without:
    a monster of its own, all that is met there, or most of its landmarks or hidden points."""
    if not tables.packs:
        return True

    def share_left(table: str) -> float:
        before = len(pieces_in(built_in(), table, owner))
        return len(pieces_in(tables, table, owner)) / before if before else 1

    living = {monster.id for monster in tables.all("monsters", MonsterEntry) if monster.weight}
    rows = pieces_in(tables, "encounters", owner)
    met = [slug(row.who) in living for row in rows if isinstance(row, EncounterEntry)]
    keyed = min(share_left("landmarks"), share_left("situations")) >= 0.5
    return keyed and share_left("monsters") >= 1 and (any(met) or not met)


def with_bans(tables: Tables, premises: Iterable[str]) -> Tables:
    """The tables with no weight on whatever contradicts these premises.

    The user's own entries are spared, and so are the pieces of any premise.
    """
    found = filter(None, (tables.recorded(premise, PremiseEntry) for premise in premises))
    words = [word.casefold() for entry in found for word in entry.bans]
    if not words:
        return tables
    mentions = _finder(words)
    entries = dict(tables.entries)
    for name, table in tables.entries.items():
        if name not in _NEVER_BANNED:
            entries[name] = table | {
                entry.id: _banned(entry, mentions)
                for entry in table.values()
                if mentions(entry)
                and not entry.of.startswith("premises/")
                and (name, entry.id) not in tables.own
            }
    return with_fields(tables, entries=entries)


def _finder(words: list[str]) -> Callable[[object], bool]:
    """Whether any of the words, or its plural, is anywhere in part of an entry."""
    needles = [word.encode() for word in words]
    whole = re.compile(rb'\b(%b)(e?s)?\b(?!":)' % b"|".join(map(re.escape, needles)))

    def mentions(part: object) -> bool:
        text = msgspec.json.encode(part).lower()
        return any(map(text.__contains__, needles)) and bool(whole.search(text))

    return mentions


def _banned(entry: Entry, mentions: Callable[[object], bool]) -> Entry:
    """A monster goes only for what it is. If its den is the trouble, it wanders without one."""
    if isinstance(entry, MonsterEntry) and not mentions((entry.name, entry.kind, entry.tags)):
        return replace(entry, den=None) if mentions(entry.den) else entry
    return replace(entry, weight=0)
