"""Sending each part of a document to the reader of its layout."""

import re
from collections.abc import Generator, Iterator

from hexgen.convert import grids
from hexgen.convert.blocks import CORE_FIELDS, Block, SourceLine
from hexgen.convert.gathering import gather
from hexgen.convert.lines import read_line
from hexgen.convert.pages import mend_pages
from hexgen.convert.records import read_json, read_records, read_yaml_fields
from hexgen.convert.typesetting import plain_lines
from hexgen.plain_text import tidied

_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]|\s*\[\s*\]')
_FENCE = re.compile(r"(?:```|~~~) ?(?:statblock|ya?ml|json)\b", re.IGNORECASE)
# Where one line holds several blocks, each after a full stop: "... XP 10. Wolf: HD 2".
_NEXT_BLOCK = re.compile(r"(?<=[.;]) (?=[A-Z][^.:;()]{1,40}(?:: ?| \()(?:HD|AC|Init)\b)")


def read_blocks(text: str, title: str, is_yaml: bool = False) -> Iterator[Block | str]:
    """The blocks of one document, with a message for any part that is past reading."""
    text = tidied(text).replace("\r\n", "\n").replace("\r", "\n")
    if _JSON.match(text):
        yield from read_json(text)
    elif is_yaml and (blocks := read_records(read_yaml_fields(text), 1, title)):
        yield from blocks
    else:
        rows = grids.spreadsheet(text)
        yield from gather(grids.read_grid(rows) if rows else _document(text), title)


def read_worksheet(rows: list[list[str]], title: str) -> list[Block]:
    numbered = [(number, list(map(tidied, cells))) for number, cells in enumerate(rows, 1)]
    return gather(grids.read_grid(numbered), title)


def _document(text: str) -> list[SourceLine]:
    numbered = plain_lines(text)
    lines = list(_lines([raw for _, raw in numbered]))
    for line in lines:
        line.number = numbered[min(line.number, len(numbered)) - 1][0]
        if line.block:
            line.block.line = line.number
    return mend_pages(lines)


def _lines(raws: list[str]) -> Iterator[SourceLine]:
    at = 0
    while at < len(raws):
        raw = raws[at]
        if _FENCE.match(raw.lstrip("> ")) or (at == 0 and raw.strip() == "---"):
            at = yield from _fence(raws, at)
        elif grids.table_cells(raw) is not None or _heads_aligned_table(raw):
            at = yield from _table(raws, at)
        elif heading := grids.spaced_heading(raw):
            at = yield from _spaced_table(raws, at, heading)
        else:
            at += 1
            crowded = len(raw) > 40 and (raw.count("HD") > 1 or ": Init" in raw or ": HD" in raw)
            for part in _NEXT_BLOCK.split(raw) if crowded else [raw]:
                yield read_line(at, part)


def _heads_aligned_table(raw: str) -> bool:
    return (
        raw.count("  ") > 1
        and len(cells := grids.aligned_cells(raw)) > 2
        and grids.is_heading(cells)
    )


def _fence(raws: list[str], start: int) -> Generator[SourceLine, None, int]:
    """A fence or front matter. One that holds no monster is read as ordinary lines."""
    closing = raws[start].lstrip("> ")[:3]
    ends = (at for at in range(start + 1, len(raws)) if raws[at].lstrip("> ").startswith(closing))
    end = next(ends, len(raws))
    inside = [raw.removeprefix("> ") for raw in raws[start + 1 : end]]
    blocks = read_records(read_yaml_fields("\n".join(inside)), start + 2)
    if any(not CORE_FIELDS.isdisjoint(block.fields) for block in blocks):
        yield from (SourceLine(block.line, "block", block=block) for block in blocks)
    elif blocks and closing == "---":
        yield SourceLine(start + 1, "heading", blocks[0].name)
    else:
        yield from (read_line(number, raw) for number, raw in enumerate(inside, start + 2))
    return end + 1


def _spaced_table(raws: list[str], at: int, heading: list[str]) -> Generator[SourceLine, None, int]:
    rows = [(at := at + 1, heading)]
    while at < len(raws) and (cells := grids.spaced_cells(raws[at], heading)):
        rows.append((at := at + 1, cells))
    yield from grids.read_grid(rows)
    return at


def _table(raws: list[str], at: int) -> Generator[SourceLine, None, int]:
    aligned = grids.table_cells(raws[at]) is None
    # A word processor's export leaves a blank line after every row.
    spaced = [raw.strip()[:1] for raw in raws[at : at + 4]] == ["|", "", "|", ""]
    rows: list[grids.Row] = []
    while at < len(raws):
        raw = raws[at]
        cells = grids.aligned_cells(raw) if aligned and raw.strip() else grids.table_cells(raw)
        if cells is None and not re.fullmatch(r"[-+=|: ]{3,}", raw):
            break
        rows.append((at + 1, cells or []))
        at += 2 if spaced and not "".join(raws[at + 1 : at + 2]).strip() else 1
    yield from grids.read_grid(rows)
    return at
