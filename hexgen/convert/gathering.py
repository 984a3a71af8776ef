"""Gathering a document's lines into named blocks, whatever the layout."""

import re
from collections import Counter

from hexgen.convert import families, names, wording
from hexgen.convert.blocks import Block, Field, SourceLine
from hexgen.convert.bounds import whole_blocks
from hexgen.convert.figure_runs import FigureRun
from hexgen.convert.prose import describe, preamble
from hexgen.convert.runs import find_runs

_WORDED: frozenset[Field] = frozenset(("special", "description", "name", "list", "habitat"))
_NAMED_TAIL = re.compile(r"; [A-Z][\w ]{1,20}: ")
_OWN_FIGURES = re.compile(r"([^:.]{1,60}): (?:HD|AC|Init) [-+]?\d")
_SENSE = re.compile(r"(?:dark|infra|low-light )vision(?: \d+\W*(?:ft\.?)?)?(?:[;,] |$)", re.I)


def gather(lines: list[SourceLine], title: str) -> list[Block]:
    """`title` names a lone block that the document itself does not."""
    runs, ending = whole_blocks(list(find_runs(lines)))
    _drop_own_label(runs)
    tables = _by_table(runs)
    blocks: list[Block] = []
    kin: list[Block] = []
    shared: Block | None = None
    for at, table in enumerate(tables):
        before, (kin, gap) = kin, _named(table)
        heading = names.naming_line(gap) if 1 < len(kin) <= families.MOST_KIN else None
        if heading and table[0].lines[0].block:
            after = tables[at + 1][0].gap if at + 1 < len(tables) else ending
            families.name_after(gap[heading.place].text, kin, gap[heading.place :] + after)
            describe(kin, gap[heading.place + 1 :])
            gap = gap[: heading.place]
        if before:
            describe(before, gap)
        else:
            shared = preamble(gap)
        as_data = any(run.lines[0].block for run in table + tables[at - 1])
        if len(before) == len(kin) == 1 and as_data and before[0].absorb(kin[0]):
            kin = before
        else:
            blocks += kin
    describe(kin, ending)
    _note_doubts(blocks)
    for block in blocks:
        if shared and shared.name.casefold() in block.name.casefold().split():
            block.traits += shared.traits
    if len(blocks) == 1 and not blocks[0].name:
        blocks[0].name = title
    return blocks


def _note_doubts(blocks: list[Block]) -> None:
    times = Counter(block.name for block in blocks)
    for block in blocks:
        if block.name and times[block.name] > 2:
            block.remarks.append(f"{times[block.name]} monsters have this name, which may be wrong")
        block.remarks += [
            f"'{other[1]}', among its abilities, may be another monster"
            for other in map(_OWN_FIGURES.match, block.traits)
            if other
        ]


def _drop_own_label(runs: list[FigureRun]) -> None:
    """A word that opens the line under most names is a label of the author's own."""
    under = [run.gap for run in runs if run.gap[1:] and _is_under_name(*run.gap[-2:])]
    words = Counter(gap[-1].text.split()[0] for gap in under)
    for gap in under:
        if words[gap[-1].text.split()[0]] > max(1, len(runs) / 2):
            del gap[-1]


def _is_under_name(name: SourceLine, line: SourceLine) -> bool:
    two_words = line.kind == "text" and re.match(r"\w+ \w", line.text) and names.could_name(line)
    return bool(two_words) and names.could_name(name) and names.is_about(line.text, name.text)


def _by_table(runs: list[FigureRun]) -> list[list[FigureRun]]:
    """The rows or columns of one table stay together. Any other block is alone."""
    tables: list[list[FigureRun]] = []
    for run in runs:
        if tables and run.lines[0].in_table and tables[-1][-1].lines[0].in_table and not run.gap:
            tables[-1].append(run)
        else:
            tables.append([run])
    return tables


def _named(table: list[FigureRun]) -> tuple[list[Block], list[SourceLine]]:
    """A table's blocks, and the lines above it that are not its own."""
    blocks, gap, opening = list(map(_block, table)), table[0].gap, table[0].lines[0]
    first, own = blocks[0], []
    if not first.name and opening.lead:
        _name_from_lead(first, opening.lead)
    columns = [] if opening.block or opening.lead else families.side_by_side(first)
    if not blocks[1:]:
        _unname_type(first, gap)
    if columns:
        blocks, gap = columns, families.name_columns(columns, gap)
    elif (found := names.naming_line(gap)) and _same_or_none(first.name, gap[found.place].text):
        line = gap[found.place]
        name, _, about = line.text.partition(": " if line.kind == "text" else "\n")
        if found.doubt and not first.name:
            first.remarks.append(found.doubt)
        first.name, first.depth = first.name or name, line.depth
        _add_about(first, about)
        gap, own = gap[: found.place], gap[found.place + 1 :]
    describe(blocks, own + table[0].inner)
    for block in blocks:
        block.name, size = names.bare_name(block.name)
        name, _, rank = block.name.rpartition(", ")
        if name and wording.CLASS_LEVEL.fullmatch(rank):
            block.name = name
            block.add("kind", rank)
        if size:
            block.fields.setdefault("number", size)
    return blocks, gap


def _unname_type(block: Block, gap: list[SourceLine]) -> None:
    """A table may be headed by a size and type, with the name in a title above it."""
    if wording.TYPE_LINE.match(block.name) or wording.SIZE_AND_TYPE.fullmatch(block.name):
        found = names.naming_line(gap)
        if found and names.is_about(block.name, gap[found.place].text):
            block.fields["kind"], block.name = block.name, ""


def _same_or_none(name: str, line: str) -> bool:
    return not name or names.bare_name(name)[0].casefold() == names.bare_name(line)[0].casefold()


def _name_from_lead(block: Block, lead: str) -> None:
    block.name, about, guessed = names.from_lead(lead)
    if guessed:
        block.remarks.append("its name was cut from a sentence")
    _add_about(block, lead.rstrip(" ,;:") if wording.TYPE_LINE.match(lead) else about)


def _add_about(block: Block, words: str) -> None:
    """What stands between a name and its figures is a description, or a type such as Thief 4."""
    typed = wording.TYPE_LINE.match(words) or (
        len(words) < 40 and wording.CLASS_LEVEL.search(words)
    )
    block.add("kind" if typed else "description", words)


def _block(run: FigureRun) -> Block:
    block = run.lines[0].block or Block(run.lines[0].number)
    for line in run.lines:
        for label, value in line.fields:
            if label not in _WORDED and (line.fields[1:] or _NAMED_TAIL.search(value)):
                value = _without_tail(block, label, value, last=label == line.fields[-1][0])
            block.add(label, value)
    block.remarks += dict.fromkeys(line.remark for line in run.lines if line.remark)
    block.remarks += [f"the figures on line {n} were taken for a note" for n in run.asides]
    return block


def _without_tail(block: Block, label: Field, value: str, last: bool) -> str:
    """On a crowded line, unlabelled words after a figure are the monster's abilities."""
    if value.count(")") > value.count("("):  # the whole block stood in brackets
        value, _, after = value.rpartition(")")
        block.add("special" if after.startswith(":") else "description", after.strip(" .,;:"))
    listed = last and label not in ("saves", "move", "ac", "score")
    parts = re.split(
        r"; |\. (?=[A-Z])" + (r"|, (?=[^\W\d]{3})" if listed else ""), value, maxsplit=1
    )
    if (
        len(parts) == 1
        or label in ("attacks", "damage", "missiles")
        or parts[0].count("(") > parts[0].count(")")
    ):
        return value.removesuffix(".")
    block.add("special", _SENSE.sub("", parts[1]).rstrip(" ;,"))
    return parts[0]
