"""NSX's three spell lists, by circle, and what each spell does."""

from hexgen.rules.data import rule_table
from hexgen.world.keyed import Discipline
from hexgen.world.text import Spell

TOP_CIRCLE = 5

_LISTS: dict[Discipline, dict[Spell, str]] = {
    discipline: {
        Spell(name, circle): effect
        for circle in range(1, TOP_CIRCLE + 1)
        for name, effect in rule_table("spells")[discipline][str(circle)].items()
    }
    for discipline in ("arcane", "divine", "natural")
}
SPELLS = {discipline: list(spells) for discipline, spells in _LISTS.items()}
EFFECTS = {spell: effect for spells in _LISTS.values() for spell, effect in spells.items()}
