"""Finding the runs of lines that hold figures, and mending those that were wrapped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hexgen.convert import wording
from hexgen.convert.blocks import ARMOUR_FIELDS, CORE_FIELDS, DICE_FIELDS, Field, SourceLine
from hexgen.convert.labels import LABEL
from hexgen.convert.lines import read_line, split_fields

_UNFINISHED = re.compile(r"(?:[,;:/+(\[]|\w-|\b(?:or|and|of|by|to|per))$")
_LABELLED = re.compile(rf"[^:.]{{1,30}}: \S|{wording.ABILITY_LABEL.pattern}")
_NEVER_IN_NAMES: frozenset[Field] = frozenset(
    ("adnd", "habitat", "alignment", "morale", "number", "list", "xp")
)
_ONCE: frozenset[Field] = frozenset(("morale", "move", "saves", "number", "treasure", "turn"))
_WRAPS = 12  # the most lines that one field is followed over


@dataclass(slots=True)
class FigureRun:
    """Lines of figures that belong together, and the other lines that came before them.

    `inner` are lines of prose among the figures.
    """

    gap: list[SourceLine]
    lines: list[SourceLine] = field(default_factory=list)
    labels: set[Field] = field(default_factory=set)
    asides: list[int] = field(default_factory=list)
    inner: list[SourceLine] = field(default_factory=list)

    def extend(self, rest: "FigureRun") -> None:
        self.lines += rest.lines
        self.labels |= rest.labels

    def spellings_shared(self, other: "FigureRun") -> set[Field]:
        """The labels that open a line of each in the same words. Climate is not Terrain."""
        mine = {_spelling(line) for line in self.lines if line.fields}
        return {
            line.fields[0][0] for line in other.lines if line.fields and _spelling(line) in mine
        }

    @property
    def has_core(self) -> bool:
        return not self.labels.isdisjoint(CORE_FIELDS)

    @property
    def whole(self) -> bool:
        return not (self.labels.isdisjoint(DICE_FIELDS) or self.labels.isdisjoint(ARMOUR_FIELDS))

    def restarts(self, line: SourceLine) -> bool:
        """Whether a line begins another monster."""
        if line.kind != "stats":
            return line.kind == "block"
        first = line.fields[0][0]
        if line.lead or (first in self.labels and (first in CORE_FIELDS or first == "name")):
            return True
        again = sum(label in self.labels and label in CORE_FIELDS for label, _ in line.fields)
        return again > 1 and first not in ("special", "description")


def find_runs(lines: list[SourceLine]) -> Iterator[FigureRun]:
    run = FigureRun([])
    gap: list[SourceLine] = []
    blanks = wraps = 0
    for line, following in zip(lines, [*lines[1:], SourceLine(0, "blank")], strict=False):
        beside = bool(run.lines) and len(gap) == blanks and run.lines[-1].kind == "stats"
        line = _in_context(run, line, following, beside, touching=beside and not gap)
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


def _spelling(line: SourceLine) -> str:
    label = LABEL.match(line.text)
    return label[0].casefold() if label else line.fields[0][0]


def _in_context(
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
    if label in _NEVER_IN_NAMES or " " in _spelling(line) or _is_stock_value(value):
        listed = label == "list" and "." not in value.replace("ft.", "")
        among_figures = beside or following.kind == "stats" or listed or _is_stock_value(value)
        return line if among_figures else line.as_prose()
    if beside and not _names(run, following) and not run.restarts(line):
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
        return bool(is_value) or not _names(run, following)
    if not (touching or last.text.endswith(",")) or _names(run, following):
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


def _names(run: FigureRun, following: SourceLine) -> bool:
    """Whether the line after this one starts a block that will need a name."""
    if following.kind != "stats" or following.lead or following.fields[0][0] == "name":
        return False
    return run.restarts(following) or _spelling(following) == _spelling(run.lines[0])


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
