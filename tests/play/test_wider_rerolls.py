"""Rerolling settlements, factions and regions."""

import shutil

import pytest

import hexgen
from hexgen.content.entries import Entry
from hexgen.content.tables import load_tables
from hexgen.world.index import Index, entries, references

TABLES = load_tables()


@pytest.fixture(scope="module")
def _saved(tmp_path_factory):
    world = hexgen.sandbox("wider", size="14x10", dungeons=2)
    return hexgen.save(world, tmp_path_factory.mktemp("wider") / "world", formats="md").folder


@pytest.fixture
def folder(_saved, tmp_path):
    return shutil.copytree(_saved, tmp_path / "world")


def guide(folder):
    return (folder / "guide.md").read_text(encoding="utf-8")


def owner(source):
    entry = TABLES.recorded(source, Entry)
    return entry.of if entry else ""


def test_a_settlement_gets_a_new_name_and_people_and_keeps_its_place_in_other_stories(folder):
    before = hexgen.load(folder)
    old = Index(before).named[before.home]
    after = hexgen.reroll(folder, old.name).world
    new = Index(after).named[old.id]
    assert hexgen.check(after) == []
    assert all(name not in guide(folder) for name in (old.name, old.ruler.name))
    assert (new.hex, new.size, len(new.lines)) == (old.hex, old.size, len(old.lines))
    locals_ = [[(p.id, p.pronoun) for p in t.people if "/resident" in p.id] for t in (old, new)]
    assert locals_[0] == locals_[1]
    assert new.rumours and len(after.hooks) == 3
    assert after.threads == before.threads and after.hexes == before.hexes


def test_a_faction_is_replaced_wherever_it_was_met(folder):
    before = hexgen.load(folder)
    old = next(faction for faction in before.factions if not owner(faction.entry))
    after = hexgen.reroll(folder, old.name).world
    new = Index(after).named[old.id]
    assert hexgen.check(after) == []
    assert new.entry != old.entry and new.rival == old.rival and new.steps
    assert all(name not in guide(folder) for name in (old.name, old.leader.name))
    rows = [row for region in after.regions for row in region.encounters if row.source == old.id]
    assert rows and {row.who for row in rows} == {new.members}
    was = [x.text for town in before.settlements for x in town.lines if x.of == old.id]
    now = [x.text for town in after.settlements for x in town.lines if x.of == old.id]
    assert now and not [text for text in now if text in was and len(references([text])) > 2]


def test_a_faction_moves_if_nothing_fits_its_seat(folder, tmp_path):
    before = hexgen.load(folder)
    old = next(f for f in before.factions if not owner(f.entry))
    seat = "" if old.seat.endswith("/seat") else ", seat: {name: the Hide, seen: A hide.}"
    others = TABLES.entries["factions"].keys() - {
        f.entry.partition("/")[2] for f in before.factions
    }
    pack = tmp_path / "mine.yaml"
    pack.write_text(
        f"factions:\n  remove: [{', '.join(sorted(others))}]\n  add:\n"
        "  - {name: the Owls, seen: a, want: b, leader: c, quarrel: d, offer: e, "
        f"steps: [{{deed: f, sign: g}}]{seat}}}"
    )
    after = hexgen.reroll(folder, old.name, tables=[pack]).world
    new = Index(after).named[old.id]
    assert new.name == "the Owls" and new.seat != old.seat
    assert hexgen.check(after) == [] and old.name not in guide(folder)
    assert all(faction.steps for faction in after.factions)


def test_a_premises_own_faction_keeps_its_part_under_a_new_leader(folder):
    old = next(faction for faction in hexgen.load(folder).factions if owner(faction.entry))
    after = hexgen.reroll(folder, old.name).world
    new = Index(after).named[old.id]
    assert (new.entry, new.seat) == (old.entry, old.seat)
    assert new.leader.name != old.leader.name and hexgen.check(after) == []


def test_a_region_loses_its_old_pieces_and_gains_its_new_ones(folder):
    before = hexgen.load(folder)
    owners = {owner(entry.entry) for entry in entries(before)}
    old = next(region for region in before.regions if region.entry in owners)
    after = hexgen.reroll(folder, old.name).world
    new = Index(after).regions[old.id]
    assert hexgen.check(after) == []
    assert new.hexes == old.hexes and old.name not in guide(folder)
    sources = [s for e in entries(after) for s in (e.entry, *(line.entry for line in e.lines))]
    assert old.entry not in map(owner, sources)
    has_pieces = any(e.of == new.entry for e in TABLES.entries["landmarks"].values())
    assert has_pieces == (new.entry in map(owner, sources))


@pytest.mark.parametrize("kind", ["settlements", "factions", "regions", "dungeons"])
def test_the_referees_name_and_notes_outlast_a_reroll(folder, kind):
    old = getattr(hexgen.load(folder), kind)[-1]
    hexgen.rename(folder, old.name, "Nasturtium")
    hexgen.note(folder, "Nasturtium", "Bran owes them")
    new = Index(hexgen.reroll(folder, "Nasturtium").world).named[old.id]
    assert new.name == "Nasturtium" and new.lines + new.seen != old.lines + old.seen
    assert "Bran owes them" in guide(folder)


def test_a_name_from_the_referees_own_map_outlasts_a_reroll(tmp_path):
    own = tmp_path / "map.txt"
    hexes = [f"0{column}0{row} grass" for column in range(1, 6) for row in range(1, 5)]
    own.write_text("\n".join(hexes).replace("0303 grass", '0303 grass town "Bree"'))
    folder = hexgen.save(hexgen.sandbox(1, terrain=own), tmp_path / "out", formats="json").folder
    assert "Bree" in [town.name for town in hexgen.reroll(folder, "Bree").world.settlements]
