"""The lists of Hex Describe and Perchance, with their weights, choices, dice and references."""

import re
from collections.abc import Collection
from functools import partial
from itertools import pairwise

from hexgen.content.pasted.found import Listing, Rolled
from hexgen.content.typed import keyword
from hexgen.errors import HexgenError
from hexgen.world.text import capitalised, with_article

_DESCRIBE = re.compile(r"^;[^\W\d].*\n(?:[ \t]*(?:#.*)?\n)*+\d+,", re.MULTILINE)
_PERCHANCE = re.compile(
    r"^[A-Za-z_$][\w ]{0,40}(?://.*)?\n\s*?^(?:\t| {2})+[^-*•\d\s]", re.MULTILINE
)
_PROSE = re.compile(r"^[^\s/]\w* \w", re.MULTILINE)
_SIGNS = re.compile(r"^\s.*(?:\^\d|\{.*\||\[\w+\])", re.MULTILINE)
_CHOICE = re.compile(r"\[([^\[\]{}]*\|[^\[\]{}]*)\](?![\](])|\{(?!@)([^\[\]{}]*\|[^\[\]{}]*)\}")
_ODDS = re.compile(r"\^(\d*\.?\d+)\s*$")
_DICE = re.compile(r"(?<!\[)[\[{](\d*d\d+)(?:[x*](\d+))?([+-]\d+)?[\]}](?!\()")
_SPAN = re.compile(r"\{(\d{1,3})-(\d{1,3})\}")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]|\{[^{}]*\}")
_MOST_VERSIONS = 64


def read_generator(source: str, table: str) -> list[Listing] | None:
    """None if the text is neither program's. A list that another draws on is a `part`."""
    if _DESCRIBE.search(source) or _has_weights(source):
        program, listings = "Hex Describe", _hex_describe(source)
    elif _is_perchance(source):
        program, listings = "Perchance", _perchance(source)
    else:
        return None
    names = {keyword(listing.title) for listing in listings}
    picked: set[str] = set()
    for listing in listings:
        rows, listing.rows = [new for row in listing.rows for new in spelt_out(row)], []
        for row in rows:
            refer = partial(_reference, table, names, picked, f"line {row.line}: {program}")
            listing.rows.append(row._replace(cells=[("", _BRACKETS.sub(refer, row.cells[0][1]))]))
    for listing in listings:
        if keyword(listing.title) in picked:
            listing.title, listing.part = f"{table}-{keyword(listing.title)}", True
    if all(listing.part for listing in listings):
        raise HexgenError(f"line 1: these {program} lists all draw on each other, in a loop.")
    return listings


def _is_perchance(source: str) -> bool:
    """Names with their lists indented below, and no numbered list or prose beside them."""
    if not _PERCHANCE.search(source) or re.search(r"^[-*•#|\d]", source, re.MULTILINE):
        return False
    return bool(_SIGNS.search(source) or not _PROSE.search(source))


def _has_weights(source: str) -> bool:
    """Whether every line starts with a number and a comma, and the numbers do not count up."""
    found = [re.match(r"(\d{1,6}),[^\d\s\"]", line) for line in source.split("\n") if line.strip()]
    numbers = [int(one[1]) for one in found if one]
    return (
        all(found)
        and any(a == b == 1 for a, b in pairwise(sorted(numbers)))
        and numbers[:2] != [1, 2]
    )


def _hex_describe(source: str) -> list[Listing]:
    listings = [Listing()]
    for number, line in enumerate(map(str.strip, source.split("\n")), 1):
        rows = listings[-1].rows
        if line.startswith(";"):
            listings.append(Listing(line[1:].partition("#")[0].strip()))
        elif found := re.fullmatch(r"(\d{1,6}),(.*)", line):
            rows.append(Rolled(number, [("", found[2])], int(found[1])))
        elif line and not line.startswith("#"):
            if rows:
                rows[-1].cells[0] = "", f"{rows[-1].cells[0][1]} {line}"
            else:
                listings[-1].left_out.append((number, line))
    return [listing for listing in listings if listing.title or listing.rows or listing.left_out]


def _perchance(source: str) -> list[Listing]:
    listings: list[Listing] = []
    depth = 0
    for number, raw in enumerate(source.split("\n"), 1):
        line = re.sub(r"(^|\s)//.*", "", raw.expandtabs(2)).rstrip()
        indent = len(line) - len(line.lstrip())
        if line and not indent:
            name, equals, value = map(str.strip, line.partition("="))
            listings.append(Listing(name, [Rolled(number, [("", value)])] if equals else []))
            depth = 0
        elif line and listings:
            depth = depth or indent
            if indent > depth or re.match(r"\s*\$?\w+ = ", line):
                raise HexgenError(
                    f"line {number}: Perchance's lists within lists, and its properties, are not "
                    "read. Make each a list of its own."
                )
            listings[-1].rows.append(Rolled(number, [("", line.strip())]))
    return [listing for listing in listings if listing.title not in ("title", "description")]


def _reference(
    table: str, names: Collection[str], picked: set[str], where: str, found: re.Match[str]
) -> str:
    name = keyword(found[1] or "")
    if name not in names:
        raise HexgenError(
            f"{where}'s {found[0][:60]} is not read. hexgen reads weights, dice, choices such as "
            "[red|green], and the plain names of other lists in the same file."
        )
    picked.add(name)
    return f"<pick {table}-{name}>"


def spelt_out(row: Rolled) -> list[Rolled]:
    """A row for each way that its choices can fall, sharing its weight. Dice become slots."""
    if len(row.cells) != 1:
        return [row]
    ((head, text),) = row.cells
    text, weight = _weighted(_SPAN.sub(_span, _DICE.sub(_dice, text)))
    left, rows = [(text, weight * row.weight)], []
    while left:
        text, weight = left.pop()
        if found := _CHOICE.search(text):
            options = list(map(_weighted, (found[1] or found[2]).split("|")))
            whole = sum(odds for _, odds in options) or 1
            before, after = text[: found.start()], text[found.end() :]
            left += [
                (before + words + after, weight * odds / whole) for words, odds in options[::-1]
            ]
        else:
            rows.append(Rolled(row.line, [(head, _agreed(text))], round(weight, 4)))
        if len(left) + len(rows) > _MOST_VERSIONS:
            raise HexgenError(
                f"line {row.line}: its choices make over {_MOST_VERSIONS} versions. "
                "Put the longest in a list of its own, and write <pick NAME>."
            )
    return rows


def _weighted(text: str) -> tuple[str, float]:
    found = _ODDS.search(text)
    return (text[: found.start()].rstrip(), float(found[1])) if found else (text, 1)


def _dice(found: re.Match[str]) -> str:
    return f"<number {found[1]}{f'*{found[2]}' if found[2] else ''}{found[3] or ''}>"


def _span(found: re.Match[str]) -> str:
    low, high = sorted(map(int, found.groups()))
    return f"<number 1d{high - low + 1}{f'{low - 1:+}' if low != 1 else ''}>"


def _agreed(text: str) -> str:
    """Perchance's {a} is "a" or "an", to suit the next word."""

    def article(found: re.Match[str]) -> str:
        words = with_article(found[2])
        return capitalised(words) if found[1] == "A" else words

    return re.sub(r"\{([aA])\} (\w+)", article, text)
