"""Undoing what copying from a PDF does: page headers, and labels parted from their values."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from hexgen.convert.blocks import CORE_FIELDS, SourceLine
from hexgen.convert.labels import LABEL
from hexgen.convert.lines import read_line
from hexgen.convert.names import name_above

_BOOK = r"(?:\w+ ){0,4}(?:book|bestiary|manual|folio|compendium|monsters|edition)(?: [a-z]+){0,4}"
_PAGE = re.compile(
    r"\W*(?:page|p\.|pg\.?) ?\d+(?: of \d+)?\W*|\d{1,3} ?[|•] \D.*|.*\D [|•] ?\d{1,3}"
    r"|(?:chapter|part|appendix|section) \w+ ?[:|–—-].*|.*(?:©|\(order #\d+\)).*"
    rf"|\d{{1,3}} {_BOOK}|{_BOOK} \d{{1,3}}",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"(\d{1,3}) (\D+)|(\D+) (\d{1,3})")
_LONGEST = 80  # characters in a page's header
_SHORTEST_PAGE = 20  # lines
_STACK = 4  # labels in a row with no values, which cannot be chance


def mend_pages(lines: list[SourceLine]) -> list[SourceLine]:
    headers = _page_headers(lines)
    lines = [line for at, line in enumerate(lines) if at not in headers]
    return list(_unstacked(list(_rejoined(lines))))


def _page_headers(lines: list[SourceLine]) -> set[int]:
    """Lines that say they are headers, or whose words come back with each page's number."""
    found: set[int] = set()
    numbered: dict[str, list[tuple[int, int]]] = defaultdict(list)
    beside_number: dict[str, list[int]] = defaultdict(list)
    for at, line in enumerate(lines):
        if line.kind not in ("text", "heading") or len(line.text) > _LONGEST:
            continue
        if _PAGE.fullmatch(line.text):
            found.add(at)
        elif line.kind == "text" and (page := _NUMBERED.fullmatch(line.text)):
            numbered[page[2] or page[3]].append((at, int(page[1] or page[4])))
        elif line.text.isdecimal():
            for near in lines[max(0, at - 1) : at + 2]:
                if near.kind == "text" and not near.text.isdecimal():
                    numbered[near.text].append((at, int(line.text)))
                    beside_number[near.text].append(at)
    times = Counter(line.text for line in lines if line.text in beside_number)
    for words, pages in numbered.items():
        steps = [b[1] > a[1] and b[0] - a[0] >= _SHORTEST_PAGE for a, b in pairwise(pages)]
        is_name = all(_names_block(lines, at) for at, _ in pages)  # Guard 1, Guard 2
        if len(steps) > 1 and all(steps) and times[words] <= 2 * len(pages) and not is_name:
            found.update(at for at, _ in pages)
            found.update(
                near
                for at in beside_number[words]
                for near in range(max(0, at - 1), min(len(lines), at + 2))
                if lines[near].text == words
            )
    return found


def _names_block(lines: list[SourceLine], at: int) -> bool:
    """Whether figures follow a line, with no other name above it."""
    figures = any(line.fields for line in lines[at + 1 : at + 4])
    return figures and not lines[at].text.isdecimal() and name_above(lines, at) is None


def _rejoined(lines: list[SourceLine]) -> Iterator[SourceLine]:
    taken = False
    for line, following in pairwise([*lines, SourceLine(0, "blank")]):
        if taken:
            taken = False
        elif _breaks_label(line, following) or _breaks_block(line, following):
            taken = True
            yield read_line(line.number, f"{line.text} {following.text}")
        else:
            yield line


def _breaks_label(line: SourceLine, following: SourceLine) -> bool:
    """A label may wrap in its narrow cell: "NO." on one line, "APPEARING 1d4" on the next."""
    if not 0 < len(line.text) < 12 or line.kind == "heading" or line.text.endswith(":"):
        return False
    label = LABEL.match(f"{line.text} {following.text}")
    return bool(label and label.end() > len(line.text) + 1 and line.text[0].isupper())


def _breaks_block(line: SourceLine, following: SourceLine) -> bool:
    """A block on one line may wrap before it has given any figure that shows what it is."""
    if line.kind != "text" or not following.fields or line.text.endswith(".") or line.bullet:
        return False
    name, _, rest = line.text.partition(": ")
    has_core = any(label in CORE_FIELDS for label, _ in following.fields)
    return has_core and len(name) < _LONGEST and rest[:1].isupper() and bool(LABEL.match(rest))


def _unstacked(lines: list[SourceLine]) -> Iterator[SourceLine]:
    """A table copied by columns gives all of its labels, and then all of its values."""
    labels: list[SourceLine] = []
    for bare, group in groupby(lines, key=_is_bare_label):
        stretch = list(group)
        if bare:
            labels = stretch
            continue
        filled = [at for at, line in enumerate(stretch) if line.text][: len(labels)]
        if sum(bool(label.fields) for label in labels) >= _STACK and len(filled) == len(labels):
            labels = [
                read_line(label.number, f"{label.text.rstrip(':')}: {stretch[at].text}")
                for label, at in zip(labels, filled, strict=True)
            ]
            for label in labels:
                label.remark = "its labels and values stand apart, so check its figures"
            stretch = stretch[filled[-1] + 1 :]
        yield from labels + stretch
        labels = []
    yield from labels


def _is_bare_label(line: SourceLine) -> bool:
    if line.fields:
        return len(line.fields) == 1 and not line.fields[0][1]
    return line.kind == "text" and line.text.endswith(":") and len(line.text) < 25
