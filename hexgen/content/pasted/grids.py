"""Results that are set in columns, with or without columns of die numbers."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from hexgen.content.pasted.found import Listing, Rolled
from hexgen.content.pasted.headings import is_heading_word, is_roll_heading, says
from hexgen.content.pasted.lists import read_list
from hexgen.content.pasted.rolls import Faces, is_die_heading, read_roll, weight_of
from hexgen.content.pasted.typed_lines import joined, unmarked

_NOTHING = re.compile(r"[\W_]*")


class GridRow(NamedTuple):
    line: int
    cells: list[str]
    heads: bool = False  # Markdown has ruled it off as the headings


def read_grid(rows: list[GridRow], title: str, table: str) -> list[Listing]:
    """A row of headings starts a new table, and so does a title with a blank row above it."""
    filled = [row for row in rows if any(map(str.strip, row.cells))]
    width = max((len(row.cells) for row in filled), default=0)
    used = sorted({place for row in filled for place, cell in enumerate(row.cells) if cell.strip()})
    rows = [
        row._replace(cells=[" ".join((row.cells + [""] * width)[p].split()) for p in used])
        for row in rows
    ]
    if len(used) == 1:
        heads = [row for row in rows if row.heads or (row is rows[0] and _stands_out(rows))]
        lines = [(row.line, row.cells[0]) for row in rows if row not in heads]
        listings = read_list(lines, title, table)[0]
        listings[0].left_out[:0] = [(row.line, row.cells[0]) for row in heads]
        return listings
    return [_listing(part, title, table) for part in _parts(rows) if part]


def _parts(rows: list[GridRow]) -> Iterator[list[GridRow]]:
    part: list[GridRow] = []
    begun = False
    for above, row in pairwise([GridRow(0, []), *rows]):
        first = next(filter(None, row.cells), "")
        rolled = read_roll(first) is not None
        numbered = bool(part) and any(read_roll(other.cells[0]) for other in part[-2:])
        lone = sum(map(bool, row.cells)) == 1 and not any(above.cells) and numbered
        if first and begun and not rolled and (row.heads or lone or _opens(first, numbered)):
            yield part
            part, begun = [], False
        if first:
            part.append(row)
            begun = begun or rolled or (len(part) > 2 and not _opens(first, True))
    yield part


def _opens(first: str, numbered: bool) -> bool:
    return numbered and (is_die_heading(first) or is_roll_heading(first))


def _listing(rows: list[GridRow], title: str, table: str) -> Listing:
    rows = _ranges_joined(rows)
    dice = _roll_columns(rows)
    start = _first_result(rows, dice, table)
    titles = [row for row in rows[:start] if sum(map(bool, row.cells)) == 1 and not row.heads]
    headed = [row for row in rows[:start] if row not in titles]
    heads = headed[-1].cells if headed else [""] * len(rows[0].cells)
    heads = [head.strip("*_: ") for head in heads]
    spare = {column for column in dice if column - 1 in dice}  # another die for the same results
    dice = [column for column in dice if column == dice[0] or _rolls_too(heads, column, dice[0])]
    listing = Listing("".join(titles[0].cells) if titles else title or " ".join(heads[1:2]))
    listing.left_out = [(row.line, " ".join(filter(None, row.cells))) for row in rows[:start]]
    asides = {
        place
        for place, head in enumerate(heads)
        if says(head, "aside") and " " not in head and place > 1
    }
    listing.left_out += [(headed[-1].line, f"the column {heads[p]}") for p in sorted(asides)]
    edges = [0, *dice[1:], len(heads)]
    for (left, right), column in zip_longest(pairwise(edges), dice):
        columns = [place for place in range(left, right) if place not in (column, *spare, *asides)]
        die = f"{'' if column is None else heads[column]} {listing.title}"
        _add_rows(listing, rows[start:], column, {place: heads[place] for place in columns}, die)
    return listing


def _ranges_joined(rows: list[GridRow]) -> list[GridRow]:
    """A range may have its lowest roll in the first column and its highest in the second."""
    spans = [
        (int(r.cells[0]), int(r.cells[1]))
        for r in rows
        if all(re.fullmatch(r"[0-9]{1,4}", c) for c in r.cells[:2])
    ]
    if len(rows[0].cells) < 3 or not spans[1:] or any(b[0] != a[1] + 1 for a, b in pairwise(spans)):
        return rows
    return [
        row._replace(cells=["-".join(filter(None, row.cells[:2])), *row.cells[2:]]) for row in rows
    ]


def _roll_columns(rows: list[GridRow]) -> list[int]:
    """Those of numbers that go up, unless they are headed as prices or weights."""
    found = []
    for column in range(len(rows[0].cells)):
        filled = [row for row in rows if not _NOTHING.fullmatch(row.cells[column])]
        heads = [row.cells[column] for row in filled[:3]]
        cells = [row.cells[column] for row in filled if not _is_heads(row)]
        rolls: list[Faces] = []
        for cell in cells:
            rolls += filter(None, [read_roll(cell, rolls[-1] if rolls else None)])
        steps = sum(b.follows(a) for a, b in pairwise(rolls))
        counts = 0 < 2 * steps >= len(rolls) - 1 and 2 * len(rolls) >= len(cells) - 2
        leads = not column and len(rolls) >= len(cells) - 1
        figures = any(says(h, "weight") or says(h, "text") for h in heads[:1] if len(h) < 12)
        if rolls and not figures and (counts or leads or any(map(is_roll_heading, heads))):
            found.append(column)
    return found


def _is_heads(row: GridRow) -> bool:
    return row.heads or is_die_heading(row.cells[0])


def _rolls_too(heads: list[str], column: int, first: int) -> bool:
    """Whether a later column of numbers starts a table that stands beside the first."""
    beside = column > first + 1 and column < len(heads) - 1
    return beside and (heads[column] in ("", heads[first]) or is_roll_heading(heads[column]))


def _first_result(rows: list[GridRow], dice: list[int], table: str) -> int:
    if dice:
        rolled = (read_roll(row.cells[dice[0]]) and not _is_heads(row) for row in rows)
        return next(place for place, is_rolled in enumerate(rolled) if is_rolled)
    for place, row in enumerate(rows[:4]):
        cells = list(filter(None, row.cells))
        known = [is_heading_word(cell, table) for cell in cells]
        headed = 2 * sum(known) >= len(cells) or (known[0] and " " not in cells[0])
        if row.heads or (len(cells) > 1 and (headed or _stands_out(rows[place:]))):
            return place + 1
        if len(cells) > 1:
            break
    return 0


def _stands_out(rows: list[GridRow]) -> bool:
    """Whether the first row is a word or two to a cell, above much longer ones."""
    top, *below = ([len(cell.split()) for cell in row.cells if cell] for row in rows[:6])
    rest = [words for row in below for words in row]
    marked = (
        read_roll(rows[0].cells[0].partition(" ")[0])
        or unmarked(rows[0].cells[0])[0] != rows[0].cells[0]
    )
    return bool(top and rest[1:]) and not marked and max(top) <= 2 and min(rest) > max(top) + 1


def _add_rows(
    listing: Listing, rows: list[GridRow], column: int | None, heads: dict[int, str], die: str
) -> None:
    """A row with no number of its own may be the rest of the one above."""
    before: Faces | None = None
    for row in rows:
        number = "" if column is None else row.cells[column]
        roll = read_roll(number, before)
        marked = [unmarked(row.cells[place]) for place in heads]
        cells = [
            (head, "" if _NOTHING.fullmatch(text) and not says(head, "fact") else text)
            for head, (text, _) in zip(heads.values(), marked, strict=True)
        ]
        words = [text for _, text in cells if text]
        if not roll and not _NOTHING.fullmatch(number):
            listing.left_out.append((row.line, " ".join([number, *words])))
        elif words and before and not roll and words[0][0].islower():
            above = listing.rows[-1].cells
            above[:] = [(h, joined(a, b)) for (h, a), (_, b) in zip(above, cells, strict=True)]
        elif column is not None and not roll and re.fullmatch(r"\*\*[^*]+\*\*", " ".join(words)):
            listing.left_out.append((row.line, words[0]))
        elif words:
            odds = roll or next((own for _, own in marked), None)
            listing.rows.append(Rolled(row.line, cells, weight_of(odds, die)))
            before = roll or before
