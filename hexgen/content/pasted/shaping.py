"""Making a pasted row into entries of a table, by what each of its columns is for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from statistics import mean
from typing import NamedTuple

from msgspec.structs import fields as fields_of

from hexgen.content.entries import Entry, Words
from hexgen.content.loaded import SHAPES
from hexgen.content.pasted.found import Listing, Rolled
from hexgen.content.pasted.generators import spelt_out
from hexgen.content.pasted.headings import EITHER_NAME, says, table_named
from hexgen.content.pasted.marks import words_in
from hexgen.content.pasted.typed_lines import unmarked
from hexgen.content.pasted.wording import as_one_text, fields_in, is_name
from hexgen.content.typed import field_named
from hexgen.errors import HexgenError

MAY_BE_BLANK = ("text", "seen", "avoid")  # an inn may be only a name, and a trap only its working
_VERDICTS = (
    dict.fromkeys(("t", "true", "y", "yes", "✅", "✓"), "True.")
    | dict.fromkeys(("f", "false", "n", "no", "❌", "✗"), "False.")
    | {"p": "Partly true."}
)
_WORTH = re.compile(r"(?i)(\d[\d,]*)\s*(?:gp|c|coins|gold)?")
_FILTERS = ("where", "climates", "needs", "never", "tone", "do", "job")


class Pasted(NamedTuple):
    """An entry's fields. Those that a pasted line cannot be expected to give may be missing."""

    fields: dict[str, str]


@dataclass
class _Cells:
    """A row's cells by their use. `details` go with each result, and `given` fill fields."""

    weight: float
    results: list[tuple[str, str]] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    given: dict[str, str] = field(default_factory=dict)


def entries_of(listing: Listing, table: str) -> Iterator[tuple[str, Pasted, int]]:
    """Each entry with its table and line. In a table of names, a column may name another table."""
    rows = [_halves_joined(row, table) for row in _headed(listing, table) or listing.rows]
    whole = _is_one_thing(rows, table)
    for row in rows:
        try:
            parts = list(_parts(row, table, whole, listing.title))
        except HexgenError as error:
            raise HexgenError(f"line {row.line}: {error}") from None
        for home, fields, weight in parts:
            if fact := fields.get("fact"):
                fields["fact"] = _VERDICTS.get(fact.casefold().strip(".()"), fact)
            odds = {"weight": f"{weight:.4f}"} if weight != 1 else {}
            for one in [f"{home}-he", f"{home}-she"] if home == EITHER_NAME else [home]:
                yield one, Pasted(fields | odds), row.line


@cache
def beyond_a_line(table: str) -> list[str]:
    """The fields that its entries need and a pasted line cannot give, as a monster needs 'hd'."""
    needed = [one.name for one in fields_of(SHAPES.get(table, Words)) if one.required]
    return [name for name in needed if name not in ("name", *MAY_BE_BLANK)]


def can_be_pasted(table: str) -> bool:
    """Notes on a pack's terrains or themes are never taken for more of them."""
    return not beyond_a_line(table) and table not in ("terrains", "themes")


def _headed(listing: Listing, table: str) -> list[Rolled]:
    """In a note, a thing's name may be a heading, with its description below."""
    lines = [row.cells[0][1] for row in listing.rows if row.cells]
    name = unmarked(listing.title.strip("# "))[0]
    named = "name" in SHAPES.get(table, Words).__struct_fields__ and not table_named(name, [table])
    one = len(lines) == 1 or (table in ("magic-items", "traps") and not name.endswith("s"))
    if not (listing.passage and lines and named and one):
        return []
    return [Rolled(listing.rows[0].line, [("name", name), ("text", as_one_text(lines))])]


def _halves_joined(row: Rolled, table: str) -> Rolled:
    """Columns headed Adjective and Noun, or the like, make one name between them."""
    heads, halves = [head for head, _ in row.cells], [text for _, text in row.cells]
    if len(heads) < 2 or "first-names" in table or not all(says(head, "half") for head in heads):
        return row
    ends = [
        text[1:]
        if text[:1] == "-"
        else text
        if text.islower() and _holds_names(table)
        else f" {text}"
        for text in halves[1:]
    ]
    return row._replace(cells=[("", halves[0].rstrip("-") + "".join(ends))])


def _holds_names(table: str) -> bool:
    return "names" in table and table not in SHAPES


def _is_one_thing(rows: list[Rolled], table: str) -> bool:
    """Whether a row's cells tell of one thing, rather than each being a result."""
    wide = [[text for _, text in row.cells] for row in rows if len(row.cells) > 1]
    if not wide or _holds_names(table):
        return False
    first, *others = (head for head, _ in max(rows, key=lambda row: len(row.cells)).cells)
    if others and all(head == first != "" or head[:-1] == first[:-1] != "" for head in others):
        return False
    if "name" in SHAPES.get(table, Words).__struct_fields__ and (
        says(first, "name") or table_named(first, [table]) == table
    ):
        return True
    if all(is_name(cells[0]) and cells[1].endswith(".") for cells in wide):
        return True
    lead, rest = (
        mean(len(" ".join(cells[part]).split()) for cells in wide)
        for part in (slice(1), slice(1, 2))
    )
    return lead <= 4 and rest >= 2 * lead + 2


def _parts(
    row: Rolled, table: str, whole: bool, title: str
) -> Iterator[tuple[str, dict[str, str], float]]:
    """The table, fields and weight of each entry that a row makes."""
    shape = SHAPES.get(table, Words)
    cells = _sorted(row, table, whole)
    for head, text in cells.results:
        for version in spelt_out(Rolled(row.line, [(head, text)], cells.weight)):
            words = words_in(version.cells[0][1])
            if _holds_names(table):
                other = table_named(head, []) or table_named(title, [])
                home = other if _holds_names(other) and other != EITHER_NAME else table
                for kind, name in _names_in(words, home):
                    yield kind, {"text": name} | cells.given, version.weight
            elif words or cells.details:
                fields = fields_in(table, shape, words, cells.details)
                yield table, fields | cells.given, version.weight


def _names_in(words: str, table: str) -> Iterator[tuple[str, str]]:
    """Each with its table. A line may list several, or give a first name with a surname."""
    for name in re.split(r"[,;]\s*", words.rstrip(".,")) if words.count(",") > 1 else [words]:
        first, _, last = name.partition(" ")
        if table == EITHER_NAME and last:
            yield from ((table, first), ("surnames", last))
        elif name:
            yield table, name


def _sorted(row: Rolled, table: str, whole: bool) -> _Cells:
    cells = _Cells(row.weight)
    for place, (head, text) in enumerate(row.cells):
        own = _field_of(head, SHAPES.get(table, Words)) if row.cells[1:] else ""
        if says(head, "weight") and re.fullmatch(r"\d*\.?\d+%?", text) and table != "magic-items":
            cells.weight = float(text.rstrip("%"))
        elif table == "valuables" and says(head, "text") and (worth := _WORTH.fullmatch(text)):
            cells.given["worth"] = worth[1].replace(",", "")
        elif own:
            cells.given |= {own: words_in(text)} if text else {}
        elif cells.results and (whole or says(head, "text") or says(head, "fact")):
            bare = not head or re.search(r"(?i)desc|text|effect|detail|note", head)
            cells.details += [words_in(text if bare else f"{head}: {text}")] * bool(text)
        elif text or not place:
            cells.results.append((head, text))
    return cells


def _field_of(head: str, shape: type[Entry]) -> str:
    """The field that a column fills by itself."""
    fields = shape.__struct_fields__
    for name in ("fact", "avoid", "seen"):
        if name in fields and says(head, name) and (name != "seen" or "avoid" in fields):
            return name
    name = field_named(head, fields)
    return name if name in _FILTERS and name in fields else ""
