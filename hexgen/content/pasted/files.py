"""A pasted file's tables, and which of ours each is for."""

import re
from collections.abc import Collection
from pathlib import Path

from hexgen.content.pasted.found import Listing
from hexgen.content.pasted.foundry import read_roll_tables
from hexgen.content.pasted.generators import read_generator
from hexgen.content.pasted.grids import GridRow, read_grid
from hexgen.content.pasted.headings import table_named
from hexgen.content.pasted.layouts import read_pasted
from hexgen.reading import is_spreadsheet, read_text, read_worksheets

_NOTES = re.compile(r"(?i)\s*(notes?|read ?me|about|instructions|credits|licen[cs]e)\W*")


def read_listings(path: Path, table: str) -> list[Listing]:
    if is_spreadsheet(path):
        return [found for tab in read_worksheets(path) for found in _tab(*tab, table)]
    source, suffix = read_text(path), path.suffix.casefold()
    if suffix == ".json" or re.match(r'\s*(\[\s*)?\{\s*"', source):
        return read_roll_tables(source)
    generated = read_generator(source, table) if suffix not in (".csv", ".tsv") else None
    return generated or read_pasted(source, table, suffix)


def _tab(name: str, rows: list[list[str]], table: str) -> list[Listing]:
    if _NOTES.fullmatch(name):
        return [Listing(left_out=[(1, f"the tab {name}")])]
    numbered = [GridRow(number, cells) for number, cells in enumerate(rows, 1)]
    listings = read_grid(numbered, "", table_named(name, [table]) or table)
    for listing in listings:
        listing.tab = name
    return listings


def home_of(listing: Listing, known: Collection[str], by_title: bool) -> str:
    """The table that its tab names, or else its title. Otherwise "", for its file's."""
    if listing.part:
        return listing.title
    return table_named(listing.tab, known) or (
        table_named(listing.title, known) if by_title else ""
    )
