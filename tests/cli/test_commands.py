import io
import json
import subprocess
import sys
from pathlib import Path

import pytest


def test_with_no_seed_or_folder_both_are_chosen_and_printed(command):
    code, out, _ = command("sandbox", "--size", "6X5", "--climate", "Cold")
    fields = dict(line.strip().split(":", 1) for line in out.splitlines()[1:])
    seed, folder, first = (fields[name].strip() for name in ("Seed", "Folder", "Open"))
    assert code == 0
    assert len(seed.split()) == 3
    assert Path(folder).parent == Path("maps")
    assert Path(first) == Path(folder, "guide.html")
    assert json.loads(Path(folder, "world.json").read_bytes())["recipe"]["seed"] == seed
    names = {path.name for path in Path(folder).rglob("*.*")}
    assert names >= {"guide.md", "map.png", "map-player.png", "floor-1.png", "floor-1-player.png"}


def test_a_lone_dungeon_has_its_plans_at_the_top(command):
    command("dungeon", "--rooms", 8, "--floors", 2, "--theme", "Tomb", "--out", "d")
    names = {path.name for path in Path("d").iterdir()}
    assert {"floor-1.png", "floor-2.png", "floor-1-player.png"} <= names
    assert "map.png" not in names


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("sandbox --size 151x4", "150x150"),
        ("sandbox --size big", "columns x rows"),
        ("sandbox --climate artic", "Did you mean 'arid'?"),
        ("sandbox --formats pfd", "Did you mean 'pdf'?"),
        ("sandbox --level 0", "from 1 to 10"),
        ("sandbox --level one", "--level"),
        ("sandbox --size 4x4 --dungeons 50", "do not fit"),
        ("sandbox --size 150x150 --scale 400", "pixels"),
        ("sandbox --tables nowhere", "no table pack"),
        ("sandbox --terrain nowhere", "Cannot read"),
        ("sandbox --sed 4", "--seed"),
        ("dungeon --rooms 501", "from 3 to 500"),
        ("dungeon --rooms 60 --scale 400", "pixels"),
        ("dungeon --floors 11", "from 1 to 10"),
        ("dungeon --rooms 3 --floors 4", "at least 4 rooms"),
        ("dungeon --theme tomm", "'tomb'"),
        ("dungeon --tenants gobiln", "'goblin'"),
        ("dungeon --hex 0101", "go together"),
        ("render nowhere", "no world.json"),
        ("explore nowhere go n", "no world.json"),
        ("reproduce nothing.png", "no file"),
        ("tables roll landmark", "'landmarks'"),
    ],
)
def test_a_mistake_gets_a_line_or_two_and_writes_nothing(command, tmp_path, words, cause):
    code, _, error = command(*words.split())
    assert code
    assert cause in error
    assert len(error.splitlines()) <= 2
    assert list(tmp_path.iterdir()) == []


def test_the_prompt_carries_on_after_a_mistake(command, saved_folder, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("fly\nrest roll 6\n"))
    code, out, error = command("explore", saved_folder)
    assert (code, error.count("not an action")) == (0, 1)
    assert "[Day 1, afternoon" in out


def test_tables_can_be_listed_and_rolled(command):
    assert "landmarks" in command("tables", "list")[1]
    assert "goblin" in command("tables", "list", "Monsters")[1].splitlines()
    rolled = command("tables", "roll", "situations", "--times", 5, "--seed", 1)[1]
    assert rolled.count("truth: ") == 5


def test_help_imports_no_heavy_library():
    script = (
        "import sys; from hexgen.cli import run; run(['--help']);"
        "sys.exit(bool({'shapely', 'PIL', 'yaml', 'jinja2', 'rich'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_a_note_may_start_with_a_dash(command):
    command("dungeon", "--rooms", 4, "--formats", "md", "--out", "d")
    assert command("note", "d", "world", "- owes a goat")[0] == 0
    assert "owes a goat" in Path("d/guide.md").read_text(encoding="utf-8")
    assert "-5 HP" in command("explore", "d", "note", "-5 HP")[1]


def test_several_words_without_quotes_are_told_to_use_them(command):
    code, _, errors = command("sandbox", "--seed", "black", "fen")
    assert code != 0
    assert "double quotes" in errors
