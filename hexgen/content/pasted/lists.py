"""Results that are set one under another: numbered, with bullets, or as bare lines."""

import re
from itertools import pairwise, takewhile

from hexgen.content.pasted.bare_lines import read_bare
from hexgen.content.pasted.found import Listing, Rolled
from hexgen.content.pasted.rolls import DIE, weight_of
from hexgen.content.pasted.typed_lines import (
    TypedLine,
    carries_on,
    is_heading,
    is_short,
    joined,
    typed_lines,
)

_FOOTNOTE = re.compile(r"(?i)[*†(]|(?:re-?)?roll\b|(?:notes?|source):")


def read_list(lines: list[tuple[int, str]], title: str, table: str) -> tuple[list[Listing], bool]:
    """The tables in some lines, and whether numbers or bullets showed them to be tables."""
    typed = typed_lines(lines)
    rolls = [line.roll for line in typed if line.roll]
    counted = any(b.follows(a) for a, b in pairwise(rolls))
    marked = sum(line.marked for line in typed)
    if counted or 2 * marked > len(typed) or sum(line.bullet for line in typed) > 1:
        return _marked(_paired(typed), title), True
    return [read_bare(typed, title, table)], False


def _paired(lines: list[TypedLine]) -> list[TypedLine]:
    """A PDF may give a column of numbers, and only then the column of results."""
    lone = [place for place, line in enumerate(lines) if line.roll and not line.text]
    if len(lone) < 2 or lone[-1] - lone[0] != len(lone) - 1:
        return lines
    results = lines[lone[-1] + 1 :]
    for place, line in enumerate(results):
        line.roll = lines[lone[place]].roll if len(results) == len(lone) else None
        line.bullet = True
    return lines[: lone[0]] + results


def _marked(lines: list[TypedLine], title: str) -> list[Listing]:
    """Each number or bullet starts a result. Other lines carry one on, or come between tables."""
    listings, groups = [Listing(title)], _grouped(lines)
    wraps = any(rest and carries_on(head, rest[0]) for head, rest in groups if head)
    die = title
    for (head, rest), (following, _) in pairwise([*groups, (None, [])]):
        own, between = _own_lines(head, rest, following, wraps) if head else ([], rest)
        if head:
            listings[-1].rows.append(_row(head, own, die))
        added = _unnumbered(head, between, following, wraps)
        listings[-1].rows += [_row(line, [], "") for line in added]
        between = between[len(added) :]
        if between and following and not _is_next(following, head):
            heading = " ".join(line.whole for line in between[-2:] if is_short(line.whole))
            die = heading if head or re.search(DIE, heading) else die
            listings.append(Listing(between[0].whole if head or not title else title))
        listings[-1].left_out += [(line.number, line.whole) for line in between]
    return listings


def _is_next(line: TypedLine | None, head: TypedLine | None) -> bool:
    return bool(line and head and line.roll and line.roll.follows(head.roll))


def _unnumbered(
    head: TypedLine | None, lines: list[TypedLine], following: TypedLine | None, wraps: bool
) -> list[TypedLine]:
    """Results with no number: those added at the end, or one that fills a gap in the count."""
    if head and following:
        gap = head.roll and following.roll and following.roll.first == head.roll.last + 2
        return lines if gap and len(lines) == 1 else []
    added = takewhile(lambda line: not (line.apart or _FOOTNOTE.match(line.whole)), lines)
    return list(added) if head and not wraps else []


def _grouped(lines: list[TypedLine]) -> list[tuple[TypedLine | None, list[TypedLine]]]:
    """Each result's first line with the lines below it, which include any list inside it."""
    groups: list[tuple[TypedLine | None, list[TypedLine]]] = [(None, [])]
    numbered = any(line.roll for line in lines)
    for line in lines:
        head = groups[-1][0]
        onward = _is_next(line, head)
        inner = head and line.indent > head.indent + 1 + onward
        note = (
            numbered and not line.roll and (head is None or head.roll) and not (head and line.apart)
        )
        if line.marked and not inner and not note:
            groups.append((line, []))
        else:
            groups[-1][1].append(line)
    return groups


def _own_lines(
    head: TypedLine, rest: list[TypedLine], following: TypedLine | None, wraps: bool
) -> tuple[list[TypedLine], list[TypedLine]]:
    """The lines that belong to a result, and those after it that do not."""
    within = _is_next(following, head)
    above = head
    for place, line in enumerate(rest):
        if above.text and not carries_on(above, line) and line.indent <= head.indent:
            heading = is_heading(line.whole) or (
                is_short(line.whole) and (line.apart or not within) and following is not None
            )
            if heading or not (within or (not line.apart and (wraps or following or line.bullet))):
                return rest[:place], rest[place:]
        above = line
    return rest, []


def _row(head: TypedLine, own: list[TypedLine], die: str) -> Rolled:
    """Under a number on a line of its own, each line that starts afresh was a column."""
    cells = [head.text] if head.text else []
    for above, line in pairwise([head, *own]):
        if not cells or (not head.text and not carries_on(above, line)):
            cells.append(line.text)
        elif line.marked or (above is head and is_short(head.text) and line.text[:1].isupper()):
            stop = "" if re.search(r"[.!?:;,][*_]*$", cells[-1]) else ":" if above is head else ";"
            cells[-1] += f"{stop} {line.whole if line.roll else line.text}"
        else:
            cells[-1] = joined(cells[-1], line.whole)
    return Rolled(head.number, [("", cell) for cell in cells], weight_of(head.roll, die))
