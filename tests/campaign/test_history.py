import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import hexgen
from hexgen import HexgenError
from hexgen.play import commands as c
from hexgen.world.index import Index
from tests.campaign.folders import contents, text


@pytest.fixture
def lone(tmp_path):
    world = hexgen.dungeon(1, rooms=5)
    return hexgen.save(world, tmp_path / "lone", formats="md", scale=20).folder


def land_hex(folder):
    index = Index(hexgen.load(folder))
    return next(h for h in index.hexes if not index.is_water(h) and h not in index.dungeons_at)


def test_undo_takes_back_the_last_thing_done_and_redo_puts_it_back(saved_folder):
    hexgen.note(saved_folder, "0502", "prep-for-tonight")
    hexgen.explore(saved_folder, "search")
    assert hexgen.undo(saved_folder).remarks == ["Took back: search"]
    assert "prep-for-tonight" in text(saved_folder)
    assert "Added a note" in hexgen.undo(saved_folder).remarks[0]
    assert "prep-for-tonight" not in text(saved_folder)
    hexgen.redo(saved_folder)
    assert hexgen.redo(saved_folder).remarks == ["Put back: search"]
    assert "prep-for-tonight" in text(saved_folder) and "search" in text(saved_folder, "journal.md")
    with pytest.raises(HexgenError, match="nothing to redo"):
        hexgen.redo(saved_folder)


def test_explores_undo_takes_back_only_play(saved_folder):
    hexgen.explore(saved_folder, "search")
    hexgen.note(saved_folder, "0502", "prep-for-tonight")
    assert hexgen.explore(saved_folder, "undo").when == "Day 1, morning"
    with pytest.raises(HexgenError, match="no play to undo"):
        hexgen.explore(saved_folder, "undo")
    assert "prep-for-tonight" in text(saved_folder)
    assert hexgen.explore(saved_folder, "redo").when == "Day 1, afternoon"


def test_words_that_can_no_longer_be_redone_are_set_aside(saved_folder):
    hexgen.note(saved_folder, "0502", "an hour's prep")
    hexgen.explore(saved_folder, "note Bran fell")
    hexgen.undo(saved_folder)
    hexgen.undo(saved_folder)
    assert "set-aside" in hexgen.explore(saved_folder, "rest").said[-1]
    kept = text(saved_folder, "set-aside/undone-words.txt")
    assert "an hour's prep" in kept and "Bran fell" in kept
    assert len(list((saved_folder / "history/worlds").iterdir())) == 1


def test_a_copy_without_the_hidden_folder_has_lost_nothing(saved_folder, tmp_path):
    hexgen.render(saved_folder, rules="bx")
    hexgen.note(saved_folder, "0502", "prep-for-tonight")
    hexgen.explore(saved_folder, "rest")
    copy = shutil.copytree(saved_folder, tmp_path / "copy", ignore=shutil.ignore_patterns(".*"))
    for folder in (saved_folder, copy):
        hexgen.rename(folder, "world", "Elsewhere")
        assert hexgen.explore(folder, "rest").when == "Day 1, night"
    assert contents(copy) == contents(saved_folder)


@pytest.mark.parametrize("damage", [(b'"second"', b'"second'), (b'"id":"faction:1"', b'"id":"x"')])
def test_undo_restores_the_last_sound_world(saved_folder, damage):
    path = saved_folder / "world.json"
    for words in ("first", "second"):
        hexgen.note(saved_folder, "0502", words)
    sound = path.read_bytes()
    path.write_bytes(sound.replace(*damage))
    with pytest.raises(HexgenError, match="'hexgen undo' restores"):
        hexgen.render(saved_folder)
    assert "set-aside" in hexgen.undo(saved_folder).remarks[-1]
    assert path.read_bytes() == sound
    assert (saved_folder / "set-aside/world.json").read_bytes() == sound.replace(*damage)


def test_a_deleted_world_file_is_written_again(saved_folder):
    world = hexgen.note(saved_folder, "0502", "prep-for-tonight").world
    (saved_folder / "world.json").unlink()
    hexgen.render(saved_folder)
    assert hexgen.load(saved_folder) == world


def test_a_change_by_hand_is_a_step_like_any_other(saved_folder):
    path = saved_folder / "world.json"
    hexgen.note(saved_folder, "0101", "typed")
    path.write_bytes(path.read_bytes().replace(b'"typed"', b'"written by hand"'))
    hexgen.rename(saved_folder, "world", "Elsewhere")
    assert "to Elsewhere" in hexgen.undo(saved_folder).remarks[0]
    assert "written by hand" in text(saved_folder)
    assert not (saved_folder / "set-aside").exists()
    assert "by hand" in hexgen.undo(saved_folder).remarks[0]
    assert hexgen.load(saved_folder).notes == {"hex:0101": ["typed"]}
    assert "written by hand" in text(saved_folder, "set-aside/world.json")


@pytest.mark.parametrize("damage", [b"", b"[", b'{"is":"undone","step":7}\n'])
def test_a_damaged_history_is_named_and_left_alone(saved_folder, damage):
    path = saved_folder / "history/steps.jsonl"
    path.write_bytes(path.read_bytes() * bool(damage) + damage)
    before = contents(saved_folder)
    with pytest.raises(HexgenError, match=r"steps\.jsonl is damaged"):
        hexgen.explore(saved_folder, "rest")
    assert contents(saved_folder) == before


def test_undoing_a_reroll_puts_the_party_back_inside(lone):
    passage = next(p for p in hexgen.load(lone).dungeons[0].passages if p.rooms[0] == 1)
    hexgen.explore(lone, "enter")
    inside = hexgen.explore(lone, f"go {passage.rooms[1]}").where
    hexgen.reroll(lone, "world")
    assert hexgen.explore(lone, "note x").where == "outside"
    hexgen.undo(lone)
    hexgen.undo(lone)
    assert hexgen.explore(lone).where == inside


def test_play_forgets_a_rerolled_place_but_not_a_renamed_one(lone):
    for action in ("enter", "clear"):
        hexgen.explore(lone, action)
    hexgen.rename(lone, "1", "Porch")
    assert {"1. Porch", "Cleared."} <= set(hexgen.explore(lone).said)
    hexgen.reroll(lone, "1")
    outcome = hexgen.explore(lone)
    assert outcome.where.startswith("room 1") and "Cleared." not in outcome.said


def test_an_added_dungeon_remembers_how_it_was_made(saved_folder, tmp_path):
    pack, place = tmp_path / "mine.yaml", land_hex(saved_folder)
    pack.write_text("monsters:\n  - {name: grue, hd: 1, ac: 7, number: 1d4, where: [underground]}")
    hexgen.add_dungeon(
        saved_folder, place, "x", rooms=6, theme="mine", tenants="grue", tables=[pack]
    )
    pack.unlink()
    for target in (f"{place}/2", f"hex:{place}/dungeon", f"{place}/3", f"hex:{place}/dungeon"):
        dungeon = hexgen.reroll(saved_folder, target).world.dungeons[-1]
        assert dungeon.theme == "mine" and "monster:grue" in dungeon.tenants


def test_a_copy_keeps_its_rules_and_look(saved_folder, tmp_path):
    hexgen.render(saved_folder, rules="bx", style="ink")
    copy = hexgen.render(saved_folder, tmp_path / "copy", formats="md", paper="letter").folder
    output = hexgen.Campaign(copy).output
    assert (output.rules, output.style, output.paper) == ("bx", "ink", "letter")


def test_two_dungeons_of_a_hex_never_share_a_plan(saved_folder):
    place = hexgen.load(saved_folder).dungeons[0].hex
    hexgen.add_dungeon(saved_folder, place, "x", rooms=4, formats="map", scale=20)
    for dungeon, name in ((f"hex:{place}/dungeon", "Склеп"), (f"hex:{place}/dungeon:1", "Шахта")):
        hexgen.rename(saved_folder, dungeon, name)
    assert len(list(saved_folder.glob(f"dungeons/{place}*/floor-1.png"))) == 2


def test_committing_does_not_wait_for_the_files(saved_folder):
    campaign = hexgen.Campaign(saved_folder)
    events = campaign.do(c.Search(dice=(2, 7)), export=False)
    assert [event.kind for event in events] == ["party", "roll", "encounter"]
    campaign.do(c.Note("0502", "prep-for-tonight"), export=False)
    assert (
        "prep-for-tonight" not in text(saved_folder) and not (saved_folder / "journal.md").exists()
    )
    hexgen.render(saved_folder)
    assert "prep-for-tonight" in text(saved_folder) and "search" in text(saved_folder, "journal.md")


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    world = hexgen.sandbox("tiny", size="5x4", land="inland", dungeons=1)
    return hexgen.save(world, tmp_path_factory.mktemp("tiny") / "world", formats="md", scale=20)


HEXES = st.sampled_from([f"0{column}0{row}" for column in range(1, 6) for row in range(1, 5)])
COMMANDS = st.one_of(
    st.builds(c.Reroll, HEXES | st.just("DUNGEON") | st.just("DUNGEON 2")),
    st.builds(c.Rename, HEXES | st.just("DUNGEON"), st.sampled_from(["Ash", "Ёлка <b>"])),
    st.builds(c.Note, HEXES, st.just("mine")),
    st.builds(c.AddDungeon, HEXES, st.just("x"), st.just(4)),
    st.builds(c.Go, HEXES | st.sampled_from(["DUNGEON", "2", "3"])),
    st.sampled_from(
        [c.Search(), c.Rest(), c.Enter(), c.Leave(), c.Clear(), c.Find(), c.Write("x")]
    ),
    st.sampled_from([c.Undo(), c.Undo(play_only=True), c.Redo()]),
    st.sampled_from([c.Undo(), c.Redo()]),
)


@settings(max_examples=12, suppress_health_check=[HealthCheck.too_slow])
@given(st.booleans(), st.lists(COMMANDS, min_size=6, max_size=20))
def test_any_sequence_keeps_the_world_sound_and_can_all_be_undone(
    tiny, tmp_path_factory, underground, commands
):
    folder = shutil.copytree(tiny.folder, tmp_path_factory.mktemp("copy") / "world")
    campaign, dungeon = hexgen.Campaign(folder), tiny.world.dungeons[0].id
    for command in [c.Go("DUNGEON")] * 4 * underground + [c.Enter()] + commands:
        fields = {n: getattr(command, n) for n in ("place", "where") if hasattr(command, n)}
        command = replace(command, **{n: v.replace("DUNGEON", dungeon) for n, v in fields.items()})
        with suppress(HexgenError):
            campaign.do(command, export=False)
        assert hexgen.check(campaign.world) == []
    again = hexgen.Campaign(folder)
    assert (again.world, again.player_view()) == (campaign.world, campaign.player_view())
    for _ in campaign.steps():
        campaign.do(c.Undo(), export=False)
    campaign.export()
    for name in ("world.json", "guide.md"):
        assert (folder / name).read_bytes() == (tiny.folder / name).read_bytes()
