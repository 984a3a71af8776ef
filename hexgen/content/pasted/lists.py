"""Results that are set one under another: numbered, with bullets, or as bare lines."""

import re
from dataclasses import dataclass
from itertools import pairwise, takewhile
from statistics import median

from hexgen.content.pasted.found import Listing, Rolled
from hexgen.content.pasted.rolls import DIE, ROLL, Faces, is_die_heading, read_roll, weight_of

_BULLET = re.compile(r"(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪●○■·‣]\s*)")
# With a stop or brackets, a number is surely a roll. Without, "3 crows" may be a result.
_SURE = re.compile(rf"[*_]*[(\[#]?({ROLL})(?:[*_]*\\?[.):\]]+[*_]*|\*\*)(?:\s+[-–—:]|\s|$)\s*")
_LIKELY = re.compile(rf"#?({ROLL})(?:\s*[-–—|,;=]\s*|[.):](?=\D)|\s+|$)")
_LETTER = re.compile(r"\(?([a-zA-Z])[.)]\s+")
_STOP = re.compile(r"""[.!?…]["'”’)*_]*$""")
_SHORT = 6  # words in a heading
_WRAPPED = 35  # characters in a line that may have run on


@dataclass
class _Typed:
    """`whole` is the line, and `text` what follows its bullet or roll."""

    number: int
    whole: str
    indent: int
    apart: bool  # a blank line comes before it
    text: str = ""
    roll: Faces | None = None
    bullet: bool = False

    @property
    def marked(self) -> bool:
        return self.bullet or self.roll is not None


def read_list(lines: list[tuple[int, str]], title: str, table: str) -> tuple[list[Listing], bool]:
    """The tables in some lines, and whether numbers or bullets showed them to be tables."""
    typed = _typed(lines)
    _find_rolls(typed)
    rolls = [line.roll for line in typed if line.roll]
    counted = any(b.follows(a) for a, b in pairwise(rolls))
    marked = sum(line.marked for line in typed)
    if counted or 2 * marked > len(typed) or sum(line.bullet for line in typed) > 1:
        return _marked(_paired(typed), title), True
    return [_bare(typed, title, table)], False


def unmarked(cell: str) -> tuple[str, Faces | None]:
    """A cell without a bullet or roll of its own."""
    cell = cell[found.end() :] if (found := _BULLET.match(cell)) else cell
    found = _SURE.match(cell)
    return (cell[found.end() :], read_roll(found[1])) if found else (cell, None)


def _typed(lines: list[tuple[int, str]]) -> list[_Typed]:
    typed, apart = [], False
    for place, (number, raw) in enumerate(lines):
        following = lines[place + 1][1] if place + 1 < len(lines) else ""
        for words in _run_together(raw.strip(), following.strip()):
            line = _Typed(
                number, words, len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip()), apart
            )
            bullet = _BULLET.match(words)
            line.text, line.bullet = words[bullet.end() :] if bullet else words, bool(bullet)
            typed.append(line)
        apart = not raw.strip()
    letters = [(line, found) for line in typed if (found := _LETTER.match(line.text))]
    if [found[1].casefold() for _, found in letters[:2]] == ["a", "b"]:
        for line, found in letters:
            line.text, line.bullet = line.text[found.end() :], True
    return typed


def _run_together(line: str, following: str) -> list[str]:
    """ "1. Fog 2. Rain 3. Snow" is three lines, unless the next line has the 2."""
    opening = _SURE.match(line) or _LIKELY.match(line)
    roll = read_roll(opening[1]) if opening else None
    below = _SURE.match(following) or _LIKELY.match(following)
    if not roll or (below and (faces := read_roll(below[1])) and faces.follows(roll)):
        return [line] if line else []
    cuts = [0]
    mark = rf"(?<=\s)\(?({ROLL})[.):]\s" if _SURE.match(line) else rf"(?<=[,;] )({ROLL})\s"
    for found in re.finditer(mark, line):
        if (faces := read_roll(found[1], roll)) and faces.follows(roll):
            cuts, roll = [*cuts, found.start()], faces
    cuts = cuts if len(cuts) > 2 else [0]
    return [line[a:b].rstrip(",; ") if b else line[a:] for a, b in pairwise([*cuts, None])]


def _find_rolls(lines: list[_Typed]) -> None:
    """A bare number is a roll only as one of a run that counts upwards."""
    runs: list[list[tuple[_Typed, Faces, int]]] = []
    for line in lines:
        sure = _SURE.match(line.text)
        found = sure or _LIKELY.match(line.text)
        if not found:
            continue
        for run in reversed(runs[-3:]):
            if (roll := read_roll(found[1], run[-1][1])) and roll.follows(run[-1][1]):
                run.append((line, roll, found.end()))
                runs.append(runs.pop(runs.index(run, max(0, len(runs) - 3))))
                break
        else:
            if roll := read_roll(found[1]):
                runs.append([(line, roll, found.end())])
    numbered = sum(map(len, runs))
    for run in runs:
        believed = len(run) > 2 or (
            len(run) == 2 and run[0][1].first <= 2 and 3 * numbered >= len(lines)
        )
        for line, roll, end in run:
            # In a list that is numbered throughout, a slip in the counting is still a roll.
            if (
                believed
                or _SURE.match(line.text)
                or (numbered >= len(lines) - 1 and len(runs) * 2 < numbered)
            ):
                line.roll, line.text = roll, line.text[end:]


def _paired(lines: list[_Typed]) -> list[_Typed]:
    """A PDF may give a column of numbers, and only then the column of results."""
    lone = [place for place, line in enumerate(lines) if line.roll and not line.text]
    if len(lone) < 2 or lone[-1] - lone[0] != len(lone) - 1:
        return lines
    results = lines[lone[-1] + 1 :]
    for place, line in enumerate(results):
        line.roll, line.bullet = (
            lines[lone[place]].roll if len(results) == len(lone) else None,
            True,
        )
    return lines[: lone[0]] + results


def _marked(lines: list[_Typed], title: str) -> list[Listing]:
    """Each number or bullet starts a result. Other lines carry one on, or come between tables."""
    listings, groups = [Listing(title)], _grouped(lines)
    wraps = any(rest and _carries_on(head, rest[0]) for head, rest in groups if head)
    die = title
    for (head, rest), (following, _) in pairwise([*groups, (None, [])]):
        own, between = _own_lines(head, rest, following, wraps) if head else ([], rest)
        if head:
            listings[-1].rows.append(_row(head, own, die))
        added = _unnumbered(head, between, following, wraps)
        listings[-1].rows += [_row(line, [], "") for line in added]
        between = between[len(added) :]
        if between and following and not _is_next(following, head):
            heading = " ".join(line.whole for line in between[-2:] if _is_short(line.whole))
            die = heading if head or re.search(DIE, heading) else die
            listings.append(Listing(between[0].whole if head or not title else title))
        listings[-1].left_out += [(line.number, line.whole) for line in between]
    return listings


def _is_next(line: _Typed | None, head: _Typed | None) -> bool:
    return bool(line and head and line.roll and line.roll.follows(head.roll))


def _unnumbered(
    head: _Typed | None, lines: list[_Typed], following: _Typed | None, wraps: bool
) -> list[_Typed]:
    """Results with no number: those added at the end, or one that fills a gap in the count."""
    if head and following:
        gap = head.roll and following.roll and following.roll.first == head.roll.last + 2
        return lines if gap and len(lines) == 1 else []
    return list(takewhile(lambda line: not line.apart, lines)) if head and not wraps else []


def _grouped(lines: list[_Typed]) -> list[tuple[_Typed | None, list[_Typed]]]:
    """Each result's first line with the lines below it, which include any list inside it."""
    groups: list[tuple[_Typed | None, list[_Typed]]] = [(None, [])]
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
    head: _Typed, rest: list[_Typed], following: _Typed | None, wraps: bool
) -> tuple[list[_Typed], list[_Typed]]:
    """The lines that belong to a result, and those after it that do not."""
    within = _is_next(following, head)
    above = head
    for place, line in enumerate(rest):
        if above.text and not _carries_on(above, line) and line.indent <= head.indent:
            heading = _is_heading(line.whole) or (
                _is_short(line.whole) and (line.apart or not within) and following is not None
            )
            if heading or not (within or (not line.apart and (wraps or following or line.bullet))):
                return rest[:place], rest[place:]
        above = line
    return rest, []


def _row(head: _Typed, own: list[_Typed], die: str) -> Rolled:
    """Under a number on a line of its own, each line that starts afresh was a column."""
    cells = [head.text] if head.text else []
    for above, line in pairwise([head, *own]):
        if not cells or (not head.text and not _carries_on(above, line)):
            cells.append(line.text)
        elif line.marked or (above is head and _is_short(head.text) and line.text[:1].isupper()):
            stop = "" if re.search(r"[.!?:;,][*_]*$", cells[-1]) else ":" if above is head else ";"
            cells[-1] += f"{stop} {line.whole if line.roll else line.text}"
        else:
            cells[-1] = joined(cells[-1], line.whole)
    return Rolled(head.number, [("", cell) for cell in cells], weight_of(head.roll, die))


def joined(above: str, below: str) -> str:
    """A line and the rest of it. A hyphen at the break stays, since it may be meant."""
    return above + below if re.search(r"\w-$", above) else f"{above} {below}".strip()


def _carries_on(above: _Typed, line: _Typed) -> bool:
    unfinished = len(above.whole) >= _WRAPPED and not _STOP.search(above.text) and not line.apart
    fresh_start = above.text[:1].islower() and above.marked and not unfinished
    broken_off = re.search(r"(?:[,-]|\b(?:the|an?|of|and|to|in|with|by))$", above.text)
    opening = line.text[:1]
    return not line.marked and bool(
        (opening.islower() and not (fresh_start and line.apart))
        or (unfinished and (broken_off or _STOP.search(line.text)))
    )


def _is_short(words: str) -> bool:
    return len(words.split()) <= _SHORT and not _STOP.search(words)


def _is_heading(words: str) -> bool:
    dice_after = re.search(rf"\((?i:roll )?{DIE}\)\W*$", words) and words.istitle()
    return is_die_heading(words) or (
        _is_short(words) and bool(words.rstrip("*_").endswith(":") or dice_after)
    )


def _bare(lines: list[_Typed], title: str, table: str) -> Listing:
    """One result to a line, but for headings and for sentences that plainly run on."""
    listing, start = Listing(title), ""
    stops = 3 * sum(bool(_STOP.search(line.text)) for line in lines) >= len(lines)
    wraps = any(_runs_on(a.text, a, b) for a, b in pairwise(lines))
    spaced = sum(line.apart for line in lines) > 1
    for place, line in enumerate(lines):
        above = lines[place - 1]
        if (
            lines[1:]
            and not line.marked
            and (_is_heading(line.whole) or _is_title(lines, place, table))
        ):
            listing.left_out.append((line.number, line.whole))
            start = ""
        elif (
            start
            and stops
            and (
                _runs_on(start, above, line)
                or ((wraps or spaced) and _carries_on(above, line) and not line.text[:1].islower())
            )
        ):
            last = listing.rows[-1]
            listing.rows[-1] = last._replace(cells=[("", joined(last.cells[0][1], line.whole))])
        else:
            listing.rows.append(_row(line, [], ""))
            start = line.text
    return listing


def _runs_on(start: str, above: _Typed, line: _Typed) -> bool:
    long = len(above.whole) >= _WRAPPED and not _STOP.search(above.text)
    return long and start[:1].isupper() and line.text[:1].islower() and not line.marked


def _is_title(lines: list[_Typed], place: int, table: str) -> bool:
    """A short line that names the table, or that stands out from the sentences below it."""
    line, below = lines[place], lines[place + 1 : place + 9]
    if not (below and _is_short(line.whole) and (line.apart or not place)):
        return False
    words = re.findall(r"\w+", line.whole.casefold())
    named = not place and all(
        any(word.rstrip("s") == part.rstrip("s") for word in words) for part in table.split("-")
    )
    sentences = len(below) > 1 and all(_STOP.search(other.text) for other in below[:2])
    longer = median(len(other.text.split()) for other in below) >= 2 * len(words)
    set_off = not place and below[0].apart and not any(other.apart for other in below[1:3])
    styled = line.whole.istitle() or line.whole.isupper() or line.whole.startswith("**")
    column = not place and words in (["result"], ["results"], ["name"], ["text"], ["description"])
    return (
        named
        or column
        or (sentences and (styled or set_off))
        or (set_off and longer and len(below) > 1)
    )
