"""The Whitehack house rules. Their armour number is the same as DV."""

from hexgen.rules.conversion import attack_value, saving_throw
from hexgen.rules.equipment import WARES, WEAPONS
from hexgen.rules.exploration import TURN_MINUTES
from hexgen.rules.nsx_based import NsxBased
from hexgen.rules.rubric import Rubric
from hexgen.rules.spells import TOP_CIRCLE
from hexgen.rules.threat import THREAT_KEY
from hexgen.rules.wording import ATTRIBUTES
from hexgen.world.keyed import Adventurer, Calling, Item, Monster
from hexgen.world.text import Attribute, Coins, Spell, ThiefAction, with_article
from hexgen.world.town import Ware

_PERMANENT, _CONSUMABLE, _FINE = 500, 50, 100  # gold for each spell level, or point of quality
_WANTS = {"hungry": 3, "tired": 9}  # after so many hours underground
_HEAVY_SLOTS = 3
_ONE_SLOT = frozenset(
    [ware.name for ware in WEAPONS]
    + ["shield", "crowbar", "lantern", "50 ft of rope", "10 ft pole", "10 ft of chain", "firewood"]
    + ["bucket", "pickaxe", "shovel", "tent", "spellbook"]
)
_STOCK = frozenset(ware.name for ware in WARES)
_CLASSES: dict[Calling, str] = {"fighter": "Strong", "magician": "Wise", "thief": "Deft"}
_VOCATIONS = {"arcane": "wizard", "divine": "priest", "natural": "druid"}


def miracle_cost(level: int) -> str:
    dice, rest = divmod(level, 3)
    return "+".join([f"{dice}d6"] * bool(dice) + [str(rest)] * bool(rest))


_SHEET = (
    Rubric("Figures", (
        "A task roll is a d20 at or under an attribute, and a save a d20 at or under SV. A double "
        "roll uses two dice: keep the better if positive, the worse if negative. A blow lands if "
        "the d20 is over the target's AC and no higher than the attack figure. It does 1d6 unless "
        "stated. A monster's attack is HD + 10 and its SV is HD + 5.",
        THREAT_KEY,
    )),
    Rubric("Slots and dots", (
        "A character has as many slots as Constitution. Each slot too many costs a square of "
        "movement, and makes speed and balance negative double rolls. A large thing takes a slot "
        "for every 10 of its weight, and five small things (dots) share one. On using supplies, "
        "roll a d6 for each dot and rub one out for each 1.",
    )),
    Rubric("Fighting", (
        "Each side rolls one d6 and adds all its Dexterity bonuses. The higher goes first for the "
        "whole fight; the best Dexterity breaks a tie.",
        "Riposte: spend your attack on a Dexterity task roll, to answer each melee attack until "
        "your next turn; a hit stops the blow. Sunder: attack at combat disadvantage, and the "
        "damage becomes a penalty on a piece of gear. Swap: two willing neighbours trade places as "
        "a free action. Aim: spend your attack for combat advantage until you move or strike.",
        "The Strong may also learn these. On a critical hit, sever a limb of a foe whose AC is "
        "under half their level, unless it saves. Give up d6s of full HP, until a full rest, for "
        "that many plus one on SV against poison and death. With a blunt weapon, knock a foe back "
        "a square for each HD it has fewer; if a wall stops it, it takes that much damage. Hit "
        "with a shield for a tenth of its weight, stunning a foe who fails to save.",
    )),
    Rubric("Miracles", (
        "The Wise pay in fatigue, not HP, and heal as others do. While fatigue is over their "
        "current HP they must save every ten-second round or faint. A short rest halves it and a "
        "full rest clears it. Making a magic item still costs HP, and permanency costs full HP. "
        "If that is paid within 1,000 XP per level of a new level, it carries over to the new HP.",
        "Most miracles take longer than a round, unless components or a made item hasten them. "
        "Where damage is not given, it is the cost, rolled again, to one target. An area or an "
        "added effect raises only the cost, and exact wording lowers it.",
    ), (
        ("Spell level", *(str(level) for level in range(1, TOP_CIRCLE + 1))),
        ("Fatigue", *(miracle_cost(level) for level in range(1, TOP_CIRCLE + 1))),
    )),
    Rubric("Dungeon turns", (
        "A search, a lock, a trap, a climb, a forced door or a fight takes one ten-minute turn. "
        f"Torches last an hour. Hunger comes after {_WANTS['hungry']} hours, and tiredness after "
        f"{_WANTS['tired']}.",
    )),
    Rubric("Treasure and experience", (
        "Treasure gives XP at the end of the session in which it is sold, spent or saved. A "
        "character who starts above level one has extra gold equal to a quarter of their XP.",
        f"A lasting magic item is worth {_PERMANENT} gold for each spell level, plus its "
        f"components. A consumable one is worth {_CONSUMABLE} a level, and unless stated lasts "
        f"1d4+1 minutes or has that many d6 of charges. Fine goods cost {_FINE} more for each "
        "point of quality, from 1 to 9.",
    )),
)  # fmt: skip


def _stat_line(hd: int, armour: int) -> str:
    return f"HD {hd}, AC {armour}, attack {attack_value(hd)}, SV {saving_throw(hd)}"


class Whitehack(NsxBased):
    name = "whitehack"
    sheet = _SHEET
    _coin = " gold"
    _magic = "Miracles"
    _torch = "an hour"
    _bonuses = {"attack": "to attack", "armour": "AC"}
    _terms = {
        "advantage": "a positive double roll",
        "disadvantage": "a negative double roll",
        "heavy": f"({_HEAVY_SLOTS} slots)",
        "hp": "HP",
        "hd": "HD",
        "magician": "miracle-worker",
        "magicians": "miracle-workers",
        "force": "a Strength task roll",
        "cure": "1d6+1 HP",
        "wands": "save",
    }

    def item(self, item: Item) -> str:
        if item.consumable:
            return f"worth {self.word(Coins(_CONSUMABLE * item.power))}"
        return f"worth {self.word(Coins(_PERMANENT * item.power))} plus components"

    def wants(self, turns: int) -> list[str]:
        return [
            f"{hours} hours have gone by: humans are now {want}."
            for want, hours in _WANTS.items()
            if turns * TURN_MINUTES % (hours * 60) == 0
        ]

    def _bulk(self, ware: Ware) -> str:
        if ware.heavy or ware.name not in _STOCK:
            return super()._bulk(ware)
        return "(1 slot)" if ware.name in _ONE_SLOT else "(1 dot)"

    def _check(self, attribute: Attribute) -> str:
        return with_article(f"{ATTRIBUTES[attribute]} task roll")

    def _thief(self, action: ThiefAction) -> str:
        return self._check("wis" if action == "listen" else "dex")

    def _rank(self, spell: Spell) -> str:
        return f"fatigue {miracle_cost(spell.circle)}"

    def _armoured(self, dv: int) -> str:
        return f"AC {dv}"

    def _striking(self, hd: int) -> str:
        return f"at attack {attack_value(hd)}"

    def _monster(self, monster: Monster) -> str:
        return _stat_line(monster.hd, monster.dv)

    def _calling(self, adventurer: Adventurer) -> str:
        vocations = [] if adventurer.calling == "magician" else [str(adventurer.calling)]
        vocations += [_VOCATIONS[adventurer.discipline]] if adventurer.discipline else []
        return f"{_CLASSES[adventurer.calling]} {' and '.join(vocations)}"

    def _character(self, adventurer: Adventurer) -> str:
        return (
            f"{_stat_line(adventurer.level, adventurer.dv)}, {adventurer.hp} HP; Strength "
            f"{adventurer.might}, Dexterity {adventurer.agility}, Wisdom {adventurer.wisdom}"
        )
