"""Telling a pasted text's columns from its lists, and both from its headings."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from hexgen.content.pasted.found import Listing
from hexgen.content.pasted.grids import GridRow, read_grid
from hexgen.content.pasted.headings import is_heading_word, is_roll_heading, says, table_named
from hexgen.content.pasted.lists import read_list
from hexgen.content.pasted.marks import without_frame
from hexgen.content.pasted.rolls import DATE, ROLL, read_roll
from hexgen.errors import HexgenError

Lines = list[tuple[int, str]]

_HEADING = re.compile(r"\s*#+(?:\s+(.*)|$)|\s*#{2,}(\w.*)")
_RULE = re.compile(r"[-=_*|:+,; \t─━]*")
_BAR = re.compile(r"(?<!\\)[|│](?![^\[\]{}]{0,200}[\]}])")
_GAP = re.compile(rf" {{3,}}|(?<![.!?:;,]) {{2}}(?=[A-Z])| {{2}}(?={ROLL}[.)]? )")


def read_pasted(source: str, table: str, suffix: str) -> list[Listing]:
    """In a Markdown note that has tables or lists, the prose between them is left out."""
    source = without_frame(source)
    if delimiter := _delimiter(source, table, suffix):
        return read_grid(_delimited(source, delimiter), "", table)
    found: list[tuple[list[Listing], bool]] = []
    for title, lines in _sections(source):
        filled = [line for _, line in lines if line.strip()]
        mostly = 2 * len(list(filter(_BAR.search, filled))) > len(filled)
        kinds = [(_is_barred(line, mostly), (number, line)) for number, line in lines]
        for is_grid, run in groupby(kinds, itemgetter(0)):
            block = [line for _, line in run]
            if rows := _barred(block) if is_grid else _aligned(block):
                found.append((read_grid(rows, title, table), True))
            else:
                block = [(at, "" if _RULE.fullmatch(line) else line) for at, line in block]
                listings, marked = read_list(block, title, table)
                found.append((listings, marked))
    listed = any(marked for _, marked in found) and (suffix == ".md" or _is_barred_anywhere(source))
    for prose in (listing for some, marked in found if not marked for listing in some):
        prose.passage = suffix == ".md" and prose.title.startswith("##")
        preface = suffix == ".md" and not prose.passage and "\n##" in source
        if listed or preface:
            prose.leave_out()
    return [listing for listings, _ in found for listing in listings]


def _sections(source: str) -> Iterator[tuple[str, Lines]]:
    """Under headings that start with #, or that are underlined."""
    title, lines, every = "", list[tuple[int, str]](), source.split("\n")
    for number, (line, below) in enumerate(zip(every, [*every[1:], ""], strict=True), 1):
        heading = _HEADING.fullmatch(line)
        underlined = re.fullmatch(r"\s*(={3,}|-{3,})\s*", below) and re.match(r"\s*[^\W\d]", line)
        alone = not lines or not lines[-1][1].strip()
        if heading or (underlined and alone and not _BAR.search(line) and not line.endswith(".")):
            yield title, lines
            title, lines = line.strip(), []
        else:
            lines.append((number, line))
    yield title, lines


def _is_barred(line: str, mostly: bool) -> bool:
    if mostly and _RULE.fullmatch(line):
        return True
    return line.lstrip().startswith(("|", "│", "+-")) or (mostly and bool(_BAR.search(line)))


def _is_barred_anywhere(source: str) -> bool:
    return bool(re.search(r"^\s*\|.*\|", source, re.MULTILINE))


def _barred(lines: Lines) -> list[GridRow]:
    rows: list[GridRow] = []
    for number, line in lines:
        if not _RULE.fullmatch(line):
            cells = _BAR.split(line.strip().removeprefix("|").removeprefix("│"))
            rows.append(GridRow(number, cells))
        elif "--" in line and "+" not in line and rows and rows[-1].cells:
            first = len(rows) == 1 or not rows[-2].cells
            rows[-1] = rows[-1]._replace(heads=first and not read_roll(rows[-1].cells[0]))
        else:
            rows.append(GridRow(number, []))
    return rows


def _aligned(lines: Lines) -> list[GridRow]:
    """Columns that are lined up with spaces or tabs, if most lines have two results so set."""
    if words := _one_word_columns(lines):
        return words
    rows = []
    for number, line in lines:
        cells = _GAP.split(line.strip().replace("\t", "   ")) if not _RULE.fullmatch(line) else []
        parts = [re.fullmatch(rf"({ROLL})(?:[.):]\s*|\s+)(\D.*)", cell) for cell in cells]
        numbered = bool(parts) and all(parts)
        rows.append(
            GridRow(number, [p for m in parts if m for p in m.groups()] if numbered else cells)
        )
    wide = sum(sum(not read_roll(cell) and len(cell) > 1 for cell in row.cells) > 1 for row in rows)
    paired = any(len(row.cells) > 3 and read_roll(row.cells[2]) for row in rows)
    most = 2 * wide >= sum(bool(row.cells) for row in rows) - paired
    return rows if most and (wide > 1 or paired) else []


def _one_word_columns(lines: Lines) -> list[GridRow]:
    """A PDF leaves one space between columns, as under "d6 Male Female Surname"."""
    rows = [GridRow(number, line.split()) for number, line in lines if line.strip()]
    heads = rows[0].cells if rows else []
    known = all(
        says(head, "season")
        or "-names-" in table_named(head, [])
        or table_named(head, []) == "surnames"
        for head in heads[1:]
    )
    even = all(len(row.cells) == len(heads) for row in rows)
    return rows if len(heads) > 2 and is_roll_heading(heads[0]) and known and even else []


def _delimiter(source: str, table: str, suffix: str) -> str:
    """What parts the cells, if the text came from a spreadsheet."""
    lines = [line for line in source.split("\n") if not _RULE.fullmatch(line)]
    tabbed = sum(bool(re.match(r"\s*[^-*•\s][^\t]*\t", line)) for line in lines)
    if suffix == ".tsv" or (2 * tabbed >= len(lines) > 0 and not _is_barred_anywhere(source)):
        return "\t"
    quoted = [line for line in lines if re.fullmatch(r'".*"', line)]
    if (
        0 < len(quoted) < len(lines)
        and table != "rumours"
        and all(re.search(r',|""', q) for q in quoted)
    ):
        return "\t"  # one column, as Excel saves it
    if declared := re.match(r"sep=(.)\n", source):
        return declared[1]
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    mark = max(",;", key=lambda mark: sum(bool(re.search(rf"{mark}(?! )", line)) for line in bare))
    headed = any(
        len(cells := line.split(mark)) > 1
        and all(is_heading_word(c, table) or not c for c in cells[:2])
        for line in lines[:1]
    )
    rolled = sum(bool(re.match(rf'"?(?:{ROLL}|{DATE})"?{mark}(?! )', line)) for line in lines)
    heads = len(lines) > 1 and mark in lines[0] and not lines[0][0].isdigit()
    return mark if suffix == ".csv" or headed or (heads and 2 * rolled >= len(lines)) else ""


def _delimited(source: str, delimiter: str) -> list[GridRow]:
    """A quote opens a cell only if it closes one too: a rumour may simply start with speech."""
    source = re.sub(r"\Asep=.\n", "\n", source)
    rows, number = [], 1
    try:
        reader = csv.reader(io.StringIO(source), delimiter=delimiter, strict=True)
        for cells in reader:
            rows.append(GridRow(number, cells))
            number = reader.line_num + 1
    except csv.Error as error:
        if "limit" in str(error):
            raise HexgenError(f"line {number}: this cell is too long.") from None
        rows = [GridRow(n, line.split(delimiter)) for n, line in enumerate(source.split("\n"), 1)]
    rows = [row for row in rows if not (row.cells and re.match(r"#+ \w", row.cells[0]))]
    ragged = len({len(row.cells) for row in rows if len(row.cells) > 1}) > 1
    if delimiter == "\t" and ragged and "\t\t" in source:  # tabs typed to line columns up
        return [row._replace(cells=[*row.cells[:1], *filter(None, row.cells[1:])]) for row in rows]
    if delimiter == "\t":
        return rows
    first = next((len(row.cells) for row in rows if len(row.cells) > 1), 1)
    return [
        row._replace(cells=_rejoined(row.cells, delimiter, first if ragged else 0)) for row in rows
    ]


def _rejoined(cells: list[str], delimiter: str, width: int) -> list[str]:
    """Typed by hand, "Hail, then sun" has no quotes round it. `width` is 0 if rows are even."""
    whole = cells[:1]
    for cell in cells[1:]:
        spaced = cell[:1] == " " and (width or cell[1:2].islower())
        if (spaced or (len(whole) == width and cell[:1].islower())) and not read_roll(whole[-1]):
            whole[-1] += delimiter + cell
        else:
            whole.append(cell.strip().strip('"') if cell[:2] == ' "' else cell)
    return whole
