"""Finding the runs of lines that hold figures, and mending those that were wrapped."""

import re
from collections.abc import Iterator

from hexgen.convert import wording
from hexgen.convert.blocks import CORE_FIELDS, SourceLine
from hexgen.convert.figure_runs import FigureRun
from hexgen.convert.lines import read_line, split_fields
from hexgen.convert.neighbours import in_context

_UNFINISHED = re.compile(r"(?:[,;:/+(\[]|\w-|\b(?:or|and|of|by|to|per))$")
_WRAPS = 12  # the most lines that one field is followed over


def find_runs(lines: list[SourceLine]) -> Iterator[FigureRun]:
    run = FigureRun([])
    gap: list[SourceLine] = []
    blanks = wraps = 0
    for line, following in zip(lines, [*lines[1:], SourceLine(0, "blank")], strict=False):
        beside = bool(run.lines) and len(gap) == blanks and run.lines[-1].kind == "stats"
        line = in_context(run, line, following, beside, touching=beside and not gap)
        if beside and wraps < _WRAPS and _wraps(run, line, following, touching=not gap):
            run.lines[-1] = _joined(run.lines[-1], line)
            run.labels.update(label for label, _ in run.lines[-1].fields)
            gap, blanks, wraps = [], 0, wraps + 1
        elif line.kind in ("stats", "block"):
            if not beside or run.restarts(line):
                yield run
                run = FigureRun(gap)
            run.lines.append(line)
            run.labels.update(label for label, _ in line.fields)
            gap, blanks, wraps = [], 0, 0
        else:
            gap.append(line)
            blanks += line.is_spacer
    yield run
    yield FigureRun(gap)


def _wraps(run: FigureRun, line: SourceLine, following: SourceLine, touching: bool) -> bool:
    """Whether a line carries on the last field of the line before."""
    last = run.lines[-1]
    if line.kind == "stats" and touching and _open_brackets(last) > 0 > _open_brackets(line):
        return True
    if line.kind == "stats" and line.lead and not line.bullet:
        fresh = not any(label in run.labels for label, _ in line.fields if label in CORE_FIELDS)
        aside = last.fields[-1][0] == "special" and not line.lead[0].isupper()
        return touching and (fresh or aside) and not line.lead.endswith(":")
    titles = line.is_spacer and any(map(str.isalpha, line.text))
    if line.kind != "text" or line.bullet or line.led or (titles and last.fields[-1][1]):
        return False
    if not last.fields[-1][1]:
        is_value = last.fields[-1][0] in CORE_FIELDS or wording.VALUE.fullmatch(line.text)
        return bool(is_value) or not run.needs_name(following)
    if not (touching or last.text.endswith(",")) or run.needs_name(following):
        return False
    if len(split_fields(line.text, "other")) > 2 and not wording.RULE.search(line.text):  # F5 MV 12
        return True
    wordy = last.fields[-1][0] in ("special", "description")
    if _is_cut_short(last) or (not line.text[0].isupper() and (wordy or last.text[-1] != ".")):
        return True
    if wordy and line.text.startswith(("At will", "Constant")):
        return True
    listing = last.fields[-1][0] == "list" and len(last.text) > 40
    return listing and following.kind == "stats" and not wording.ABILITY.match(line.text)


def _is_cut_short(line: SourceLine) -> bool:
    return bool(_UNFINISHED.search(line.text[-5:])) or _open_brackets(line) > 0


def _open_brackets(line: SourceLine) -> int:
    return line.text.count("(") - line.text.count(")")


def _joined(first: SourceLine, second: SourceLine) -> SourceLine:
    colon = "" if first.fields[-1][1] or first.text.endswith(":") else ":"
    joined = read_line(first.number, f"{first.text}{colon} {second.text}")
    if joined.kind == "stats":
        joined.bullet, joined.doubtful, joined.remark = first.bullet, False, first.remark
        return joined
    label, value = first.fields[-1]
    first.fields[-1:] = split_fields(f"{value} {second.text}", label)
    first.text += f" {second.text}"
    return first
