"""Deciding from the lines around it whether a line holds figures, a title or prose."""

import re

from hexgen.convert import wording
from hexgen.convert.blocks import CORE_FIELDS, Field, SourceLine
from hexgen.convert.figure_runs import FigureRun, spelling
from hexgen.convert.lines import split_fields

_LABELLED = re.compile(rf"[^:.]{{1,30}}: \S|{wording.ABILITY_LABEL.pattern}")
_NEVER_IN_NAMES: frozenset[Field] = frozenset(
    ("adnd", "habitat", "alignment", "morale", "number", "list", "xp")
)
_ONCE: frozenset[Field] = frozenset(("morale", "move", "saves", "number", "treasure", "turn"))


def in_context(
    run: FigureRun, line: SourceLine, following: SourceLine, beside: bool, touching: bool
) -> SourceLine:
    """What a line proves to be, given its neighbours."""
    if line.kind == "text":
        if beside and wording.ABILITY_LABEL.match(line.text) and (touching or not line.bullet):
            line.kind, line.fields = "stats", [("special", line.text)]
        elif touching and (fields := _own_field(run, line, following)):
            line.kind, line.fields = "stats", fields
        return line
    if line.kind != "stats" or line.lead:
        return line
    label, value = line.fields[0]
    if not value and not line.fields[1:] and _is_title(line, following, touching):
        return SourceLine(line.number, "heading", line.text.rstrip(":"))
    if _is_remark(run, line, touching):
        return line.as_prose()
    if not line.doubtful:
        return line
    if label in _NEVER_IN_NAMES or " " in spelling(line) or _is_stock_value(value):
        listed = label == "list" and "." not in value.replace("ft.", "")
        among_figures = beside or following.kind == "stats" or listed or _is_stock_value(value)
        return line if among_figures else line.as_prose()
    if beside and not run.needs_name(following) and not run.restarts(line):
        return line
    return SourceLine(line.number, "text", line.text, line.bullet)


def _is_stock_value(value: str) -> bool:
    return bool(wording.VALUE.fullmatch(value) or wording.PERHAPS_TYPE.fullmatch(value))


def _is_title(line: SourceLine, following: SourceLine, touching: bool) -> bool:
    """Whether a label with no value heads a part of the block, as Defense or Traits does."""
    if not wording.SECTION.fullmatch(line.text):
        return False
    if line.fields[0][0] in CORE_FIELDS:
        return not re.match(r"\W?\d", following.text)
    titles = bool(wording.ABILITY.match(following.text))
    return not line.text.endswith(":") and (titles or not touching or following.kind != "text")


def _is_remark(run: FigureRun, line: SourceLine, touching: bool) -> bool:
    """An ability may be headed by a word that is a label too: "Morale: It never flees."."""
    label, value = line.fields[0][0], line.text.partition(": ")[2]
    if label in CORE_FIELDS or label in ("special", "description", "name"):
        return False
    worded = value[:1].isupper() and value.count(" ") > 3 and wording.is_sentence(value)
    apart = not touching and value.endswith(".")
    return worded and (apart or (label in run.labels and label in _ONCE))


def _own_field(run: FigureRun, line: SourceLine, following: SourceLine) -> list[tuple[Field, str]]:
    """A label of the author's own, such as "Swim:", in the midst of the known ones."""
    if line.text.endswith(":") and len(line.text) < 25 and following.kind == "text":
        titles = wording.SECTION.fullmatch(line.text) or wording.is_sentence(following.text)
        return [] if titles or following.bullet else [("other", "")]
    if not _LABELLED.match(line.text) or run.restarts(following):
        return []
    if following.kind != "stats" and not _LABELLED.match(following.text):
        return []
    value = line.text.partition(": ")[2]
    words = re.findall(r"\b[^\W\d]{3,}\b", value)
    is_figure = len(words) < 2 and not wording.HINT_OF_RULE.search(line.text)
    if wording.RULE.search(line.text):
        return [("special", line.text)]
    return split_fields(line.text, "other" if is_figure else "special")
