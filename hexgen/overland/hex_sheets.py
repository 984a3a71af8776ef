"""Reading a spreadsheet of hexes, one to a row, as the lines of a map."""

import csv
import io
import re
from unicodedata import normalize

from hexgen.content.typed import keyword
from hexgen.errors import HexgenError
from hexgen.overland.mapper_text import MapLine, MapText, as_name, as_note
from hexgen.overland.mapper_words import HOME, SIZES
from hexgen.world.grid import Cell

Rows = list[list[str]]

# What a column is for, by the words of its heading. The first that fits has it.
_COLUMNS = {
    "x": r"(hex )?(x|col|column)( coord\w*)?",
    "y": r"(hex )?(y|row)( coord\w*)?",
    "hex": r"hex( ?(id|no|num|number|ref|code|key|coord\w*))?|(grid )?(coord\w*|ref)",
    "terrain": r"(\w+ )?(terrain|biome)( type)?|land|ground",
    "size": r"(settlement |town )?size|(settlement|town) (type|kind)",
    "settlement": r"(settlement|town|village|city)s?( name)?",
    "region": r"region( name)?",
    "home": HOME,
    "label": r"(hex )?(name|label|title)|(landmark|feature|site|place|poi|points? of interest)s?",
    "notes": r"(\w+ )?(description|notes?|details?|text|contents?)|desc",
}
# Headings that mean these only when no plainer one does.
_SECOND_BEST = {"hex": r"id|no|number|key|location|", "terrain": r"type", "label": r"location"}
_CONTENTS = re.compile(r"(?i)lair|monster|encounter|dungeon|secret|treasure|npc|hook|note|feature")
_EMPTY = re.compile(r"(?i)[\W_]*|none|no|n/?a|false|0")
_YES = re.compile(r"(?i)y|yes|x|true|1")
_SIZE = "|".join(SIZES)
_SIZED = re.compile(rf"(?i)(?:the |a )?(?:\w+ )?({_SIZE})(?: of |\s*[:,–-]\s*| \()(.+?)\)?")
_TOP_ROWS = 20


def text_rows(text: str) -> Rows:
    """The rows of a CSV file, or of a table that was pasted. Empty, if it lists no hexes."""
    for delimiter in ",;\t|":
        try:
            rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            continue
        if has_hexes(rows):
            return rows
    return []


def has_hexes(rows: Rows) -> bool:
    return _headings(rows) is not None


def _headings(rows: Rows) -> tuple[int, dict[str, int]] | None:
    """The number of the row of headings, and the place of each column that we know."""
    for number, row in enumerate(rows[:_TOP_ROWS], 1):
        heads = [
            " ".join(re.findall(r"[a-z]+", cell.casefold())) if cell.strip() else "-"
            for cell in row
        ]
        places: dict[str, int] = {}
        for purpose, words in (*_COLUMNS.items(), *_SECOND_BEST.items()):
            for place, head in enumerate(heads):
                lettered = head or row[place].strip() == "#"
                if lettered and re.fullmatch(words, head) and place not in places.values():
                    places.setdefault(purpose, place)
        if "terrain" in places and ("hex" in places or {"x", "y"} <= places.keys()):
            return number, places
    return None


def read_rows(rows: Rows, name: str) -> MapText:
    """A column that we do not know is added to the descriptions, if it tells of what is there."""
    found = _headings(rows)
    if not found:
        raise HexgenError(
            f"{name} needs a row of headings with Terrain, and with Hex or else X and Y. "
            "Below it, give one hex to each row."
        )
    start, places = found
    read, heads = MapText(), rows[start - 1]
    extra = [place for place in range(max(map(len, rows))) if place not in places.values()]
    heads = [as_note(head) for head in heads] + [""] * len(extra)
    told = [
        place
        for place in extra
        if _tells(heads[place], [row[place : place + 1] for row in rows[start:]])
    ]
    read.unread_columns = [heads[place] for place in extra if place not in told and heads[place]]
    at = places.get("hex", 0)
    hundredths = any(re.fullmatch(r"\d+\.0\d", cell) for row in rows for cell in row[at : at + 1])
    for number, row in enumerate(rows[start:], start + 1):
        cells = [as_note(cell) for cell in row] + [""] * len(heads)
        said = {purpose: cells[place] for purpose, place in places.items()}
        if row == rows[start - 1] or all(map(_EMPTY.fullmatch, row)):
            continue
        cell = _cell(said, hundredths)
        if cell is None and said["terrain"]:
            where = said.get("hex") or f"{said.get('x', '')},{said.get('y', '')}"
            raise HexgenError(
                f"{name}, row {number}: '{where[:40]}' is not a hex. Write 0304, 03.04 or C4."
            )
        if cell is None:
            read.unread.append(number)
            continue
        said = {purpose: words for purpose, words in said.items() if not _EMPTY.fullmatch(words)}
        others = [
            f"{heads[place]}: {cells[place]}".removeprefix(": ")
            for place in told
            if not _EMPTY.fullmatch(cells[place])
        ]
        read.hexes.append(_hex(number, cell, said, others))
        if "region" in said:
            read.regions.append(MapLine(number, [cell], [], as_name(said["region"])))
    return read


def _tells(heading: str, column: list[list[str]]) -> bool:
    """Not if it holds figures or ticks, as Danger or Explored would."""
    wordy = any(len(words.split()) > 2 for cell in column for words in cell)
    return wordy or bool(_CONTENTS.search(heading))


def _cell(said: dict[str, str], hundredths: bool) -> Cell | None:
    """A spreadsheet drops zeros: 0304 becomes 304, and 03.10 becomes 3.1."""
    words = f"{said['x']},{said['y']}" if "x" in said and "y" in said else said["hex"]
    words = re.sub(r"(?i)^hex|(?<=\d)\.0(?!\d)", "", words).strip("#'()[]* ")
    if re.fullmatch(r"[0-9]{1,4}|[0-9]{6}", words):
        return Cell(*divmod(int(words), 1000 if len(words) == 6 else 100))
    if found := re.fullmatch(r"([0-9]{1,3})\.([0-9]{1,3})", words):
        return Cell(int(found[1]), int(found[2].ljust(2, "0") if hundredths else found[2]))
    if found := re.fullmatch(r"(-?[0-9]{1,3}) ?[,:/ x-] ?(-?[0-9]{1,3})", words):
        return Cell(int(found[1]), int(found[2]))
    if found := re.fullmatch(r"([A-Z]{1,2})[ ,-]?([0-9]{1,3})", words.upper()):
        column = sum((ord(c) - ord("A") + 1) * 26**n for n, c in enumerate(found[1][::-1]))
        return Cell(column, int(found[2]))
    return None


def _hex(number: int, cell: Cell, said: dict[str, str], others: list[str]) -> MapLine:
    """With a settlement's name given, any other name in the row is for the referee alone."""
    label, notes = said.get("label", ""), [said.get("notes", ""), *others]
    words = [keyword(re.sub(r"\W+", " ", normalize("NFKC", said.get("terrain", ""))))]
    town, size = _settlement(said.get("settlement", ""))
    size = next((word for word in SIZES if word in said.get("size", "").casefold()), size)
    if size:
        words.append(size)
        town, *remark = re.split(r"\s*[(;]|: | [-–—] ", town, maxsplit=1)
        notes[:0] = [label * bool(town and town != label), *(part.rstrip(")") for part in remark)]
        label = town or label
    words += [HOME] * ("home" in said)
    notes += [label] * (as_name(label) != label)
    return MapLine(
        number, [cell], list(filter(None, words)), as_name(label), tuple(filter(None, notes))
    )


def _settlement(words: str) -> tuple[str, str]:
    """Its name and size, from "Ely", "town", "Ely (town)" or "Town of Ely"."""
    if not words or _YES.fullmatch(words):
        return "", "village" * bool(words)
    if found := re.fullmatch(rf"(?i)(?:small |large |big )?({_SIZE})", words):
        return "", found[1].casefold()
    if found := _SIZED.fullmatch(words):
        return found[2], found[1].casefold()
    if found := re.fullmatch(rf"(?i)(.+?)\s*[(,:–-]\s*(?:\w+ ){{0,2}}({_SIZE})\)?", words):
        return found[1], found[2].casefold()
    return words, next((size for size in SIZES if size in words.casefold().split()), "village")
