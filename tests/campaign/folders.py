"""What the tests of saved folders share."""

from pathlib import Path

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1"


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def text(folder, name="guide.md"):
    return (folder / name).read_text(encoding="utf-8")
