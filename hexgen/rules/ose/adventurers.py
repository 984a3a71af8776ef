"""A world's adventurer as a member of one of the seven classes.

What the world does not hold, such as three of the six abilities, is rolled from what it does.
"""

from hexgen.chance.dice import Dice
from hexgen.chance.stream import Stream
from hexgen.rules.equipment import ARMOUR_DV
from hexgen.rules.ose.classes import CLASSES, MOST_DICE, THIEF_SKILLS, modifier
from hexgen.rules.ose.equipment import GEAR
from hexgen.rules.ose.spells import BookSpell, book_spells, counterpart
from hexgen.rules.ose.stat_line import HitDice, StatLine, pace, rethrown, saving_throws
from hexgen.world.keyed import Adventurer

_MORALE = 8
_LEAST = 9  # in an ability that the class requires or lives by
_NEEDS = {
    "dwarf": ("CON",), "elf": ("INT",), "halfling": ("CON", "DEX"), "magic-user": ("INT",),
}  # fmt: skip
# What a class carries in place of what it may not use. An empty name is nothing.
_SWAPS = {
    "cleric": {"sword": "mace", "axe": "warhammer", "spellbook": "focus"},
    "dwarf": {"zweihander": "greataxe"},
    "halfling": {"zweihander": "axe"},
    "magic-user": dict.fromkeys(("sling", "staff", "club", "sword", "mace", "axe"), "dagger"),
    "thief": {"shield": ""},
}
_FEET = {"gambeson": 90, "chainmail": 60, "plate armour": 60}
_MISSILES = ("bow", "crossbow", "sling")
_GIFTS = {
    "cleric": "turns undead",
    "dwarf": "sees 60' in the dark; finds room traps and odd stonework, and hears noises, 2-in-6",
    "elf": "sees 60' in the dark; finds secret doors and hears noises 2-in-6; ghouls cannot "
    "paralyse them",
    "halfling": "hides 90% in undergrowth and 2-in-6 underground; +1 to hit with missiles; +2 AC "
    "against large foes",
}


class Character:
    def __init__(self, adventurer: Adventurer) -> None:
        self._own = own = adventurer
        self._stream = Stream("ose", own.might, own.agility, own.wisdom, *own.kit)
        caster = "cleric" if own.discipline == "divine" else "magic-user"
        human = caster if own.calling == "magician" else own.calling
        self.name: str = human if own.ancestry == "human" else own.ancestry
        self._class = CLASSES[self.name]
        self.level = max(1, min(own.level, self._class.top))
        self.abilities = self._abilities()
        self.kit = self._kit()

    def _abilities(self) -> dict[str, int]:
        own, roll = self._own, self._stream.roll
        scores = {
            "STR": own.might, "INT": roll("3d6"), "WIS": own.wisdom,
            "DEX": own.agility, "CON": roll("3d6"), "CHA": roll("3d6"),
        }  # fmt: skip
        return scores | {name: max(_LEAST, scores[name]) for name in _NEEDS.get(self.name, ())}

    def _kit(self) -> list[str]:
        """By the world's names. Only those who need a book or lockpicks have them."""
        swaps = {"spellbook": ""} | _SWAPS.get(self.name, {})
        swaps |= {} if self.name == "thief" else {"thieves' tools": ""}
        kit = [swaps.get(name, name) for name in self._own.kit]
        kit += ["spellbook"] * (self._class.caster == "magic-user")
        return list(dict.fromkeys(filter(None, kit)))

    @property
    def hp(self) -> int:
        dice, own = min(self.level, MOST_DICE), self._own
        rolled = rethrown(own.hp, max(1, own.level), Dice(dice, self._class.die))
        hardy = rolled + dice * modifier(self.abilities["CON"])
        return max(dice, hardy) + (self.level - dice) * self._class.later_hp

    @property
    def stat_line(self) -> StatLine:
        armour = sum(ARMOUR_DV.get(name, 0) for name in self.kit)
        dice = HitDice(min(self.level, MOST_DICE), stars=int(any(self._class.spells(self.level))))
        return StatLine(
            dv=armour + modifier(self.abilities["DEX"]),
            hit_dice=str(dice),
            hp=self.hp,
            attacks=" or ".join(self._attacks()) or "1 × fist (1d2)",
            thac0=self._class.thac0(self.level),
            move=pace(min(_FEET.get(name, 120) for name in ("", *self.kit))),
            saves=saving_throws(self._class.saves(self.level)),
            morale=_MORALE,
            alignment="Neutral",
            xp=dice._replace(number=self.level).xp,
        )

    def _attacks(self) -> list[str]:
        attacks = []
        for name in (name for name in self.kit if name in GEAR and GEAR[name].damage):
            bonus = modifier(self.abilities["DEX" if name in _MISSILES else "STR"])
            damage = f"{bonus:+}" if bonus and name not in _MISSILES else ""
            aim = f", {bonus:+} to hit" if bonus else ""
            attacks.append(f"1 × {GEAR[name].name} ({GEAR[name].damage}{damage}{aim})")
        return attacks

    @property
    def gifts(self) -> str:
        if self.name != "thief":
            return _GIFTS.get(self.name, "")
        skills = ", ".join(f"{name} {odds[self.level - 1]}%" for name, odds in THIEF_SKILLS.items())
        hearing = 2 + sum(self.level >= level for level in (3, 7, 11))
        return f"{skills}, hear noise {hearing}-in-6; +4 to hit and double damage from behind"

    @property
    def spells(self) -> list[BookSpell]:
        """As many as the class may hold: first those that stand for their own, then any."""
        own = [found for found in map(counterpart, self._own.spells) if found]
        known = dict.fromkeys([*own, *self._stream.branch("spells").shuffled(book_spells())])
        return [
            spell
            for level, count in enumerate(self._class.spells(self.level), 1)
            for spell in [s for s in known if (s.caster, s.level) == (self._class.caster, level)][
                :count
            ]
        ]
