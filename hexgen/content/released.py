"""What released packs and worlds call the built-in entries, whatever their words are now.

Each row of released.tsv is a table, an entry's id today, its id in a release if that differs, and
any other names that it answered to there. Rows are never changed or taken out.
"""

from functools import cache
from importlib.resources import files


@cache
def released_rows(table: str) -> list[list[str]]:
    """Without the table's name."""
    lines = (files("hexgen.content") / "released.tsv").read_text(encoding="ascii").splitlines()
    return [line.split("\t")[1:] for line in lines if line.startswith(f"{table}\t")]


@cache
def _renamed(table: str) -> dict[str, str]:
    return {old: new for new, old, *_ in released_rows(table) if old}


def current_id(table: str, released_id: str) -> str:
    """The id today of the entry that had another, or "" if none did."""
    return _renamed(table).get(released_id, "")


def current_ids(table: str, name: str) -> list[str]:
    """The entries that a released pack would have meant by a name."""
    return [row[0] for row in released_rows(table) if name in row or f"the-{name}" in row]
