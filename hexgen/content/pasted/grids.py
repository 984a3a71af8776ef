"""Results that are set in columns, with or without columns of die numbers."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from hexgen.content.pasted.found import Listing, Rolled
from hexgen.content.pasted.headings import is_heading_word, is_roll_heading, says
from hexgen.content.pasted.lists import joined, read_list, unmarked
from hexgen.content.pasted.rolls import Faces, is_die_heading, read_roll, weight_of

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
        lines = [(row.line, row.cells[0]) for row in rows if not row.heads]
        return read_list(lines, title, table)[0]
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
    """Those of numbers that go up. One at the far right, such as a price, is not a roll."""
    found = []
    for column in range(len(rows[0].cells)):
        cells = [row.cells[column] for row in rows if not _NOTHING.fullmatch(row.cells[column])]
        rolls: list[Faces] = []
        for cell in cells:
            rolls += filter(None, [read_roll(cell, rolls[-1] if rolls else None)])
        steps = sum(b.follows(a) for a, b in pairwise(rolls))
        counts = 2 * steps >= len(rolls) - 1 and (steps or len(rolls) == 1)
        if any(says(cell, "weight") or says(cell, "text") for cell in cells[:1] if len(cell) < 12):
            continue
        named = any(map(is_roll_heading, cells[:3]))
        if (rolls and (named or (counts and 2 * len(rolls) >= len(cells) - 2))) or (
            not column and rolls and len(rolls) >= len(cells) - 1
        ):
            found.append(column)
    return found


def _rolls_too(heads: list[str], column: int, first: int) -> bool:
    """Whether a later column of numbers starts a table that stands beside the first."""
    beside = column > first + 1 and column < len(heads) - 1
    return beside and (heads[column] in ("", heads[first]) or is_roll_heading(heads[column]))


def _first_result(rows: list[GridRow], dice: list[int], table: str) -> int:
    if dice:
        return next(n for n, row in enumerate(rows) if read_roll(row.cells[dice[0]]))
    for place, row in enumerate(rows[:4]):
        cells = list(filter(None, row.cells))
        known = sum(is_heading_word(cell, table) for cell in cells)
        below = [cell for other in rows[place + 1 : place + 4] for cell in other.cells if cell]
        brief = all(len(cell.split()) <= 2 for cell in cells) and bool(below)
        stands_out = brief and all(len(cell.split()) > 2 for cell in below)
        if row.heads or (len(cells) > 1 and (2 * known >= len(cells) or stands_out)):
            return place + 1
        if len(cells) > 1:
            break
    return 0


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
        elif (
            words
            and column is not None
            and not roll
            and re.fullmatch(r"\*\*[^*]+\*\*", " ".join(words))
        ):
            listing.left_out.append((row.line, words[0]))
        elif words:
            listing.rows.append(
                Rolled(
                    row.line, cells, weight_of(roll or next((own for _, own in marked), None), die)
                )
            )
            before = roll or before
