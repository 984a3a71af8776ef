"""What the headings of columns mean, and the other names that referees give our tables."""

import re
from collections.abc import Collection

from hexgen.content.pasted.rolls import DIE, is_die_heading

_MEANINGS = {
    "roll": "roll rolls die dice no # number range % d% id",
    "name": "name title item",
    "result": "result results entry outcome",
    "text": "description desc text effect effects detail details note notes power powers property"
    " properties ability appearance feature features special meaning trigger damage save price"
    " cost value worth rarity type duration",
    "season": "spring summer autumn fall winter",
    "half": "prefix suffix adjective noun first second part start end",
    "aside": "remark remarks comment comments source page author credit book used done",
    "weight": "weight odds chance frequency",
    "fact": "fact truth true false veracity t/f true/false reality accuracy",
    "avoid": "avoid disarm countermeasure countermeasures bypass solution",
    "seen": "seen clue tell sign signs warning",
}
_OTHER_NAMES = {
    "rumours": "rumors gossip tavern-rumours tavern-rumors",
    "inns": "taverns pubs inn-names tavern-names inns-and-taverns",
    "magic-items": "magical-items minor-magic-items artifacts artefacts relics",
    "valuables": "treasures trinkets loot",
    "landmarks": "sights",
    "dressing": "dungeon-dressing",
    "settlement-names": "town-names village-names place-names",
    "surnames": "last-names family-names",
    "first-names-he": "males men male-names masculine",
    "first-names-she": "females women female-names feminine",
    "first-names": "names npc-names given-names forenames",
}
EITHER_NAME = "first-names"  # stands for both tables of them


def says(heading: str, meaning: str) -> bool:
    """By its last word, as in "Magical effect", or its first, as in "True or false?"."""
    words = re.sub(r"\(.*?\)|[*_?:.]", " ", heading.casefold()).split()
    return not {*words[:1], *words[-1:]}.isdisjoint(_MEANINGS[meaning].split())


def is_roll_heading(words: str) -> bool:
    return len(words.split()) <= 3 and (
        all(says(word, "roll") for word in words.split() or [""]) or is_die_heading(words)
    )


def is_heading_word(words: str, table: str) -> bool:
    if len(words.split()) > 2:
        return False
    return any(says(words, kind) for kind in _MEANINGS) or bool(
        table_named(words, [table, "where"])
    )


def table_named(words: str, tables: Collection[str]) -> str:
    """The table that a file's name or a heading means, as "d20 Tavern Rumors" does. Else ""."""
    bare = re.sub(
        rf"{DIE}|\d+|\b(?:random|tables?|lists?|roll|my)\b", " ", words.casefold().replace("_", " ")
    )
    name = "-".join(re.findall(r"[^\W_]+", bare))
    known = {
        other: table for table, others in _OTHER_NAMES.items() for other in (table, *others.split())
    }
    known |= {table: table for table in tables}
    return known.get(name) or known.get(f"{name}s", "")
