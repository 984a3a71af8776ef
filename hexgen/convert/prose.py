"""Sorting the words around a block into listed abilities and description."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from hexgen.convert import families, wording
from hexgen.convert.blocks import Block, SourceLine

_CREDIT = re.compile(r"Source: |\^[\w-]+$")  # or the anchor that Obsidian puts under a block
_AGE_TABLE = re.compile(r"Age (?:Table|Category)$")
_LORE = re.compile(
    r"(?:habitat(?:/society)?|ecology|combat|appearance|description|lore|tactics|origin)"
    r"(?::| (?-i:[A-Z]))",
    re.IGNORECASE,
)
_FULL = 0.8  # the share of a column's width that a line fills, unless it ends its paragraph


@dataclass(slots=True)
class _Passage:
    about: list[Block]
    is_ability: bool
    lines: list[str]

    @property
    def text(self) -> str:
        joined = re.sub(r"(?<=[a-z])(?: -|(-))\n(?=[a-z])", r"\1", "\n".join(self.lines))
        return joined.replace("\n", " ")


def describe(kin: list[Block], lines: list[SourceLine]) -> None:
    """Gives out the abilities and prose in some lines, up to any heading of another subject."""
    for passage in list(_passages(kin, lines)):
        text = passage.text
        if len(passage.lines) == 1 and _is_subheading(text) and not passage.is_ability:
            continue
        for block in families.spoken_of(text, passage.about):
            label, _, rest = text.partition(": ")
            if kin[1:] and rest and block.name.rpartition(", ")[2] in label:
                block.add("description", rest)  # Black Bear: a shy eater of berries.
            else:
                block.add("special" if passage.is_ability else "description", text)


def _passages(kin: list[Block], lines: list[SourceLine]) -> Iterator[_Passage]:
    width, about, title, listing = _wrapped_width(lines), kin, "", False
    current: _Passage | None = None
    first = False  # whether the next passage is the first of its section
    for line in lines:
        if line.kind == "blank" or _CREDIT.match(line.text):
            current = None
        elif wording.SECTION.fullmatch(line.text) and not line.text[0].islower():
            current, listing = None, bool(wording.ABILITY_SECTION.fullmatch(line.text))
            first = True
        elif _is_type(line.text):
            current = None
            for block in kin[-1:]:
                block.add("kind", line.text)
        elif one := families.titled(line, kin):
            current, about, listing = None, [one], False
        elif line.kind == "heading" or _AGE_TABLE.search(line.text):
            if not (kin and 0 < kin[0].depth < line.depth) or _AGE_TABLE.search(line.text):
                return
            current, title = None, f"{line.text}: "
        elif current and _carries_on(current, line, width):
            current.lines.append(line.text)
        elif any(map(str.isalpha, line.text)):
            ruled = (title or listing) and wording.HINT_OF_RULE.search(line.text)
            heads_list = listing and first and not line.text[0].isdigit()
            ability = _is_ability(line) or heads_list or bool(ruled)
            current, title, first = _Passage(about, ability, [title + line.text]), "", False
            yield current


def _is_type(text: str) -> bool:
    return len(text) < 100 and bool(
        wording.TYPE_LINE.match(text)
        or wording.SIZE_AND_TYPE.fullmatch(text)
        or wording.KIND_AND_CLASS.fullmatch(text)
    )


def _is_subheading(text: str) -> bool:
    return text.count(" ") < 4 and text[-1].isalpha() and wording.is_capitalised(text)


def _is_ability(line: SourceLine) -> bool:
    titled = line.led or wording.ABILITY.match(line.text)
    return line.bullet or bool(titled and not _LORE.match(line.text))


def _wrapped_width(lines: list[SourceLine]) -> int:
    """The width of the column that the lines were wrapped in, or 0 if they were not."""
    broken = sorted(
        len(line.text)
        for line, following in pairwise(lines)
        if line.text and following.text[:1].islower() and not following.bullet
    )
    return broken[len(broken) // 2] if broken else 0


def _carries_on(passage: _Passage, line: SourceLine, width: int) -> bool:
    above = passage.lines[-1]
    if line.bullet or line.led or wording.ABILITY_LABEL.match(line.text):
        return False
    if line.text[0].islower() or line.indented or above.endswith((",", "-", ":")):
        return True
    full = bool(width) and len(above) >= _FULL * width
    opens = bool(wording.ABILITY.match(line.text))
    if wording.ends_sentence(above):
        opens = opens or _is_subheading(line.text)
        return not opens and (full or (len(passage.lines) == 1 and above.count(" ") < 2))
    return not opens or (full and ": " in line.text and len(passage.lines) > 1)


def preamble(lines: list[SourceLine]) -> Block | None:
    """What a page headed "Bat" says of all bats, before it comes to each kind."""
    top = next((at for at, line in enumerate(lines) if line.kind == "heading"), None)
    if top is None:
        return None
    block = Block(lines[top].number, lines[top].text)
    describe([block], list(takewhile(lambda line: line.kind != "heading", lines[top + 1 :])))
    return block
