"""What every layout is reduced to: labelled fields, and the words around them."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from hexgen.convert.wording import SECTION

Field: TypeAlias = Literal[
    "name", "hd", "level", "hp", "ac", "aac", "df", "dv", "attacks", "damage", "special",
    "description", "morale", "number", "habitat", "kind", "move", "resistance", "saves",
    "alignment", "xp", "worn", "missiles",
    # These are kept only as evidence of where a block is, and of which game it is from.
    "thac0", "av", "treasure", "adnd", "challenge", "turn", "list", "score", "other",
]  # fmt: skip

DICE_FIELDS: tuple[Field, ...] = ("hd", "level", "hp")
ARMOUR_FIELDS: tuple[Field, ...] = ("dv", "aac", "df", "ac", "worn")
CORE_FIELDS: frozenset[Field] = frozenset(DICE_FIELDS + ARMOUR_FIELDS)


@dataclass(slots=True)
class Block:
    """One monster as its source has it. `traits` are its listed abilities, `prose` the rest.

    `depth` is that of the heading which names it, if one does.
    """

    line: int
    name: str = ""
    source: str = ""
    depth: int = 0
    fields: dict[Field, str] = field(default_factory=dict)
    traits: list[str] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def add(self, label: Field, value: str) -> None:
        if not value:
            return
        if label == "special":
            self.traits.append(value)
        elif label == "description":
            self.prose.append(value)
        elif label == "name":
            self.name = self.name or value
        elif label == "attacks" and label in self.fields and value.endswith("."):
            self.traits.append(value)  # a remark on its weapons
        elif label in ("attacks", "damage", "number") and label in self.fields:
            self.fields[label] += f", {value}"  # such as columns for dungeon and for wilderness
        else:
            self.fields.setdefault(label, value)

    def absorb(self, other: "Block") -> bool:
        """Takes in a second copy of this monster, such as a note's front matter makes."""
        shared = CORE_FIELDS & self.fields.keys() & other.fields.keys()
        if not shared or len({self.name.casefold(), other.name.casefold()} - {""}) != 1:
            return False
        if any(_figure(self.fields[label]) != _figure(other.fields[label]) for label in shared):
            return False
        self.name, self.fields = self.name or other.name, self.fields | other.fields
        self.traits += other.traits
        self.prose += [paragraph for paragraph in other.prose if paragraph not in self.prose]
        self.remarks += other.remarks
        return True

    def first(self, labels: tuple[Field, ...]) -> Field | None:
        return next((label for label in labels if label in self.fields), None)

    @property
    def place(self) -> str:
        return f"{self.source}, line {self.line}"


def _figure(value: str) -> list[str]:
    return re.findall(r"-?\d+", value)[:1]


LineKind: TypeAlias = Literal["blank", "heading", "text", "stats", "block"]


@dataclass(slots=True)
class SourceLine:
    """A line of a document. One of `stats` has `fields`, after any `lead` such as a name.

    A table or a fence gives lines that each hold a whole `block`. A `doubtful` line starts with
    a label, but may be only a name such as "Treasure Mimic". One that is `led` opens with words in
    bold or italics, and `depth` counts a heading's marks.
    """

    number: int
    kind: LineKind
    text: str = ""
    bullet: bool = False
    lead: str = ""
    fields: list[tuple[Field, str]] = field(default_factory=list)
    doubtful: bool = False
    block: Block | None = None
    in_table: bool = False
    depth: int = 0
    italic: bool = False
    led: bool = False
    indented: bool = False
    remark: str = ""

    @property
    def is_spacer(self) -> bool:
        """Whether it has no words, or is only the title of a part of a block, such as Defense."""
        wordless = not any(map(str.isalpha, self.text)) and not self.block
        return wordless or (not self.fields and bool(SECTION.fullmatch(self.text)))

    def as_prose(self) -> "SourceLine":
        """It keeps its fields, so that it is never taken for a name."""
        return replace(self, kind="text", doubtful=False)
