"""Tables and spreadsheets, with a monster to each row or to each column."""

import csv
import io
import re
from itertools import takewhile, zip_longest
from typing import TypeAlias

from hexgen.convert.blocks import CORE_FIELDS, Block, Field, SourceLine
from hexgen.convert.labels import field_of, narrowed
from hexgen.convert.lines import read_line
from hexgen.convert.wording import ABILITY_HEADING, is_sentence
from hexgen.errors import HexgenError
from hexgen.plain_text import plain

Row: TypeAlias = tuple[int, list[str]]  # a line's number and its cells

_RULE = re.compile(r"[-=:+| ]*")
_AGES = re.compile(r"age\b", re.IGNORECASE)
_HEAD = 30  # rows in which to look for a spreadsheet's headings
_WIDEST = 2000  # cells in a row


def table_cells(raw: str) -> list[str] | None:
    """The cells of a Markdown or Org table's line, or of one pasted with tabs."""
    line = raw.strip(" ").lstrip("> ")
    if line.startswith("|") or line.count(" | ") > 1:
        cells = re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))
        return [cell.replace("\\|", "|") for cell in cells]
    return line.split("\t") if "\t" in line.strip() else None


def aligned_cells(raw: str) -> list[str]:
    """The cells of a table that is lined up with spaces."""
    return re.split(r" {2,}", raw.strip())


def spaced_heading(raw: str) -> list[str] | None:
    """The headings of a table that was copied from a PDF, with only a space between cells."""
    if not 10 < len(raw) < 120 or "HD " not in raw or "AC" not in raw:
        return None
    words = raw.split()
    heading = words if field_of(words[0]) in ("name", None) else ["Name", *words]
    labelled = len(heading) > 3 and not re.search(r"[\d,;:]", raw.replace("THAC0", ""))
    return heading if labelled and all(map(field_of, heading[1:])) else None


def spaced_cells(raw: str, heading: list[str]) -> list[str] | None:
    """A name and then figures. If a cell has a space in it, only the first figures are sure."""
    found = re.fullmatch(r"(\D{2,60}) ([\d½]\S* [-\d].*)", raw.strip())
    if not found:
        return None
    cells = [found[1], *re.split(r" +(?![ (\[x×])", found[2])]
    if len(cells) == len(heading):
        return cells
    sure = len(list(takewhile(lambda title: field_of(title) in CORE_FIELDS, heading[1:])))
    return cells[: sure + 1]


def is_heading(cells: list[str]) -> bool:
    labels = _labels(cells)
    figures = any(cell.strip()[:1].isdigit() for cell in cells)
    return len(labels) > 1 and not labels.isdisjoint(CORE_FIELDS) and not figures


def spreadsheet(text: str) -> list[Row] | None:
    """The rows of a CSV file, if that is what the text is."""
    head = "\n".join(text[:50_000].split("\n")[:_HEAD])
    for delimiter in ",;\t":
        rows = [cells for _, cells in _csv_rows(head, delimiter) if any(cells)]
        wide = [cells for cells in rows if len(cells) > 1]
        down = _labels([cells[0] for cells in wide])
        sideways = len(down & CORE_FIELDS) > 1 and delimiter != "\t"
        if 2 * len(wide) >= len(rows) - 2 and (sideways or _has_figures_under_heading(wide)):
            return _csv_rows(text, delimiter)
    return None


def _has_figures_under_heading(rows: list[list[str]]) -> bool:
    """A sentence may list "HD, AC, morale" too, but it has no figures in line below it."""
    top = next((place for place, cells in enumerate(rows) if is_heading(cells)), len(rows))
    return any(
        field_of(title) in CORE_FIELDS and re.match(r"\W{0,2}[\d½¼]", cell)
        for cells in rows[top + 1 :]
        for title, cell in zip(rows[top], cells, strict=False)
    )


def _csv_rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, start = [], 1
    try:
        for cells in reader:
            rows.append((start, cells))
            start = reader.line_num + 1
    except csv.Error:
        raise HexgenError(f"line {start}: a cell is too long. Is a quote left open?") from None
    return rows


def read_grid(rows: list[Row]) -> list[SourceLine]:
    rows = [
        (number, [cell.strip() for cell in cells[:_WIDEST]])
        for number, cells in rows
        if not _RULE.fullmatch("".join(map(str.strip, cells[:_WIDEST])))
    ]
    margin = min(
        (next(at for at, cell in enumerate(cells) if cell) for _, cells in rows), default=0
    )
    rows = [(number, cells[margin:]) for number, cells in rows]
    if rows and _AGES.match(plain(rows[0][1][0])):
        return []  # a dragon's figures at each age, and not so many monsters
    top = next((place for place, (_, cells) in enumerate(rows) if is_heading(cells)), None)
    down = _labels([cells[0] for _, cells in rows])
    if top is not None and len(_labels(rows[top][1])) >= len(down):
        return [*map(_as_text, rows[:top]), *_by_rows(rows[top:])]
    # Labels down the third column too mean one monster in two columns of pairs.
    across = _labels([cells[2] for _, cells in rows if len(cells) > 3])
    paired = bool(across - {"special", "name"})
    wide = sum(sum(map(bool, cells)) > 2 for _, cells in rows) > 1
    if len(down & CORE_FIELDS) > 1 and wide and not paired:
        return _by_columns(rows)
    return list(map(_as_text, rows))


def _labels(cells: list[str]) -> set[Field]:
    return {label for label in map(field_of, cells) if label}


def _as_text(row: Row) -> SourceLine:
    """A row of labels and values, as the line that it would be outside a table."""
    number, cells = row
    filled = [cell for cell in cells if cell]
    if len(filled) == 1:
        return read_line(number, filled[0])
    if len(filled) in (2, 4) and (field_of(filled[-2]) or plain(filled[-2]).endswith(":")):
        pairs = zip(filled[::2], filled[1::2], strict=True)
        return read_line(number, "; ".join(f"{label.rstrip(':')}: {cell}" for label, cell in pairs))
    return read_line(number, " ".join(f"{c}:" if field_of(c) else f"{c};" for c in filled)[:-1])


def _by_rows(rows: list[Row]) -> list[SourceLine]:
    heading, lines = rows[0][1], []
    for number, cells in rows[1:]:
        if is_heading(cells):
            heading = cells
        else:
            lines += _monster(number, heading, cells)
    return lines


def _by_columns(rows: list[Row]) -> list[SourceLine]:
    tables: list[list[Row]] = [[]]
    for row in rows:  # a label that comes again starts another table, under its row of names
        label = field_of(row[1][0])
        if label in CORE_FIELDS and any(field_of(cells[0]) == label for _, cells in tables[-1]):
            named = field_of(tables[-1][-1][1][0]) in (None, "name")
            tables.append([tables[-1].pop()] if named else [])
        tables[-1].append(row)
    lines = []
    for table in tables:
        while len(table) > 1 and not any(table[0][1][1:]):
            del table[0]  # a title
        width = max(len(cells) for _, cells in table)
        if not field_of(table[0][1][0]) and table[0][1][0] and len(table[0][1]) < width:
            table[0][1].insert(0, "")
        labelled = {cells[0]: cells for _, cells in table[1:] if field_of(cells[0])}
        heading, *columns = zip_longest(table[0][1], *labelled.values(), fillvalue="")
        for column in columns:
            lines += _monster(table[0][0], list(heading), list(column))
    return lines


def _monster(number: int, heading: list[str], cells: list[str]) -> list[SourceLine]:
    labels = [field_of(label) for label in heading]
    if "name" not in labels:
        unlabelled = (
            place
            for place, (label, cell) in enumerate(zip(labels[:3], cells, strict=False))
            if label in (None, "kind") and any(map(str.isalpha, cell))
        )
        if (place := next(unlabelled, None)) is not None:
            labels[place] = "name"
    block = Block(number)
    for label, title, cell in zip(labels, heading, cells, strict=False):
        value = plain(cell) if cell.strip("-–— ") else ""
        if label == "special" and value and title.casefold().startswith("special "):
            value = value if re.search(r"(?i)abilit|\d", title) else f"{plain(title)}: {value}"
        elif label is None and value and ABILITY_HEADING.match(plain(title)):
            label, value = "special", f"{plain(title)}: {value}"
        elif label is None and is_sentence(value):
            label, value = "description", f"{plain(title)}: {value}".lstrip(": ")
        if label:
            block.add(narrowed(label, value), value)
    if any(cells[len(heading) :]):
        block.remarks.append("its row has more cells than there are headings; check its figures")
    return (
        [SourceLine(number, "block", block=block, in_table=True)]
        if block.fields or block.name
        else []
    )
