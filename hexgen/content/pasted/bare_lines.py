"""Results with no numbers or bullets to show where each begins."""

import re
from itertools import pairwise
from statistics import median

from hexgen.content.pasted.found import Listing, Rolled
from hexgen.content.pasted.headings import table_named
from hexgen.content.pasted.rolls import weight_of
from hexgen.content.pasted.typed_lines import (
    STOP,
    WRAPPED,
    TypedLine,
    carries_on,
    is_heading,
    is_short,
    joined,
)


def read_bare(lines: list[TypedLine], title: str, table: str) -> Listing:
    """One result to a line, but for headings and for sentences that plainly run on."""
    if rows := _named_pairs(lines):
        return Listing(title, rows)
    listing, heading, start = Listing(title), "", ""
    stops = 3 * sum(bool(STOP.search(line.text)) for line in lines) >= len(lines)
    wrapped = sum(line.apart for line in lines) > 1 or any(
        _runs_on(a.text, a, b) for a, b in pairwise(lines)
    )
    for place, line in enumerate(lines):
        above = lines[place - 1]
        heads = is_heading(line.whole) or _is_title(lines, place, table)
        goes_on = wrapped and carries_on(above, line) and not line.text[:1].islower()
        if heads and len(lines) > 1 and not line.marked:
            listing.left_out.append((line.number, line.whole))
            heading, start = line.whole, ""
        elif start and stops and (goes_on or _runs_on(start, above, line)):
            cells = listing.rows[-1].cells
            cells[0] = heading, joined(cells[0][1], line.whole)
        else:
            listing.rows.append(
                Rolled(line.number, [(heading, line.text)], weight_of(line.roll, ""))
            )
            start = line.text
    return listing


def _named_pairs(lines: list[TypedLine]) -> list[Rolled]:
    """Paragraphs that are each a name, with its description on the line below."""
    pairs = list(zip(lines[::2], lines[1::2], strict=False))
    fit = all(
        is_short(name.text) and STOP.search(text.text) and not text.apart and (name.apart or not n)
        for n, (name, text) in enumerate(pairs)
    )
    if len(pairs) < 2 or len(lines) % 2 or not fit:
        return []
    return [Rolled(name.number, [("name", name.text), ("text", text.text)]) for name, text in pairs]


def _runs_on(start: str, above: TypedLine, line: TypedLine) -> bool:
    long = len(above.whole) >= WRAPPED and not STOP.search(above.text)
    return long and start[:1].isupper() and line.text[:1].islower() and not line.marked


def _is_title(lines: list[TypedLine], place: int, table: str) -> bool:
    """A short line that names the table, or that stands out from the sentences below it."""
    line, below = lines[place], lines[place + 1 : place + 9]
    if not (below and is_short(line.whole) and (line.apart or not place)):
        return False
    words = re.findall(r"\w+", line.whole.casefold())
    named = set(table.split("-")) <= set(words) or table_named(line.whole, [table]) == table
    column = words in (["result"], ["results"], ["name"], ["text"], ["description"])
    sentences = len(below) > 1 and all(STOP.search(other.text) for other in below[:2])
    longer = len(below) > 1 and median(len(x.text.split()) for x in below) >= 2 * len(words)
    set_off = below[0].apart and not any(other.apart for other in below[1:3])
    styled = line.whole.istitle() or line.whole.isupper() or line.whole.startswith("**")
    first = not place and (named or column or (set_off and (sentences or longer)))
    return first or (sentences and styled)
