"""Monsters that share a table, and so a heading and a description: the kinds of bear."""

import re
from itertools import pairwise

from hexgen.convert import names
from hexgen.convert.blocks import Block, SourceLine

MOST_KIN = 8  # a longer table is a list of monsters, and not one entry of a book

_HEAD_LINES = 5  # that the heads of columns may wrap over
_QUALIFIERS = re.compile(
    r"(?:normal|common|greater|lesser|giant|huge|large|medium|small|dire|young|adult|ancient|black|"
    r"white|red|green|blue|brown|gr[ae]y|gold|air|earth|fire|water|frost|stone|cave|hill|sea|wild)",
    re.IGNORECASE,
)
# A space before a figure, where that is neither inside brackets nor in the middle of a sum.
_NEXT_CELL = re.compile(
    r"(?<![-+/,;x×])(?<! or)(?<! and)(?<! to) (?=[-–]?[\d½])(?![^(\[]*[)\]])(?!\d+ ?(?:with|in)\b)"
)
_FIGURE = re.compile(r"[-–]?[\d½](?:[\dd+*/, -]|or|to|hp|hit points?|[(\[][^()]*?[)\]])*+")


def side_by_side(block: Block) -> list[Block]:
    """Columns pasted from a PDF lose their tabs: "Armor Class: 17 15 13", "Hit Dice: 4 2 1".

    Gives nothing if the block is of one monster.
    """
    cells = {label: _NEXT_CELL.split(text[:300]) for label, text in block.fields.items()}
    classes, dice = cells.get("ac", []), cells.get("hd", [])
    figures = sum(bool(_FIGURE.fullmatch(cell)) for cell in classes + dice)
    agreeing = sum(len(parts) == len(dice) for parts in cells.values())
    if len(dice) < 2 or len(classes) != len(dice) or (figures < 2 * len(dice) and agreeing < 4):
        if any(sum(bool(_FIGURE.fullmatch(c)) for c in parts) > 1 for parts in (classes, dice)):
            block.remarks.append("it may be several monsters, of which only the first was read")
        return []
    shared = {label: parts for label, parts in cells.items() if len(parts) == len(dice)}
    shared |= {label: parts * len(dice) for label, parts in cells.items() if len(parts) == 1}
    return [
        Block(
            block.line,
            fields={
                label: parts[column] for label, parts in shared.items() if label != "alignment"
            },
            traits=list(block.traits),
            prose=list(block.prose),
            remarks=["it shares a block with others, so check its name and figures"],
        )
        for column in range(len(dice))
    ]


def name_columns(kin: list[Block], gap: list[SourceLine]) -> list[SourceLine]:
    """Names each from the heads of the columns and their title. Gives the lines left."""
    found = names.naming_line(gap) if gap[-1:] and not gap[-1].text.isupper() else None
    place = found.place if found else len(gap) - 1
    if place < 0:
        return gap
    top = place
    while top > place - _HEAD_LINES and (above := names.name_above(gap, top)) is not None:
        top = above
        if gap[top].kind == "heading" or not gap[top].text.isupper():
            break
    under = " ".join(line.text for line in gap[top + 1 : place + 1])
    heads = _column_heads(under, len(kin)) or _column_heads(gap[place].text, len(kin))
    family = "" if heads and top == place else gap[top].text
    stem = re.split(r"[,(]", family)[0].strip().casefold()
    for number, block in enumerate(kin):
        if not heads:
            block.name = f"{family} {number + 1}"
        elif stem in heads[number].casefold() or re.search("[^aiosu]s$", stem):
            block.name = heads[number]
        else:
            block.name = f"{family}, {heads[number]}"
    return gap[:top]


def _column_heads(line: str, count: int) -> list[str]:
    """One word each, or parted by a word that they all begin or end with."""
    words = re.findall(r"[^\s(]+(?: \([^()]*\))?", line)
    if "," in line or len(words) < count:
        return []
    if len(words) == count:
        return words
    if words.count(words[-1]) == count:
        starts = [0, *(at + 1 for at, word in enumerate(words[:-1]) if word == words[-1])]
    elif words.count(words[0]) == count:
        starts = [at for at, word in enumerate(words) if word == words[0]]
    else:  # a word such as Giant goes with the next
        starts = [
            at for at in range(len(words)) if not at or not _QUALIFIERS.fullmatch(words[at - 1])
        ]
    heads = [" ".join(words[start:end]) for start, end in pairwise([*starts, len(words)])]
    return heads if len(heads) == count else []


def titled(line: SourceLine, kin: list[Block]) -> Block | None:
    """The one of a family that a line is the title of, as "Black Bear" is of "Bear, Black"."""
    if not 1 < len(kin) <= MOST_KIN or not names.could_name(line):
        return None
    words = set(re.findall(r"\w+", line.text.casefold()))
    named = [b for b in kin if words <= set(re.findall(r"\w+", b.name.casefold()))]
    return named[0] if len(named) == 1 and line.text[0].isupper() else None


def name_after(heading: str, kin: list[Block], about: list[SourceLine]) -> None:
    """Under "Bear", a column headed "Black" is a black bear. Under "Undead", "Ghoul" is whole."""
    family = heading.partition(",")[0]
    stem = family.casefold().removesuffix("s")
    prose = " ".join(line.text for line in about).casefold()
    bare = [block for block in kin if stem not in block.name.casefold()]
    partial = sum(
        f"{block.name.casefold()} {stem}" in prose
        or (stem == family.casefold() and bool(_QUALIFIERS.fullmatch(block.name)))
        for block in bare
    )
    if partial and 2 * partial >= len(bare):
        for block in bare:
            block.name = f"{family[: len(stem)]}, {block.name}"


def spoken_of(paragraph: str, kin: list[Block]) -> list[Block]:
    """The one that a paragraph opens by naming, or else all of a family."""
    opening = re.sub(r"^(?:an?|the) ", "", paragraph[:80].casefold())
    if len(kin) > MOST_KIN:
        return []
    named = [b for b in kin if opening.startswith(b.name.rpartition(", ")[2].casefold())]
    return [max(named, key=lambda block: len(block.name))] if named else kin
