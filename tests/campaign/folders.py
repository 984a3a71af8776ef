"""What the tests of saved folders share."""

from collections import Counter
from pathlib import Path

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def text(folder, name="guide.md"):
    return (folder / name).read_text(encoding="utf-8")


def words(data):
    """Every string in some JSON, with how often it is there."""
    if isinstance(data, dict | list):
        return sum(map(words, data.values() if isinstance(data, dict) else data), Counter())
    return Counter([data] if isinstance(data, str) else [])
