from dataclasses import replace

import pytest

from hexgen.compiled import compiled
from hexgen.content.loader import Loader
from hexgen.content.tables import BUILT_IN, Tables, built_in


@pytest.fixture
def source(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "words.txt").write_text("toad")
    return tmp_path


def ask(source, answer):
    return compiled(source / "__pycache__" / "copy.bin", [source], lambda: answer)


def test_the_copy_serves_until_a_source_changes(source):
    assert ask(source, b"first\nline") == ask(source, b"second") == b"first\nline"
    (source / "deep" / "words.txt").write_text("toads")
    assert ask(source, b"third") == b"third"
    (source / "deep" / "words.txt").rename(source / "deep" / "more.txt")
    assert ask(source, b"fourth") == b"fourth"


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-1], lambda b: b[:-1] + b"?"])
def test_a_damaged_copy_is_made_again(source, damage):
    ask(source, b"first")
    copy = source / "__pycache__" / "copy.bin"
    copy.write_bytes(damage(copy.read_bytes()))
    assert ask(source, b"second") == ask(source, b"third") == b"second"


def test_a_copy_that_cannot_be_written_leaves_nothing_behind(source):
    (source / "__pycache__" / "copy.bin").mkdir(parents=True)
    assert ask(source, b"first") == b"first"
    assert [path.name for path in (source / "__pycache__").iterdir()] == ["copy.bin"]


def test_the_compiled_tables_are_those_in_the_files():
    read = Tables()
    read.fingerprint = Loader(read, by_user=False).load(BUILT_IN)
    assert read == replace(built_in(), mentions={})
    assert [list(t) for t in read.entries.values()] == [
        list(t) for t in built_in().entries.values()
    ]
