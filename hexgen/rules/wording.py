"""What every set of rules has in common: each subclass supplies only its own words."""

from abc import ABC, abstractmethod
from itertools import product
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from hexgen.chance.dice import Dice
from hexgen.rules.equipment import WARES
from hexgen.rules.exploration import REACTION, WILD_RECOVERY
from hexgen.rules.procedure import procedure
from hexgen.rules.rubric import Rubric
from hexgen.rules.titles import TITLES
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
THIEF_ACTIONS: dict[ThiefAction, str] = {
    "locks": "Open Locks",
    "traps": "Find or Remove Traps",
    "sneak": "Move Silently",
    "pockets": "Pick Pockets",
    "listen": "Hear Noise",
    "climb": "Climb Walls",
}
_HEAVY = frozenset(ware.name for ware in WARES if ware.heavy)


class Described(NamedTuple):
    """A spell: its name, its level or cost, and what it does, if that is known."""

    name: str
    rank: str
    effect: str


class System(ABC):
    """Words a world's neutral text and figures under one set of rules."""

    name: ClassVar[str]
    sheet: ClassVar[tuple[Rubric, ...]]
    reaction_dice: ClassVar[Dice] = Dice(1, 6)
    reactions: ClassVar[tuple[str, ...]] = REACTION  # for each total, from the lowest
    rest_by_day: ClassVar[str] = "only a night heals"
    _coin: ClassVar[str]
    _magic: ClassVar[str] = "Spells"
    _torch: ClassVar[str]
    _healing: ClassVar[str] = (
        f"Only a rest by night heals {WILD_RECOVERY} in camp and everything in a settlement"
    )
    _bonuses: ClassVar[dict[str, str]]
    _terms: ClassVar[dict[Word, str]]

    @property
    def title(self) -> str:
        return TITLES[self.name]

    @property
    def procedure(self) -> tuple[Rubric, ...]:
        reactions = self.reaction_dice, self.reactions
        return procedure(self._check("con"), self._torch, self._healing, *reactions)

    @property
    def reaction_odds(self) -> list[str]:
        """The result of every way that the dice can fall, so that one pick is a roll."""
        count, sides, *_ = self.reaction_dice
        return [self.reactions[sum(faces)] for faces in product(range(sides), repeat=count)]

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
                return self.spell(span).name

    @abstractmethod
    def figures(self, monster: Monster) -> str:
        """The stat line."""

    @abstractmethod
    def adventurer(self, adventurer: Adventurer) -> Text:
        """Class and figures, talents, spells and kit, as whole sentences."""

    @abstractmethod
    def hiring(self, adventurer: Adventurer) -> str:
        """The roll that decides whether a hireling comes, as a sentence."""

    @abstractmethod
    def spell(self, spell: spans.Spell) -> Described: ...

    def hit_dice(self, monster: Monster) -> Dice:
        return Dice(monster.hd, 6)

    def hit_points(self, monster: Monster, rolled: int) -> int:
        """Those of one creature, for which the world has `rolled` a d6 for each HD."""
        return rolled

    def adventurer_hp(self, adventurer: Adventurer) -> int:
        return adventurer.hp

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

    def _paragraph(self, sentences: list[str], spells: list[Described], kit: list[str]) -> Text:
        """An adventurer's figures. Empty sentences are left out."""
        text: Text = ["".join(f"{capitalised(words)}. " for words in sentences if words)]
        heavy = f" {self._terms['heavy']}"
        carried = listed([self._gear(name) + heavy * (name in _HEAVY)] for name in kit)
        text.append(f"Carries {spans.literal_words(carried) or 'nothing'}.")
        text += [f" {self._magic}:"] if spells else []
        for name, rank, effect in spells:
            text += [" ", *spans.bold([name]), f" ({rank}). {effect}".rstrip()]
        return text

    def _gear(self, name: str) -> str:
        return name

    def _bulk(self, ware: Ware) -> str:
        return self._terms["heavy"] if ware.heavy else ""

    def _save(self, attribute: Attribute) -> str:
        return "save"

    @abstractmethod
    def _check(self, attribute: Attribute) -> str: ...
    @abstractmethod
    def _thief(self, action: ThiefAction) -> str: ...
