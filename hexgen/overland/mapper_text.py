"""Reading the lines of a Text Mapper map, without yet asking what their words mean."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from hexgen.content.typed import keyword
from hexgen.limits import MAX_NAME, MAX_NOTE
from hexgen.world.grid import Cell

# 0507, or 05.07 where there may be more digits. A third figure is a level of the map.
_PLACE = r"(?:-?[0-9]{1,4}\.-?[0-9]{1,4}(?:\.[0-9]{1,4})?|-?[0-9]{2}-?[0-9]{2}(?:[0-9]{2})?)"
_LINE = re.compile(rf"({_PLACE}(?:-{_PLACE})*+)(?:\s+(.*))?")
_PLACES = re.compile(rf"({_PLACE})(?:-|$)")
# A label may have a tag before it, and its size, slant and place on a path after it.
_LABEL = re.compile(
    r'(?:\b([a-z]{1,20})=)?(?:"([^"]*)"?|“([^”"]*)[”"]?)'
    r"(?:\s*(?:\d+%?|left\b|right\b|[a-z]{1,20}\([^()]{0,40}\)))*|#.*"
)
_JOINERS = "\u200c\u200d"  # unseen, but part of some words and emoji
_FENCE = re.compile(r"^[ \t]*```text-mapper\s*$", re.MULTILINE)
_COMMENT = re.compile(r"#\s*(region|note)\s+(.*)", re.IGNORECASE)  # as hexgen writes them
# Lines that tell Text Mapper how to draw.
_STYLING = re.compile(
    r"#|<|(include|text|label|glow|license|url|other|option)\b|\S+\s+(attributes|path|lib|xml)\b",
    re.IGNORECASE,
)


class MapLine(NamedTuple):
    """`notes` are whatever else the referee wrote of the place."""

    number: int
    cells: list[Cell]
    words: list[str]
    label: str
    notes: tuple[str, ...] = ()


@dataclass
class MapText:
    """`unread` holds the numbers of the lines that mean nothing here. `options` are those of
    Obsidian's Text Mapper."""

    hexes: list[MapLine] = field(default_factory=list)
    paths: list[MapLine] = field(default_factory=list)
    regions: list[MapLine] = field(default_factory=list)
    unread: list[int] = field(default_factory=list)
    unread_columns: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)


def read_lines(text: str) -> MapText:
    read = MapText()
    for number, raw in enumerate(_unfenced(text.removeprefix("\ufeff")).splitlines(), 1):
        words = raw.strip()
        comment = _COMMENT.match(words)
        line = _line(number, comment[2] if comment else words)
        if line and comment and comment[1].casefold() == "note":
            read.hexes.append(MapLine(number, line.cells[:1], [], "", line.notes or (line.label,)))
        elif line:
            kept = read.regions if comment else read.paths if line.cells[1:] else read.hexes
            kept.append(line)
        elif words.casefold().startswith("option "):
            read.options += words.casefold().split()[1:2]
        elif words and not _STYLING.match(words):
            read.unread.append(number)
    return read


def _unfenced(text: str) -> str:
    """The map in an Obsidian note, on the same lines. There a label may be "Page|Name"."""
    fence = _FENCE.search(text)
    if not fence:
        return text
    inside = re.sub(r'"[^"|\n]{0,200}\|(?=[^"\n]{0,200}")', '"', text[fence.end() :])
    return "\n" * text.count("\n", 0, fence.end()) + inside.partition("```")[0]


def _line(number: int, text: str) -> MapLine | None:
    found = _LINE.fullmatch(text)
    if not found:
        return None
    places = [
        [int(n) for n in (place.split(".") if "." in place else re.findall("-?[0-9]{2}", place))]
        for place in _PLACES.findall(found[1])
    ]
    if any(any(place[2:]) for place in places):
        return None
    labels = sorted(_LABEL.findall(found[2] or ""), key=lambda label: label[0] != "name")
    name = next((plain or curly for tag, plain, curly in labels if tag in ("", "name")), "")
    cells = [Cell(*place[:2]) for place in places]
    words = list(map(keyword, re.findall(r"[^\s,;]+", _LABEL.sub(" ", found[2] or ""))))
    others = [
        plain or curly for _, plain, curly in labels if as_name(name) != as_note(plain or curly)
    ]
    return MapLine(number, cells, words, as_name(name), tuple(filter(None, map(as_note, others))))


def as_note(label: str) -> str:
    words = " ".join(unicodedata.normalize("NFC", label).split())
    return "".join(c for c in words if c.isprintable() or c in _JOINERS)[:MAX_NOTE].strip()


def as_name(label: str) -> str:
    return as_note(label)[:MAX_NAME].strip()
