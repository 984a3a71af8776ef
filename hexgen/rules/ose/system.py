"""The words of B/X by the book."""

from hexgen.chance.dice import Dice
from hexgen.rules.exploration import TORCH_TURNS
from hexgen.rules.ose import monsters
from hexgen.rules.ose.adventurers import Character
from hexgen.rules.ose.equipment import GEAR, by_the_book
from hexgen.rules.ose.sheet import SHEET
from hexgen.rules.ose.spells import counterpart
from hexgen.rules.ose.stat_line import rethrown
from hexgen.rules.wording import ATTRIBUTES, THIEF_ACTIONS, Described, System
from hexgen.world.keyed import Adventurer, Monster
from hexgen.world.text import Attribute, Spell, Text, ThiefAction, with_article
from hexgen.world.town import Ware

_SAVES: dict[Attribute, str] = {"str": "paralysis", "dex": "breath", "con": "death"}
_REACTIONS = (
    "Attacks",
    *["Hostile"] * 3,
    *["Unsure"] * 3,
    *["Ready to deal"] * 3,
    "Friendly",
)
_TURNS_TO_REST = 6


class Ose(System):
    name = "ose"
    sheet = SHEET
    reaction_dice = Dice(2, 6)
    reactions = _REACTIONS
    rest_by_day = "only a whole day of rest heals"
    _coin = " gp"
    _torch = f"{TORCH_TURNS} turns"
    _healing = "Only a whole day of rest heals, by 1d3"
    _bonuses = {"attack": "to hit", "armour": "AC"}
    _terms = {
        "advantage": "a +4 bonus",
        "disadvantage": "a -4 penalty",
        "heavy": "(heavy)",
        "hp": "hp",
        "hd": "HD",
        "magician": "magic-user",
        "magicians": "magic-users",
        "force": "an Open Doors roll",
        "cure": "1d6+1 hp",
        "wands": "save versus wands",
    }

    def recovery(self, settled: bool) -> str:
        return "recovers 1d3 hp if they have rested all day"

    def wants(self, turns: int) -> list[str]:
        due = (turns + 1) % _TURNS_TO_REST == 0
        return ["It is time to rest for a turn, or have -1 to hit and damage."] * due

    def figures(self, monster: Monster) -> str:
        return str(monsters.stat_line(monster))

    def hit_dice(self, monster: Monster) -> Dice:
        return monsters.hit_dice(monster).dice

    def hit_points(self, monster: Monster, rolled: int) -> int:
        return rethrown(rolled, monster.hd, self.hit_dice(monster))

    def adventurer_hp(self, adventurer: Adventurer) -> int:
        return Character(adventurer).hp

    def adventurer(self, adventurer: Adventurer) -> Text:
        one = Character(adventurer)
        abilities = " ".join(f"{name} {score}" for name, score in one.abilities.items())
        return self._paragraph(
            [f"Level {one.level} {one.name}: {one.stat_line}; {abilities}", one.gifts],
            [Described(spell.name, f"level {spell.level}", spell.effect) for spell in one.spells],
            one.kit,
        )

    def hiring(self, adventurer: Adventurer) -> str:
        return "Joins as a retainer on a 2d6 reaction of 9 or more; roll again on 6 to 8."

    def spell(self, spell: Spell) -> Described:
        found = counterpart(spell)
        if not found:
            return Described(spell.name, f"level {spell.circle}", "")
        return Described(found.name, f"{found.caster} {found.level}", found.effect)

    def ware(self, ware: Ware) -> str:
        return super().ware(by_the_book(ware))

    def _gear(self, name: str) -> str:
        return GEAR[name].name if name in GEAR else name

    def _forcing(self) -> str:
        return self._terms["force"]

    def _save(self, attribute: Attribute) -> str:
        return f"save versus {_SAVES.get(attribute, 'spells')}"

    def _check(self, attribute: Attribute) -> str:
        return with_article(f"{ATTRIBUTES[attribute]} check")

    def _thief(self, action: ThiefAction) -> str:
        name = "Climb Sheer Surfaces" if action == "climb" else THIEF_ACTIONS[action]
        return with_article(f"{name} roll")
