"""The B/X house rules, with ascending armour class and one kind of save."""

from hexgen.rules.conversion import UNARMOURED
from hexgen.rules.exploration import TORCH_TURNS
from hexgen.rules.nsx_based import NsxBased
from hexgen.rules.rubric import Rubric
from hexgen.rules.threat import THREAT_KEY
from hexgen.rules.wording import ATTRIBUTES, THIEF_ACTIONS, Award
from hexgen.world.keyed import Adventurer, Monster
from hexgen.world.text import Attribute, Spell, ThiefAction, with_article

_TARGET = 20  # for saves, thief actions and bending bars
_NORMAL_SAVE = 5
_TOP_ATTACK = 15
# By class, at levels 1 to 14.
_ATTACK = {
    "fighter": (1, 1, 2, 2, 3, 3, 6, 6, 7, 7, 8, 8, 9, 9),
    "dwarf": (1, 1, 2, 2, 3, 3, 5, 5, 6, 6, 7, 7, 8, 8),
    "thief": (1, 1, 1, 1, 3, 3, 3, 3, 5, 5, 6, 6, 7, 7),
    "magic-user": (0, 0, 1, 1, 1, 2, 3, 3, 3, 3, 5, 5, 6, 6),
}
_ATTACKS_AS = {"elf": "dwarf", "cleric": "thief"}
_SAVE = {"fighter": 8, "elf": 8, "dwarf": 11, "cleric": 7, "thief": 7, "magic-user": 6}
_THIEF: dict[ThiefAction, int] = {
    "locks": 1, "traps": 0, "sneak": 2, "pockets": 2, "listen": 4, "climb": 15,
}  # fmt: skip
# By a fighter's d100: the bonus to attack, damage, opening doors and bending bars.
_EXCEPTIONAL = {
    "01–50": (0, 1, 1, 0),
    "51–75": (1, 1, 2, 1),
    "76–90": (1, 2, 3, 2),
    "91–99": (1, 3, 4, 3),
    "00": (2, 4, 5, 4),
}
_XP: dict[Award, int] = {"site": 2, "friend": 1, "feud": 2, "problem": 3}
_DEEDS: dict[Award, str] = {
    "site": "exploring it",
    "friend": "making a friend",
    "feud": "mending the feud",
    "problem": "solving the problem",
}
_SURGE = "a healing surge's worth of hp"
_SHOWN_LEVELS = (1, 3, 5, 6, 7, 9, 11, 13)  # those at which some bonus rises

_SHEET = (
    Rubric("Characters", (
        "Roll 3d6 six times, rerolling one 1 each time, and place them freely. Two points of one "
        "score buy one of another, within 9 to 17. A 3 gives -2, 4 to 8 gives -1, 13 to 17 gives "
        "+1 and 18 gives +2. Fighters also roll for exceptional strength. Starting hit points are "
        "a hit die plus the Constitution score; reroll all the dice each level and keep the better "
        "total.",
        "A healing surge takes a round and restores a quarter of full hit points. A character has "
        "half their hit die's size in surges, plus the Constitution modifier, and regains one a "
        "night, or two with care. A healing spell restores as much as the target's surge.",
    ), (
        ("Exceptional strength (d100)", *_EXCEPTIONAL),
        *((name, *(f"+{row[at]}" for row in _EXCEPTIONAL.values()))
          for at, name in enumerate(("Attack", "Damage", "Open Doors", "Bend Bars"))),
    )),
    Rubric("Checks, saves and thieves", (
        "A check succeeds outright if the score meets the difficulty, usually 11; otherwise roll "
        f"under the score. A save is d20 + bonus + the named modifier, needing {_TARGET}. The "
        "bonus is half level, plus the prime requisite's modifier, plus: "
        + ", ".join(f"{name} {bonus}" for name, bonus in _SAVE.items()) + ".",
        "A thief rolls d20 + level + Dexterity modifier (not for hearing) against the number shown,"
        f" and on failing may still try as anyone would. Others need {_TARGET}. Bend Bars is d20 + "
        "Strength modifier, and a fighter's exceptional strength.",
    )),
    Rubric("Fighting", (
        "Lowest initiative goes first. Dexterity sets the die: d12 for 3 or 4, d10 up to 7, d8 up "
        "to 13, d6 up to 16, then d4. Hit with d20 + attack bonus against ascending AC. Reroll an "
        "attack or damage die that is no higher than your Strength (or, shooting, Dexterity) "
        "modifier.",
    ), (
        ("Attack bonus from level", *map(str, _SHOWN_LEVELS)),
        *((" or ".join([name, *(a for a, b in _ATTACKS_AS.items() if b == name)]).capitalize(),
           *(f"+{bonuses[level - 1]}" for level in _SHOWN_LEVELS))
          for name, bonuses in _ATTACK.items()),
    )),
    Rubric("Monsters", (
        f"By hexgen's reading a monster attacks at +HD (at most +{_TOP_ATTACK}), saves at "
        f"{_NORMAL_SAVE} + HD and does 1d6 unless stated. All see in the dark. A torch burns for "
        f"{TORCH_TURNS} turns, and characters with no light move at half speed. Elves and dwarves "
        "lose their night vision within 30 feet of a light.",
        "Monsters hold on 2d6 at or under morale, rolling one by one if there are five or fewer "
        "and otherwise in groups. Check (1) before a fight in which they lack the "
        "numbers, (2) if surprised, (3) at the first death on any side, (4) with half of them "
        "down, (5) at half hit points, (6) if unable to do harm, (7) on losing their leader, and "
        "(8) if offered surrender after any of those.",
        THREAT_KEY,
    )),
    Rubric("Experience", (
        f"The party shares XP: a monster's HD, {_XP['site']} for a new site, {_XP['friend']} for "
        f"a friend made, {_XP['feud']} for a feud mended, {_XP['problem']} for a hard problem "
        "solved and 10 for finishing an adventure. Killing a peaceful person costs 1. A new level "
        "takes 20 XP times the present one and a safe haven, and any excess is lost.",
    )),
)  # fmt: skip


def _modifier(score: int) -> int:
    return (score >= 4) + (score >= 9) + (score >= 13) + (score >= 18) - 2


class Bx(NsxBased):
    name = "bx"
    sheet = _SHEET
    _coin = " gp"
    _torch = f"{TORCH_TURNS} turns"
    _healing = "Only a rest by night gives back a healing surge, or two with care"
    _bonuses = {"attack": "to hit", "armour": "AC"}
    _terms = {
        "advantage": "a +4 bonus",
        "disadvantage": "a -4 penalty",
        "heavy": "(heavy)",
        "hp": "hp",
        "hd": "HD",
        "magician": "magic-user",
        "magicians": "magic-users",
        "force": f"a Bend Bars roll ({_TARGET}+)",
        "cure": _SURGE,
        "wands": "save with Dexterity",
    }

    def award(self, kind: Award) -> str:
        return f"{_XP[kind]} XP for {_DEEDS[kind]}"

    def recovery(self, settled: bool) -> str:
        return "regains a healing surge, or two with medical care"

    def _forcing(self) -> str:
        return "a Strength check with any Open Doors bonus"

    def _save(self, attribute: Attribute) -> str:
        return f"save with {ATTRIBUTES[attribute]}"

    def _check(self, attribute: Attribute) -> str:
        return with_article(f"{ATTRIBUTES[attribute]} check")

    def _thief(self, action: ThiefAction) -> str:
        return with_article(f"{THIEF_ACTIONS[action]} roll ({_TARGET - _THIEF[action]}+)")

    def _rank(self, spell: Spell) -> str:
        return f"level {spell.circle}"

    def _armoured(self, dv: int) -> str:
        return f"AC {UNARMOURED + dv}"

    def _striking(self, hd: int) -> str:
        return f"at attack +{hd}"

    def _healed(self, dice: str) -> str:
        return _SURGE

    def adventurer_hp(self, adventurer: Adventurer) -> int:
        return adventurer.hp + adventurer.might

    def _monster(self, monster: Monster) -> str:
        return (
            f"HD {monster.hd}, AC {UNARMOURED + monster.dv}, "
            f"attack +{min(monster.hd, _TOP_ATTACK)}, save +{_NORMAL_SAVE + monster.hd}"
        )

    def _morale(self, monster: Monster) -> list[str]:
        return [f"morale {monster.morale}", f"XP {monster.hd}"]

    def _calling(self, adventurer: Adventurer) -> str:
        if adventurer.calling == "magician":
            return "magic-user" if adventurer.discipline == "arcane" else "cleric"
        return adventurer.calling

    def _character(self, adventurer: Adventurer) -> str:
        level, strength, dexterity = adventurer.level, adventurer.might, adventurer.agility
        # Dwarves and elves are classes of their own in these tables.
        row = adventurer.ancestry if adventurer.ancestry in _SAVE else self._calling(adventurer)
        attacks = _ATTACK[_ATTACKS_AS.get(row, row)]
        prime = {"fighter": strength, "thief": dexterity}.get(adventurer.calling, adventurer.wisdom)
        skills = f"; thief actions {level + _modifier(dexterity):+}"
        return (
            f"HD {level}, AC {UNARMOURED + adventurer.dv}, "
            f"attack +{attacks[min(level, len(attacks)) - 1]}, "
            f"save +{_SAVE[row] + _modifier(prime) + level // 2}, "
            f"{self.adventurer_hp(adventurer)} hp, XP {level}; "
            f"Strength and Constitution {strength}, "
            f"Dexterity {dexterity}, Wisdom {adventurer.wisdom}"
            f"{skills if adventurer.calling == 'thief' else ''}"
        )
