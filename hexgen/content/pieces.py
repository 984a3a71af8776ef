"""Entries that belong to another, and what a premise or a pack does to the rest."""

from collections.abc import Iterable
from dataclasses import replace as with_fields

from msgspec.structs import replace

from hexgen.content.campaign_entries import EncounterEntry
from hexgen.content.entries import Entry, MonsterEntry
from hexgen.content.mentions import find_mentions, mentioned
from hexgen.content.on_demand import OnDemand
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
    known = built_in().mentions
    mentions = known | find_mentions(built_in().entries, set(words).difference(known))
    suspects = {place for word in words for place in mentions[word]}.difference(tables.own)

    def without_banned(name: str) -> dict[str, Entry]:
        table = tables.entries[name]
        named = [table[key] for within, key in suspects if within == name and key in table]
        return table | {
            entry.id: _banned(entry, words)
            for entry in named
            if name not in _NEVER_BANNED and not entry.of.startswith("premises/")
        }

    return with_fields(tables, entries=OnDemand(tables.entries, without_banned))


def _banned(entry: Entry, words: list[str]) -> Entry:
    """A monster goes only for what it is. If a den is the trouble, it does without that."""
    if isinstance(entry, MonsterEntry) and not mentioned(
        (entry.name, entry.kind, entry.tags), words
    ):
        others = [den for den in entry.other_dens if not mentioned(den, words)]
        den = None if mentioned(entry.den, words) else entry.den
        return replace(entry, den=den, other_dens=others)
    return replace(entry, weight=0)
