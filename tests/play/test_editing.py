import pytest

import hexgen
from hexgen import HexgenError
from hexgen.play.places import find_place
from hexgen.world.index import Index, entries, hex_of, references


def guide(folder):
    return (folder / "guide.md").read_text(encoding="utf-8")


def first_site(world, kind):
    return next(site for place in world.hexes for site in place.sites if site.kind == kind)


def ground(world):
    towns = [(town.hex, town.name, town.size) for town in world.settlements]
    return [place.terrain for place in world.hexes], world.rivers, world.roads, towns


def test_rerolling_a_situation_changes_only_its_hex_and_what_speaks_of_it(saved_folder):
    old = hexgen.load(saved_folder)
    place = next(p for p in old.hexes if {s.kind for s in p.sites if s.hidden} == {"situation"})
    saved = hexgen.reroll(saved_folder, place.id)
    before, after = ({entry.id: entry for entry in entries(w)} for w in (old, saved.world))
    used = {entry.entry for entry in before.values()}
    assert all(after[site.id].entry not in used for site in place.sites if site.kind != "sign")
    for changed in (found for found in before if before[found] != after[found]):
        spoke = any(hex_of(found) == place.id for found in references(before[changed]))
        assert hex_of(changed) == place.id or spoke
    assert after[place.sites[0].id].name in saved.remarks[0]


@pytest.mark.parametrize("kind", ["lair", "thread", "dungeon"])
def test_nothing_stale_is_left_after_a_reroll(saved_folder, kind):
    old = hexgen.load(saved_folder)
    place = old.dungeons[0] if kind == "dungeon" else first_site(old, kind)
    new = hexgen.reroll(saved_folder, place.name).world
    assert hexgen.check(new) == []
    assert ground(new) == ground(old)
    assert place.name not in guide(saved_folder)
    old_talk = [r.says for town in old.settlements for r in town.rumours if r.about == place.id]
    assert not [r for town in new.settlements for r in town.rumours if r.says in old_talk]
    assert len(new.hooks) == 3


def test_a_rerolled_room_keeps_the_plan_and_its_keys(saved_folder):
    old = hexgen.load(saved_folder).dungeons[1]
    room = next(room for room in old.rooms if room.keys and not room.outline.goal)
    new = hexgen.reroll(saved_folder, f"{old.hex}/{room.number}").world.dungeons[1]
    assert new.rooms[room.number - 1].seen != room.seen
    assert [(r.outline, r.keys) for r in new.rooms] == [(r.outline, r.keys) for r in old.rooms]
    assert [(p.route, p.key) for p in new.passages] == [(p.route, p.key) for p in old.passages]


def test_a_note_survives_rerolls(saved_folder):
    site = first_site(hexgen.load(saved_folder), "thread")
    hexgen.note(saved_folder, site.name, "Bran died here")
    hexgen.reroll(saved_folder, hex_of(site.id))
    assert "Bran died here" in guide(saved_folder)


def test_a_new_name_reaches_every_mention(saved_folder):
    home = Index(world := hexgen.load(saved_folder)).named[world.home]
    mentions = guide(saved_folder).count(home.name)
    hexgen.rename(saved_folder, home.name.upper(), "Новгород")
    assert mentions > 5
    assert guide(saved_folder).count("Новгород") == mentions


def test_undo_restores_each_earlier_world_byte_for_byte(saved_folder):
    path = saved_folder / "world.json"
    path.write_bytes(path.read_bytes().replace(b'{"format":2,', b'{ "format": 2,\r\n'))
    home, saved = hex_of(hexgen.load(saved_folder).home), []
    edits = [(hexgen.reroll, ()), (hexgen.rename, ("Home",)), (hexgen.add_dungeon, ("seed",))]
    for edit, words in edits:
        saved.append(path.read_bytes())
        edit(saved_folder, home, *words)
    for data in reversed(saved):
        hexgen.undo(saved_folder)
        assert path.read_bytes() == data
    with pytest.raises(HexgenError, match="nothing to undo"):
        hexgen.undo(saved_folder)


def test_a_dungeon_can_be_added_to_any_land_hex_with_a_rumour(saved_folder):
    old = hexgen.load(saved_folder)
    world = hexgen.add_dungeon(saved_folder, old.dungeons[0].hex, "x", rooms=6, theme="Tomb").world
    added = world.dungeons[-1]
    assert world.dungeons[:2] == old.dungeons
    assert (added.theme, len(added.rooms)) == ("tomb", 6)
    assert added.id in [rumour.about for town in world.settlements for rumour in town.rumours]
    sea = next(place.id for place in old.hexes if place.terrain == "sea")
    with pytest.raises(HexgenError, match="is water"):
        hexgen.add_dungeon(saved_folder, sea)


def test_rerolls_use_the_folders_copy_of_a_pack(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text("landmarks: {replace: [A post., A stump.]}")
    world = hexgen.sandbox(1, size="4x4", dungeons=0, tables=[pack])
    folder = hexgen.save(world, tmp_path / "out", formats="json", tables=[pack]).folder
    pack.unlink()
    home = hex_of(world.home)
    new = hexgen.reroll(folder, home).world
    assert Index(new).hexes[home].sites[0].seen in (["A post."], ["A stump."])


def test_places_are_found_as_a_referee_would_name_them(full_sandbox):
    index, dungeon = Index(full_sandbox), full_sandbox.dungeons[0]
    assert find_place(index, "05.07") == find_place(index, " 0507") == "hex:0507"
    for words in (f"{dungeon.hex}/3", f"{dungeon.hex} room 3", f"{dungeon.name.upper()}, Room 3"):
        assert find_place(index, words) == dungeon.rooms[2].id
    for words, cause in (("9999", "no hex"), ("3", "which dungeon"), (dungeon.name + "x", "mean")):
        with pytest.raises(HexgenError, match=cause):
            find_place(index, words)


def test_rerolling_a_towns_hex_says_that_the_town_was_kept(saved_folder):
    town = hexgen.load(saved_folder).settlements[0]
    remarks = hexgen.reroll(saved_folder, town.hex).remarks
    assert remarks[0].startswith("Replaced")
    assert remarks[-1].startswith(f"Kept {town.name}")


def test_a_pack_given_again_takes_the_place_of_its_copy(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text("monsters: {remove: [elf]}")
    world = hexgen.sandbox(1, size="4x4", dungeons=0, tables=[pack])
    folder = hexgen.save(world, tmp_path / "out", formats="json", tables=[pack]).folder
    pack.write_text("monsters: {remove: [elf]}\nlandmarks: {replace: [A post.]}")
    home = hex_of(world.home)
    new = hexgen.reroll(folder, home, tables=[pack]).world
    assert Index(new).hexes[home].sites[0].seen == ["A post."]


def test_a_reroll_that_can_change_nothing_says_so(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text("landmarks: {replace: [A post.]}")
    world = hexgen.sandbox(1, size="4x4", dungeons=0, tables=[pack])
    folder = hexgen.save(world, tmp_path / "out", formats="json", tables=[pack]).folder
    assert "as it was" in hexgen.reroll(folder, hex_of(world.home)).remarks[0]
