"""Deciding where each block begins and ends, when other lines have parted its figures."""

import re

from hexgen.convert import names, wording
from hexgen.convert.blocks import CORE_FIELDS, Field, SourceLine
from hexgen.convert.figure_runs import FigureRun

_NEAR = 12  # lines of prose that may part a block's figures from a first or a last label
_REPEATABLE: frozenset[Field] = frozenset(("special", "other", "list", "score", "turn", "xp"))
_CLOSING: frozenset[Field] = frozenset(("special", "description", "treasure", "name"))


def whole_blocks(runs: list[FigureRun]) -> tuple[list[FigureRun], list[SourceLine]]:
    """One run for each monster, and the lines that follow the last.

    Figures that are only an aside go back among the lines of prose.
    """
    kept: list[FigureRun] = []
    loose: list[SourceLine] = []
    asides: list[int] = []
    runs = _with_openings(runs)
    bookish = any(len(run.lines) > 2 or line.block for run in runs for line in run.lines[:1])
    fullest = max(len(run.labels) for run in runs)
    for run in runs:
        if run.lines and kept and _completes(kept[-1], run, loose + run.gap):
            loose += _between(kept[-1], run.gap) + run.inner
            kept[-1].extend(run)
            continue
        loose += run.gap
        if not run.lines:
            continue
        thin = 2 * len(run.labels) <= fullest + bookish
        aside = (bookish and _set_aside(run, loose)) or (kept and thin and _in_prose(run, loose))
        if run.lines[0].block or (_has_figures(run) and not aside):
            run.gap, loose = loose, []
            run.asides, asides = asides, []
            kept.append(run)
        elif "name" in run.labels:
            given = next(v for line in run.lines for label, v in line.fields if label == "name")
            loose.append(SourceLine(run.lines[0].number, "heading", given))
        else:
            prose = [*map(SourceLine.as_prose, run.lines), *run.inner]
            loose += sorted(prose, key=lambda line: line.number)
            if run.whole:
                (kept[-1].asides if kept else asides).append(run.lines[0].number)
    return kept, loose


def _with_openings(runs: list[FigureRun]) -> list[FigureRun]:
    """Labels such as Frequency or XP join the armour and hit dice that come after them."""
    joined: list[FigureRun] = []
    for at in range(len(runs) - 1, -1, -1):
        run = runs[at]
        if joined and _opens(run, joined[-1], runs[at - 1] if at else FigureRun([])):
            rest = joined.pop()
            run.inner += _between(run, rest.gap) + rest.inner
            run.extend(rest)
        joined.append(run)
    return joined[::-1]


def _opens(run: FigureRun, rest: FigureRun, before: FigureRun) -> bool:
    if not run.labels or run.has_core or not rest.has_core or rest.lines[0].lead:
        return False
    if "name" in rest.labels or _clash(run, rest) or _length(rest.gap) > _NEAR or _headed(rest.gap):
        return False
    between = [line for line in rest.gap if not _is_part_of_block(line)]
    if not between:
        return True
    named = run.lines[0].lead or "name" in run.labels
    if not named and names.name_above(run.gap, len(run.gap)) is None:
        return False
    if not any(map(names.could_name, between)):
        return True
    ends_another = bool(before.labels) and _is_tight(run.gap) and not _clash(before, run)
    return _is_tight(rest.gap) and not ends_another and run.labels.isdisjoint(_CLOSING)


def _completes(last: FigureRun, run: FigureRun, gap: list[SourceLine]) -> bool:
    opening = run.lines[0]
    if opening.lead or opening.block or last.lines[0].block or "name" in run.labels:
        return False
    if not CORE_FIELDS.isdisjoint(last.labels & run.labels) or len(gap) > 8 * _NEAR or _headed(gap):
        return False
    if not run.has_core:
        return _length(run.gap) < _NEAR and not _clash(last, run)
    if last.whole or run.whole:
        return _is_tight(gap) and not any(map(names.could_name, gap)) and not _clash(last, run)
    one_table = _is_tight(gap) and not _clash(last, run) and len(last.lines + run.lines) > 3
    return one_table or names.naming_line(gap) is None


def _between(run: FigureRun, gap: list[SourceLine]) -> list[SourceLine]:
    """The prose among some lines inside a block. Scraps of a table are not prose."""
    scraps = [line for line in gap if not _is_part_of_block(line)]
    words = " ".join(line.text for line in scraps)
    is_prose = " " in words and (wording.ends_sentence(words) or ": " in words or ". " in words)
    listed = any(line.bullet or wording.ABILITY_LABEL.match(line.text) for line in gap)
    if not scraps or is_prose or listed or wording.HINT_OF_RULE.search(words):
        return gap
    last = run.lines[-1]
    if last.fields[-1][0] == "special":
        last.fields += [("special", line.text) for line in scraps]
    elif last.fields[-1][0] != "list" and names.is_bare_name(odd := scraps[-1]):
        last.remark = f"'{odd.text}', on line {odd.number}, was taken for part of its figures"
    return [line for line in gap if _is_part_of_block(line)]


def _is_part_of_block(line: SourceLine) -> bool:
    return line.is_spacer or bool(
        wording.TYPE_LINE.match(line.text)
        or wording.ABILITY_LABEL.match(line.text)
        or wording.KIND_AND_CLASS.fullmatch(line.text)
    )


def _clash(one: FigureRun, other: FigureRun) -> bool:
    """Whether both have a label that one monster has only once."""
    return not _REPEATABLE.issuperset(one.spellings_shared(other))


def _headed(gap: list[SourceLine]) -> bool:
    return any(line.kind == "heading" and names.could_name(line) for line in gap)


def _length(gap: list[SourceLine]) -> int:
    return sum(not line.is_spacer for line in gap)


def _is_tight(gap: list[SourceLine]) -> bool:
    return len(gap) <= 2 and all(line.kind == "text" for line in gap)


def _has_figures(run: FigureRun) -> bool:
    """Neither a remark headed "Armour Class:" nor a lone label over a column of numbers counts."""
    values = [v for line in run.lines for label, v in line.fields if label in CORE_FIELDS]
    if len(values) != 1:
        return bool(values)
    if len(run.labels) > 1:
        return not re.match(r"(?:\d+ ){3}", values[0]) or len(run.labels) > 4
    return run.labels.isdisjoint(("level", "hp")) and bool(
        re.fullmatch(r"\W*[\d½]\S*(?: \S+| \([^()]*\))?", values[0])
    )


def _set_aside(run: FigureRun, loose: list[SourceLine]) -> bool:
    """In a book of full blocks, figures amid a list of abilities or a paragraph are a note."""
    opening = run.lines[0]
    in_list = bool(opening.lead and opening.bullet and loose and loose[-1].bullet)
    return in_list or (len(opening.lead) > 80 and not opening.lead.endswith((":", ".")))


def _in_prose(run: FigureRun, loose: list[SourceLine]) -> bool:
    """Whether figures stand in a sentence, which may have begun on the line above."""
    lead = run.lines[0].lead
    above = loose[-1].text if loose and loose[-1].kind == "text" else ""
    if above and not above.endswith((".", "!", "?", ":")) and wording.is_sentence(above):
        return not lead.endswith(":") or lead[0].islower()
    return wording.is_sentence(lead.partition(": ")[0]) and not lead.endswith((":", "."))
