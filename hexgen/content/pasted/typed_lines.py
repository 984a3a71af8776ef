"""The lines of a pasted list, with the bullet or roll that each starts with."""

import re
from dataclasses import dataclass
from itertools import pairwise

from hexgen.content.pasted.rolls import DATE, DIE, ROLL, Faces, is_die_heading, read_roll

_BULLET = re.compile(r"(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪●○■·‣]\s*)")
# With a stop or brackets, a number is surely a roll. Without, "3 crows" may be a result.
_SURE = re.compile(rf"[*_]*[(\[#]?({ROLL})(?:[*_]*\\?[.):\]]+[*_]*|\*\*)(?:\s+[-–—:]|\s|$)\s*")
_LIKELY = re.compile(rf"#?({DATE}|{ROLL})(?:\s*[-–—|,;=]\s*|[.):](?=\D)|\s+|$)")
_LETTER = re.compile(r"\(?([a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+")
STOP = re.compile(r"""[.!?…]["'”’)*_]*$""")
_SHORT = 6  # words in a heading
WRAPPED = 35  # characters in a line that may have run on


@dataclass
class TypedLine:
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


def unmarked(cell: str) -> tuple[str, Faces | None]:
    """A cell without a bullet or roll of its own."""
    cell = cell[found.end() :] if (found := _BULLET.match(cell)) else cell
    found = _SURE.match(cell)
    return (cell[found.end() :], read_roll(found[1])) if found else (cell, None)


def typed_lines(lines: list[tuple[int, str]]) -> list[TypedLine]:
    typed, apart = [], False
    for place, (number, raw) in enumerate(lines):
        following = lines[place + 1][1] if place + 1 < len(lines) else ""
        for words in _run_together(raw.strip(), following.strip()):
            line = TypedLine(
                number, words, len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip()), apart
            )
            bullet = _BULLET.match(words)
            line.text, line.bullet = words[bullet.end() :] if bullet else words, bool(bullet)
            typed.append(line)
        apart = not raw.strip()
    letters = [(line, found) for line in typed if (found := _LETTER.match(line.text))]
    if [found[1].casefold() for _, found in letters[:2]] in (["a", "b"], ["i", "ii"]):
        for line, found in letters:
            line.text, line.bullet = line.text[found.end() :], True
    _find_rolls(typed)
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


def _find_rolls(lines: list[TypedLine]) -> None:
    """A bare number is a roll only as one of a run that counts upwards, or as a slip in the
    counting of a list that is numbered throughout."""
    runs = _runs(lines)
    numbered = sum(map(len, runs))
    throughout = numbered >= len(lines) - 1 and 2 * len(runs) < numbered
    headed = {line.number for above, line in pairwise(lines) if is_die_heading(above.whole)}
    for run in runs:
        first = run[0][0].number in headed and run[0][1].first == 1
        pair = len(run) == 2 and run[0][1].first <= 2 and 3 * numbered >= len(lines)
        for line, roll, end in run:
            if len(run) > 2 or pair or first or throughout or _SURE.match(line.text):
                line.roll, line.text = roll, line.text[end:]


def _runs(lines: list[TypedLine]) -> list[list[tuple[TypedLine, Faces, int]]]:
    """Lines that count upwards, each with its roll and where that ends. Where most rolls have a
    stop, "3 ducks" is only a wrapped line."""
    sure = [_SURE.match(line.text) for line in lines]
    likely = [
        None if found else _LIKELY.match(x.text) for x, found in zip(lines, sure, strict=True)
    ]
    stopped = sum(map(bool, sure)) > sum(map(bool, likely))
    runs: list[list[tuple[TypedLine, Faces, int]]] = []
    for line, certain, bare in zip(lines, sure, likely, strict=True):
        found = certain or bare
        if not found or (stopped and bare and re.match(r"\d+ [a-z]", line.text)):
            continue
        for place in reversed(range(len(runs))[-3:]):
            before = runs[place][-1][1]
            if (roll := read_roll(found[1], before)) and roll.follows(before):
                runs.append(runs.pop(place))
                runs[-1].append((line, roll, found.end()))
                break
        else:
            if roll := read_roll(found[1]):
                runs.append([(line, roll, found.end())])
    return runs


def joined(above: str, below: str) -> str:
    """A line and the rest of it. A hyphen at the break stays, since it may be meant."""
    return above + below if re.search(r"\w-$", above) else f"{above} {below}".strip()


def carries_on(above: TypedLine, line: TypedLine) -> bool:
    unfinished = len(above.whole) >= WRAPPED and not STOP.search(above.text) and not line.apart
    fresh_start = above.text[:1].islower() and above.marked and not unfinished
    broken_off = re.search(r"(?:[,-]|\b(?:the|an?|of|and|to|in|with|by))$", above.text)
    opening = line.text[:1]
    return not (line.marked or is_die_heading(line.whole)) and bool(
        (opening.islower() and not (fresh_start and line.apart))
        or (unfinished and (broken_off or STOP.search(line.text)))
    )


def is_short(words: str) -> bool:
    return len(words.split()) <= _SHORT and not STOP.search(words)


def is_heading(words: str) -> bool:
    dice_after = re.search(rf"\((?i:roll )?{DIE}\)\W*$", words) and words.istitle()
    return is_die_heading(words) or (
        is_short(words) and bool(words.rstrip("*_").endswith(":") or dice_after)
    )
