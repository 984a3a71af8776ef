"""The creatures where the party is, and the hit points that the referee has ticked off.

A tick is no step of the history, or undoing a fight would take an evening.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from hexgen.campaign.campaign import Campaign
from hexgen.play.present import Present
from hexgen.store.folder import HISTORY, open_folder
from hexgen.world.keyed import Group, Keyed
from hexgen.world.text import capitalised

_FILE = f"{HISTORY}/hit-points.json"
_MOST_SHOWN, _MOST_KEPT = 60, 2000  # creatures


class FoeHitPoints(Struct):
    key: Annotated[str, Meta(max_length=300)]
    left: Annotated[int, Meta(ge=0)]
    most: int = 0
    name: str = ""


class Foes(Struct):
    name: str
    figures: list[str]
    each: list[FoeHitPoints]


class _Band(NamedTuple):
    """`members` each have their own name, if any, and their hit points."""

    key: str
    name: str
    figures: list[str]
    members: list[tuple[str, int]]


def foes_of(present: Present, folder: Path) -> list[Foes]:
    bands = list(_bands(present))
    left = _ticked(folder) if bands else {}
    found = []
    for where, name, figures, members in bands:
        keyed = [(f"{where}/{n}/{hp}", hp, own) for n, (own, hp) in enumerate(members)]
        each = [
            FoeHitPoints(key, left.get(key, hp), hp, own) for key, hp, own in keyed[:_MOST_SHOWN]
        ]
        found.append(Foes(capitalised(name), figures, each))
    return found


def tick(campaign: Campaign, foe: FoeHitPoints) -> None:
    with open_folder(campaign.folder) as folder:
        others = [pair for pair in _ticked(folder.path).items() if pair[0] != foe.key]
        folder.keep(_FILE, msgspec.json.encode(dict([*others[-_MOST_KEPT:], (foe.key, foe.left)])))


def _ticked(folder: Path) -> dict[str, int]:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((folder / _FILE).read_bytes(), type=dict[str, int])
    return {}


def _bands(present: Present) -> Iterator[_Band]:
    index, met, rules = present.index, present.position.met, present.plain.system
    if met and met.who in index.monsters:
        group = Group(monster=met.who, hp=list(met.hp))
        yield _creatures(present, f"{present.when()} {met.who}", group)
    party = index.named.get(met.who) if met else None
    for entry in [party] * isinstance(party, Keyed) + _here(present):
        assert isinstance(entry, Keyed)
        where = f"{entry.id}@{entry.revision}"
        for number, group in enumerate(entry.groups):
            yield _creatures(present, f"{where}/{number}/{group.monster}", group)
        if armed := [(p.name, p.adventurer) for p in entry.people if p.adventurer and p.present]:
            figures = [f"{name}: {present.plain.text(rules.adventurer(a))}" for name, a in armed]
            each = [(name, rules.adventurer_hp(adventurer)) for name, adventurer in armed]
            yield _Band(where, entry.name or "Adventurers", figures, each)


def _creatures(present: Present, key: str, group: Group) -> _Band:
    monster, rules = present.index.monsters[group.monster], present.plain.system
    each = [("", rules.hit_points(monster, hp)) for hp in group.hp]
    return _Band(key, monster.plural if each[1:] else monster.name, [rules.figures(monster)], each)


def _here(present: Present) -> list[Keyed]:
    if present.dungeon:
        return [present.inside()[1]]
    if isinstance(building := present.index.named.get(present.position.building), Keyed):
        return [building]
    place = present.index.hexes.get(present.position.hex)
    return [s for s in (place.sites if place else ()) if not s.hidden or present.knows("found", s)]
