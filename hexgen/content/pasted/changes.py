"""The changes that a pack's pasted files ask for."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hexgen.content.packs import TableChange, is_table_file, table_of
from hexgen.content.pasted.files import home_of, read_listings
from hexgen.content.pasted.found import Listing
from hexgen.content.pasted.headings import table_named
from hexgen.content.pasted.shaping import beyond_a_line, can_be_pasted, entries_of
from hexgen.content.typed import keyword
from hexgen.errors import HexgenError
from hexgen.reading import is_spreadsheet, read_text

_MOST_QUOTED = 5
_QUOTE = 40


class PastedFile(NamedTuple):
    changes: list[TableChange]
    remarks: list[str]


def picked_tables(paths: Iterable[Path]) -> set[str]:
    """Those that a pack's own entries draw on."""
    picks = set()
    for path in paths:
        with suppress(HexgenError):  # it is reported when the file's turn comes
            picks.update(re.findall(r"(?i)<pick ([^<>]+)>", read_text(path)))
    return set(map(keyword, picks))


def read_pasted_file(path: Path, name: str, known: Collection[str], alone: bool) -> PastedFile:
    """A file is for the table that it is named after. Failing that, a spreadsheet's tabs or a
    RollTable may name tables, as may the headings of a file that is `alone` in its pack.
    Anything else beside other files is taken for notes, and cannot be a mistake."""
    stem = table_of(path)
    table = stem if stem in known else table_named(stem, known)
    by_title = not table and (alone or is_spreadsheet(path) or path.suffix.casefold() == ".json")
    wanted = alone or bool(table and (is_table_file(path) or can_be_pasted(table)))
    listings: list[Listing] = []
    changes: list[TableChange] = []
    try:
        if wanted or by_title or is_table_file(path):
            listings = read_listings(path, table or stem)
        homes = [home_of(listing, known, by_title) or table for listing in listings]
        spare = stem if not any(homes) and (alone or is_table_file(path)) else ""
        for listing, home in zip(listings, homes, strict=True):
            if spare or (home and (table or can_be_pasted(home))):
                changes += _changes(listing, home or spare, name)
            else:
                listing.leave_out()
    except HexgenError as error:
        if wanted:
            placed = str(error).startswith("line ")
            raise HexgenError(f"{name}, {error}" if placed else str(error)) from None
        changes = []
    if changes:
        return PastedFile(changes, _left_out(listings, name))
    if wanted and not is_table_file(path):
        raise HexgenError(f"{name}, line 1: no entries were found. Put one on each line or row.")
    why = "has no entries" if wanted else "is passed over: it is not named after a table of lines"
    return PastedFile([], [f"{name} {why}."])


def _changes(listing: Listing, table: str, name: str) -> list[TableChange]:
    if listing.rows and (needed := beyond_a_line(table)):
        hint = (
            "'hexgen convert --out' makes a pack from stat blocks."
            if table == "monsters"
            else "Write them in a .yaml file."
        )
        raise HexgenError(
            f"line {listing.rows[0].line}: a list cannot give '{table}', since each needs "
            f"{', '.join(needed)}. {hint}"
        )
    place = f"{name}, tab {listing.tab}" if listing.tab else name
    changes: dict[str, TableChange] = {}
    for home, entry, line in entries_of(listing, table):
        change = changes.setdefault(home, TableChange(home, "add", []))
        change.items.append((entry, f"{place}, line {line}"))
    return list(changes.values())


def _left_out(listings: list[Listing], name: str) -> list[str]:
    lines = [pair for listing in listings for pair in listing.left_out]
    quoted = [
        f"'{words[:_QUOTE]}{'...' * (len(words) > _QUOTE)}' (line {number})"
        for number, words in lines[:_MOST_QUOTED]
    ]
    more = f" and {len(lines) - _MOST_QUOTED} more" if lines[_MOST_QUOTED:] else ""
    return [f"{name}: left out as headings or notes: {', '.join(quoted)}{more}."] if lines else []
