"""Making a pasted row into entries of a table: which words are a name, a text or a secret."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from statistics import mean
from typing import NamedTuple

from msgspec.structs import fields as fields_of

from hexgen.content.entries import Entry, Words
from hexgen.content.loaded import SHAPES
from hexgen.content.pasted.found import Listing, Rolled
from hexgen.content.pasted.generators import spelt_out
from hexgen.content.pasted.headings import EITHER_NAME, says, table_named
from hexgen.content.pasted.lists import unmarked
from hexgen.content.pasted.marks import words_in
from hexgen.content.typed import field_named, main_field
from hexgen.errors import HexgenError

_SMALL_WORDS = {"a", "an", "and", "at", "de", "for", "in", "o'", "of", "on", "the", "to", "with"}
_NAMED = re.compile(
    r"\*\*([^*]{1,60}?)[.:]?\*\*\s*[-–—:.,]?\s*(\S.*)|(.{1,60}?)(?::\s|\s[-–—]\s|—|\.\s)\s*(\S.*)"
)
_VERDICT = r"(?:(?:partly|partially|mostly|half)[ -])?(?:true|false)"
_TRUTH = re.compile(
    rf"\s*[(\[]((?:[TFP]|{_VERDICT}\b[^()\[\]]*))[)\]]\.?|^([TF]|{_VERDICT})\s*[-–—:.]\s+"
    rf"|(?:(?<=[.!?\"”])\s+|\s+[-–—]\s+)\**({_VERDICT}\**(?:[.:,;].*)?|[TF])$",
    re.IGNORECASE,
)
_VERDICTS = (
    dict.fromkeys(("t", "true", "y", "yes", "✅", "✓"), "True.")
    | dict.fromkeys(("f", "false", "n", "no", "❌", "✗"), "False.")
    | {"p": "Partly true."}
)
_NAME_ENDS = re.compile(r"[,.;:(]| (?:that|which|who|whose|with|when|if|is|can|will|made) ")
_FILTERS = ("where", "climates", "needs", "never", "tone", "do", "job")
_NAME_WORDS = 7


class Pasted(NamedTuple):
    """An entry's fields. Those that a pasted line cannot be expected to give may be missing."""

    fields: dict[str, str]


@dataclass
class _Cells:
    """A row's cells by their use. `details` go with each result, and `given` fill fields."""

    weight: float
    results: list[tuple[str, str]] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    given: dict[str, str] = field(default_factory=dict)


def entries_of(listing: Listing, table: str) -> Iterator[tuple[str, Pasted, int]]:
    """Each entry with its table and line. In a table of names, a column may name another table."""
    rows = _headed(listing, table) or listing.rows
    whole = _is_one_thing(rows, table)
    for row in rows:
        try:
            parts = list(_parts(row, table, whole))
        except HexgenError as error:
            raise HexgenError(f"line {row.line}: {error}") from None
        for home, fields, weight in parts:
            if fact := fields.get("fact"):
                fields["fact"] = _VERDICTS.get(fact.casefold().strip(".()"), fact)
            odds = {"weight": f"{weight:.4f}"} if weight != 1 else {}
            for one in [f"{home}-he", f"{home}-she"] if home == EITHER_NAME else [home]:
                yield one, Pasted(fields | odds), row.line


@cache
def can_be_pasted(table: str) -> bool:
    """A monster or a faction needs more than a line of words."""
    needed = {one.name for one in fields_of(SHAPES.get(table, Words)) if one.required}
    return needed <= {"name", "text", "seen", "avoid"} and table not in ("terrains", "themes")


def _headed(listing: Listing, table: str) -> list[Rolled]:
    """In a note, a thing's name may be a heading, with its description below."""
    lines = [row.cells[0][1] for row in listing.rows if row.cells]
    name = unmarked(listing.title.strip("# "))[0]
    named = "name" in SHAPES.get(table, Words).__struct_fields__ and not table_named(name, [table])
    one = len(lines) == 1 or (table in ("magic-items", "traps") and not name.endswith("s"))
    if not (listing.passage and lines and named and one):
        return []
    return [Rolled(listing.rows[0].line, [("name", name), ("text", _sentences(lines))])]


def _holds_names(table: str) -> bool:
    return "names" in table and table not in SHAPES


def _is_one_thing(rows: list[Rolled], table: str) -> bool:
    """Whether a row's cells tell of one thing, rather than each being a result."""
    wide = [[text for _, text in row.cells] for row in rows if len(row.cells) > 1]
    if not wide or _holds_names(table):
        return False
    first, *others = (head for head, _ in max(rows, key=lambda row: len(row.cells)).cells)
    if others and all(head == first != "" or head[:-1] == first[:-1] != "" for head in others):
        return False
    if "name" in SHAPES.get(table, Words).__struct_fields__ and (
        says(first, "name") or table_named(first, [table]) == table
    ):
        return True
    if all(_is_name(cells[0]) and cells[1].endswith(".") for cells in wide):
        return True
    lead, rest = (
        mean(len(" ".join(cells[part]).split()) for cells in wide)
        for part in (slice(1), slice(1, 2))
    )
    return lead <= 4 and rest >= 2 * lead + 2


def _parts(row: Rolled, table: str, whole: bool) -> Iterator[tuple[str, dict[str, str], float]]:
    """The table, fields and weight of each entry that a row makes."""
    shape = SHAPES.get(table, Words)
    cells = _sorted(row, table, whole)
    for head, text in cells.results:
        for version in spelt_out(Rolled(row.line, [(head, text)], cells.weight)):
            words = words_in(version.cells[0][1])
            if _holds_names(table):
                other = table_named(head, [])
                home = other if _holds_names(other) and other != EITHER_NAME else table
                for name in _names_in(words):
                    yield home, {"text": name} | cells.given, version.weight
            elif words or cells.details:
                fields = _fields(table, shape, words, cells.details)
                yield table, fields | cells.given, version.weight


def _names_in(words: str) -> list[str]:
    several = words.count(",") > 1
    return list(filter(None, re.split(r"[,;]\s*", words.rstrip(".,")) if several else [words]))


def _sorted(row: Rolled, table: str, whole: bool) -> _Cells:
    cells = _Cells(row.weight)
    for place, (head, text) in enumerate(row.cells):
        own = _field_of(head, SHAPES.get(table, Words)) if row.cells[1:] else ""
        if says(head, "weight") and re.fullmatch(r"\d*\.?\d+%?", text) and table != "magic-items":
            cells.weight = float(text.rstrip("%"))
        elif own:
            cells.given |= {own: words_in(text)} if text else {}
        elif cells.results and (whole or says(head, "text") or says(head, "fact")):
            bare = not head or re.search(r"(?i)desc|text|effect|detail|note", head)
            cells.details += [words_in(text if bare else f"{head}: {text}")] * bool(text)
        elif text or not place:
            cells.results.append((head, text))
    return cells


def _field_of(head: str, shape: type[Entry]) -> str:
    """The field that a column fills by itself."""
    fields = shape.__struct_fields__
    for name in ("fact", "avoid", "seen"):
        if name in fields and says(head, name) and (name != "seen" or "avoid" in fields):
            return name
    name = field_named(head, fields)
    return name if name in _FILTERS and name in fields else ""


def _fields(table: str, shape: type[Entry], words: str, details: list[str]) -> dict[str, str]:
    """How a trap works is not read aloud, and nor is the truth of a rumour."""
    fields, more = shape.__struct_fields__, _sentences(details)
    main = "text" if "avoid" in fields else main_field(shape)
    if "fact" in fields and main == "text":
        return _rumour(words, more)
    if "name" not in fields or main == "name":
        return {
            main: _sentences([words, more])
            if not _is_name(words)
            else ": ".join(filter(None, [words, more]))
        }
    found = _NAMED.fullmatch(words)
    if more and (_is_name(words) or len(words.split()) <= 4):
        return {"name": words.replace("**", "").rstrip(".:"), main: more}
    if found and (
        _is_name(found[3] or "")
        or (found[1] and found[2][0].isupper())
        or (table == "magic-items" and (found[1] or f"{found[3]}: " in words))
    ):
        return {"name": found[1] or found[3], main: _sentences([found[2] or found[4], more])}
    if table in ("inns", "magic-items") and _is_name(words.rstrip(".")):
        return {"name": words.rstrip(".")}
    named = {"name": _opening(words)} if table == "magic-items" else {}
    return named | {main: _sentences([words, more])}


def _rumour(words: str, more: str) -> dict[str, str]:
    found = _TRUTH.search(words)
    if not found:
        return {"text": words, "fact": more}
    said = f"{words[: found.start()]} {words[found.end() :]}".strip()
    return {
        "text": said,
        "fact": _sentences([next(filter(None, found.groups())).replace("*", ""), more]),
    }


def _is_name(words: str) -> bool:
    """Short, with capitals: Ring of the Ram, but not "A ring that butts"."""
    chief = [
        word for word in words.replace("**", "").split() if word.casefold() not in _SMALL_WORDS
    ]
    return (
        0 < len(chief) <= _NAME_WORDS
        and not any(word[0].islower() for word in chief)
        and not words.endswith(".")
        and ": " not in words
    )


def _opening(words: str) -> str:
    """A name for what has none: "A tin whistle that calls moths" is "a tin whistle"."""
    opening = _NAME_ENDS.split(words.replace("**", ""))[0].split()
    if len(opening) > _NAME_WORDS:
        small = (n for n in range(2, _NAME_WORDS) if opening[n] in _SMALL_WORDS)
        opening = opening[: next(small, _NAME_WORDS)]
    name = " ".join(opening) or words
    name = re.sub(r"^(?:This|These) ", "the ", name.partition("<")[0].strip() or name)
    return re.sub(r"^(?:An?|The) ", lambda article: article[0].lower(), name)


def _sentences(parts: list[str]) -> str:
    parts = list(filter(None, parts))
    closed = [part if re.search(r"[.!?:][\"”')*]*$", part) else f"{part}." for part in parts]
    return " ".join(closed if len(parts) > 1 else parts)
