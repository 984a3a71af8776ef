"""NSX, and the house rules that fall back on it where they are silent: its monsters' blows, its
characters and its spells."""

import re
from abc import abstractmethod

from hexgen.rules.characters import GIFTS, SHAPE_CHANGE, TALENTS
from hexgen.rules.conversion import FEARLESS
from hexgen.rules.spells import EFFECTS
from hexgen.rules.wording import ATTRIBUTES, Described, System
from hexgen.world.keyed import Adventurer, Monster
from hexgen.world.text import Bonus, RuleSpan, Spell, Text

_SLOT = re.compile(r"\{(\w+) ?([^{}]*)\}")


class NsxBased(System):
    def figures(self, monster: Monster) -> str:
        """Attacks and damage are given where they are not one blow of 1d6."""
        parts = [self._monster(monster)]
        if monster.attacks > 1:
            parts.append(f"{monster.attacks} attacks of {monster.damage}")
        elif monster.damage != "1d6":
            parts.append(f"{monster.damage} damage")
        return ", ".join([*parts, *self._morale(monster)])

    def adventurer(self, adventurer: Adventurer) -> Text:
        ancestry = "" if adventurer.ancestry == "human" else f"{adventurer.ancestry} "
        sentences = [
            f"Level {adventurer.level} {ancestry}{self._calling(adventurer)}: "
            f"{self._character(adventurer)}"
        ]
        for talent in adventurer.talents:
            effect = TALENTS.get(talent.partition(" (")[0])  # a saved world may name any talent
            sentences.append(f"{talent}: {self._plain(effect)}" if effect else talent)
        sentences.append(self._plain(GIFTS[adventurer.ancestry]))
        if (adventurer.calling, adventurer.discipline) == ("magician", "natural"):
            sentences.append(SHAPE_CHANGE)
        return self._paragraph(sentences, list(map(self.spell, adventurer.spells)), adventurer.kit)

    def hiring(self, adventurer: Adventurer) -> str:
        return f"Joins only if good sense fails: a d20 over their Wisdom of {adventurer.wisdom}."

    def spell(self, spell: Spell) -> Described:
        effect = _SLOT.sub(lambda slot: self._slot(slot[1], slot[2]), EFFECTS.get(spell, ""))
        return Described(spell.name, self._rank(spell), effect)

    def _slot(self, name: str, value: str) -> str:
        """The words for what is in braces in a spell's effect."""
        match name:
            case "save":
                return self._save(next(found for found in ATTRIBUTES if found == value))
            case "attack" | "armour":
                return self.word(Bonus(name, int(value)))
            case "armoured":
                return self._armoured(int(value))
            case "striking":
                return self._striking(int(value))
            case "healing":
                return self._healed(value)
        return next(words for term, words in self._terms.items() if term == name)

    def _plain(self, text: Text) -> str:
        return "".join(self.word(s) if isinstance(s, RuleSpan) else str(s) for s in text)

    def _morale(self, monster: Monster) -> list[str]:
        return ["never flees"] if monster.morale >= FEARLESS else []

    def _healed(self, dice: str) -> str:
        return f"{dice} {self._terms['hp']}"

    @abstractmethod
    def _rank(self, spell: Spell) -> str: ...
    @abstractmethod
    def _armoured(self, dv: int) -> str: ...
    @abstractmethod
    def _striking(self, hd: int) -> str: ...
    @abstractmethod
    def _monster(self, monster: Monster) -> str: ...
    @abstractmethod
    def _calling(self, adventurer: Adventurer) -> str: ...
    @abstractmethod
    def _character(self, adventurer: Adventurer) -> str: ...
