"""Lines of figures that belong to one monster."""

from dataclasses import dataclass, field

from hexgen.convert.blocks import ARMOUR_FIELDS, CORE_FIELDS, DICE_FIELDS, Field, SourceLine
from hexgen.convert.labels import LABEL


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
        mine = {spelling(line) for line in self.lines if line.fields}
        return {line.fields[0][0] for line in other.lines if line.fields and spelling(line) in mine}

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

    def needs_name(self, following: SourceLine) -> bool:
        """Whether the line after this one starts a block that will need a name."""
        if following.kind != "stats" or following.lead or following.fields[0][0] == "name":
            return False
        return self.restarts(following) or spelling(following) == spelling(self.lines[0])


def spelling(line: SourceLine) -> str:
    label = LABEL.match(line.text)
    return label[0].casefold() if label else line.fields[0][0]
