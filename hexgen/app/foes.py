"""The creatures where the party is, and the hit points that the referee has ticked off.

A tick is no step of the history, or undoing a fight would take an evening.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from hexgen.campaign.campaign import Campaign
from hexgen.play.present import Present
from hexgen.store.folder import HISTORY, open_folder
from hexgen.world.keyed import Keyed
from hexgen.world.text import capitalised

_FILE = f"{HISTORY}/hit-points.json"
_MOST_SHOWN, _MOST_KEPT = 60, 2000  # creatures


class Foe(Struct):
    key: Annotated[str, Meta(max_length=300)]
    left: Annotated[int, Meta(ge=0)]
    most: int = 0
    name: str = ""


class Foes(Struct):
    name: str
    each: list[Foe]


def foes_of(present: Present, folder: Path) -> list[Foes]:
    bands = list(_bands(present))
    left = _ticked(folder) if bands else {}
    found = []
    for where, name, members in bands:
        keyed = [(f"{where}/{n}/{hp}", hp, own) for n, (own, hp) in enumerate(members)]
        each = [Foe(key, left.get(key, hp), hp, own) for key, hp, own in keyed[:_MOST_SHOWN]]
        found.append(Foes(capitalised(name), each))
    return found


def tick(campaign: Campaign, foe: Foe) -> None:
    with open_folder(campaign.folder) as folder:
        others = [pair for pair in _ticked(folder.path).items() if pair[0] != foe.key]
        folder.keep(_FILE, msgspec.json.encode(dict([*others[-_MOST_KEPT:], (foe.key, foe.left)])))


def _ticked(folder: Path) -> dict[str, int]:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((folder / _FILE).read_bytes(), type=dict[str, int])
    return {}


def _bands(present: Present) -> Iterator[tuple[str, str, list[tuple[str, int]]]]:
    """Each with a key, its name, and its members' own names and hit points."""
    index, met, rules = present.index, present.position.met, present.plain.system
    if met and (monster := index.monsters.get(met.who)):
        when = f"{present.when()} {met.who}"
        each = [("", rules.hit_points(monster, hp)) for hp in met.hp]
        yield when, monster.plural if met.hp[1:] else monster.name, each
    party = index.named.get(met.who) if met else None
    for entry in [party] * isinstance(party, Keyed) + _here(present):
        assert isinstance(entry, Keyed)
        where = f"{entry.id}@{entry.revision}"
        for number, group in enumerate(entry.groups):
            monster = index.monsters[group.monster]
            name = monster.plural if group.count > 1 else monster.name
            each = [("", rules.hit_points(monster, hp)) for hp in group.hp]
            yield f"{where}/{number}/{monster.id}", name, each
        armed = [
            (p.name, rules.adventurer_hp(p.adventurer))
            for p in entry.people
            if p.adventurer and p.present
        ]
        if armed:
            yield where, entry.name or "Adventurers", armed


def _here(present: Present) -> list[Keyed]:
    if present.dungeon:
        return [present.inside()[1]]
    if isinstance(building := present.index.named.get(present.position.building), Keyed):
        return [building]
    place = present.index.hexes.get(present.position.hex)
    return [s for s in (place.sites if place else ()) if not s.hidden or present.knows("found", s)]
