"""The die numbers beside results: 4, 1-3, 96–00, 12+, or a date that Excel made of 1-3."""

import re
from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTH = f"(?:{'|'.join(_MONTHS)})"
_TO = r"(?: ?[-‐‑‒–—−] ?| to |\.\.)"
_OPEN = r"(?:\+| or (?:less|lower|under|more|higher|over))"
ROLL = (
    r"(?:[1-6]\.[1-6](?!\S)|"  # two dice, read as a d66
    rf"[<>≤≥]?\d{{1,4}}(?:{_TO}\d{{1,4}}|{_OPEN}|(?:[,/] ?\d{{1,2}}(?!\d))+)?)"
)
DATE = rf"(?i:\d\d?-{_MONTH}\b|{_MONTH}-\d\d?)|\d{{4}}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{{4}}"
DIE = r"\b(\d?)[dD](\d{1,4}\b|%)"
_MOST_THROWS = 10_000


class Faces(NamedTuple):
    first: int
    last: int

    def follows(self, before: "Faces | None") -> bool:
        """On a d66, 21 comes after 16."""
        if before is None:
            return False
        next_ten = before.last > 10 and self.first == before.last // 10 * 10 + 11
        return self.first == before.last + 1 or next_ten


def read_roll(words: str, before: Faces | None = None) -> Faces | None:
    """None if the words are anything more than a roll. `before` is the roll above it."""
    words = words.strip("*_ ").lstrip("([#'").rstrip(".):]* ")
    words = re.sub(r"^([1-6])\.([1-6])$", r"\1\2", words)
    numbers = re.findall(r"\d+", words)
    if re.fullmatch(DATE, words):
        return _undated(words, list(map(int, numbers)), before)
    if not re.fullmatch(ROLL, words):
        return None
    first, last = int(numbers[0]), int(numbers[-1])
    if not last and (first or before):  # 0 on a d10 is 10, and 00 is 100
        last = 10 ** len(numbers[-1])
        first = first or last
    return Faces(first, last) if first <= last else None


def _undated(words: str, numbers: list[int], before: Faces | None) -> Faces:
    """Whether Excel took 1-3 for 1 March or 3 January, the lower number came first."""
    numbers += [n for n, month in enumerate(_MONTHS, 1) if month in words.casefold()]
    low, high, *year = sorted(numbers)
    if year and low == 1 and Faces(high, high).follows(before):  # 11-40 became November 1940
        return Faces(high, max(high, year[0] % 100))
    return Faces(low, high)


def weight_of(faces: Faces | None, heading: str) -> int:
    """How many throws give the roll. Under a heading such as 2d6, the middle ones are commoner."""
    if faces is None:
        return 1
    die = re.search(DIE, heading)
    if die and die[1] > "1" and die[2].isdigit() and int(die[2]) ** int(die[1]) <= _MOST_THROWS:
        throws = _throws(int(die[1]), int(die[2]))
        return max(1, sum(throws[face] for face in range(faces.first, faces.last + 1)))
    return faces.last - faces.first + 1


@cache
def _throws(dice: int, sides: int) -> Counter[int]:
    return Counter(map(sum, product(range(1, sides + 1), repeat=dice)))


def is_die_heading(words: str) -> bool:
    """ "d6 Weather" and "Weather (1d6)" are, but "1d6 wolves" is a result."""
    words = words.strip("*_:# ")
    leads = re.match(rf"(?:[dD](?:\d+\b|%)|(?i:roll|dice:)\s*(?:an? )?{DIE}|{DIE}$)", words)
    return bool(leads) and len(words.split()) <= 10 and not words.endswith(".")
