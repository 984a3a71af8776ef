"""What the three rule sets have in common: each subclass supplies only its own words."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal, TypeAlias

from hexgen.rules.characters import GIFTS, SHAPE_CHANGE, TALENTS
from hexgen.rules.conversion import FEARLESS
from hexgen.rules.equipment import WARES
from hexgen.rules.exploration import WILD_RECOVERY
from hexgen.rules.procedure import procedure
from hexgen.rules.rubric import Rubric
from hexgen.world import text as spans
from hexgen.world.keyed import Adventurer, Item, Monster
from hexgen.world.text import Attribute, RuleSpan, Text, ThiefAction, Word, capitalised, listed
from hexgen.world.town import Ware

Award: TypeAlias = Literal["site", "friend", "feud", "problem"]

ATTRIBUTES: dict[Attribute, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
_HEAVY = frozenset(ware.name for ware in WARES if ware.heavy)


class System(ABC):
    """Words a world's neutral text and figures under one set of rules."""

    name: ClassVar[str]
    title: ClassVar[str]
    sheet: ClassVar[tuple[Rubric, ...]]
    _coin: ClassVar[str]
    _torch: ClassVar[str]
    _healing: ClassVar[str] = f"heals {WILD_RECOVERY} in camp and everything in a settlement"
    _bonuses: ClassVar[dict[str, str]]
    _terms: ClassVar[dict[Word, str]]

    @property
    def procedure(self) -> tuple[Rubric, ...]:
        return procedure(self._check("con"), self._torch, self._healing)

    def recovery(self, settled: bool) -> str:
        """What each character gets from a night's rest, in a settlement or in camp."""
        return f"recovers {'all' if settled else WILD_RECOVERY} {self._terms['hp']}"

    def wants(self, turns: int) -> list[str]:
        """What comes upon a party that has been underground for so many turns."""
        return []

    def word(self, span: RuleSpan) -> str:
        match span:
            case spans.Coins(amount):
                return f"{amount:,}{self._coin}"
            case spans.Damage(dice):
                return f"{dice} damage"
            case spans.Save(attribute):
                return self._save(attribute)
            case spans.Check(attribute):
                return self._check(attribute)
            case spans.Thief(action):
                return self._thief(action)
            case spans.Bonus(to, amount):
                return f"{amount:+} {self._bonuses[to]}"
            case spans.Term(word):
                return self._terms[word]
            case spans.Spell():
                return self._spell(span)

    def figures(self, monster: Monster) -> str:
        """The stat line, with attacks and damage where they are not one blow of 1d6."""
        parts = [self._monster(monster)]
        if monster.attacks > 1:
            parts.append(f"{monster.attacks} attacks of {monster.damage}")
        elif monster.damage != "1d6":
            parts.append(f"{monster.damage} damage")
        return ", ".join([*parts, *self._morale(monster)])

    def adventurer(self, adventurer: Adventurer) -> Text:
        """Class and figures, talents, spells and kit, as whole sentences."""
        ancestry = "" if adventurer.ancestry == "human" else f"{adventurer.ancestry} "
        sentences = [
            f"Level {adventurer.level} {ancestry}{self._calling(adventurer)}: "
            f"{self._character(adventurer)}"
        ]
        for talent in adventurer.talents:
            effect = TALENTS.get(talent.partition(" (")[0])  # a saved world may name any talent
            sentences.append(f"{talent}: {self._plain(effect)}" if effect else f"{talent}.")
        if GIFTS[adventurer.ancestry]:
            sentences.append(self._plain(GIFTS[adventurer.ancestry]))
        if (adventurer.calling, adventurer.discipline) == ("magician", "natural"):
            sentences.append(SHAPE_CHANGE)
        if adventurer.spells:
            sentences.append(self._spells(adventurer.spells))
        heavy = f" {self._terms['heavy']}"
        kit = listed([name + heavy * (name in _HEAVY)] for name in adventurer.kit)
        sentences.append(f"Carries {self._plain(kit)}")
        return [" ".join(f"{capitalised(sentence)}." for sentence in sentences)]

    def ware(self, ware: Ware) -> str:
        """Its name, price and bulk."""
        return f"{ware.name} {self.word(spans.Coins(ware.price))} {self._bulk(ware)}".rstrip()

    def item(self, item: Item) -> str:
        """What a magic item is worth, under rules that price them."""
        return ""

    def award(self, kind: Award) -> str:
        """The XP for a deed, under rules that give any."""
        return ""

    def lock(self, look: str) -> str:
        """The way past with no key. `look` is "stuck", "portcullis", or anything locked."""
        if look == "stuck":
            return f"forcing it takes {self._forcing()} and makes a noise"
        if look == "portcullis":
            return f"forcing it takes {self._terms['force']} and makes a noise"
        return (
            f"picking it takes a turn and {self._thief('locks')}; "
            f"forcing it takes {self._forcing()} and makes a noise"
        )

    def _forcing(self) -> str:
        return self._check("str")

    def _plain(self, text: Text) -> str:
        return "".join(self.word(s) if isinstance(s, RuleSpan) else str(s) for s in text)

    def _bulk(self, ware: Ware) -> str:
        return self._terms["heavy"] if ware.heavy else ""

    def _morale(self, monster: Monster) -> list[str]:
        return ["never flees"] if monster.morale >= FEARLESS else []

    def _save(self, attribute: Attribute) -> str:
        return "save"

    def _spell(self, spell: spans.Spell) -> str:
        return spell.name

    def _spells(self, spells: list[spans.Spell]) -> str:
        return "Spells: " + ", ".join(f"{spell.name} ({spell.circle})" for spell in spells)

    @abstractmethod
    def _check(self, attribute: Attribute) -> str: ...
    @abstractmethod
    def _thief(self, action: ThiefAction) -> str: ...
    @abstractmethod
    def _monster(self, monster: Monster) -> str: ...
    @abstractmethod
    def _calling(self, adventurer: Adventurer) -> str: ...
    @abstractmethod
    def _character(self, adventurer: Adventurer) -> str: ...
