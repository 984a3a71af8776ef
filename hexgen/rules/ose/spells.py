"""The book's spells, and which of them stands for each of a world's."""

from functools import cache
from typing import NamedTuple

from hexgen.rules.data import rule_table
from hexgen.world.text import Spell


class BookSpell(NamedTuple):
    name: str
    caster: str
    level: int
    effect: str
    stands_for: tuple[str, ...] = ()


@cache
def book_spells() -> list[BookSpell]:
    return [
        BookSpell(name, caster, int(level), spell["does"], tuple(spell.get("for", ())))
        for caster, levels in rule_table("ose-spells").items()
        for level, spells in levels.items()
        for name, spell in spells.items()
    ]


@cache
def counterpart(spell: Spell) -> BookSpell | None:
    """It is of the same level. A saved world may name a spell that has none."""
    same_level = (found for found in book_spells() if found.level == spell.circle)
    return next((found for found in same_level if spell.name in found.stands_for), None)
