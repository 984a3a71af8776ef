"""NSX, the default rules."""

from hexgen.rules import equipment
from hexgen.rules.characters import NON_HUMAN_LEVEL, skullduggery, sorcery
from hexgen.rules.conversion import attack_value, stat_line
from hexgen.rules.nsx_based import NsxBased
from hexgen.rules.rubric import Rubric
from hexgen.rules.threat import THREAT_KEY
from hexgen.world.keyed import Adventurer, Monster
from hexgen.world.text import Attribute, Spell, ThiefAction

_ROLLS: dict[Attribute, str] = {"str": "a Might", "con": "a Might", "dex": "an Agility"}

_SHEET = (
    Rubric("Rolls and saves", (
        "To attempt something hard, roll a d20 at or under Might, Agility or Wisdom. To escape "
        "something done to you, save: a d20 at or under ST. With advantage keep the lower of two "
        "dice, and with disadvantage the higher.",
        "A thief's sly work is a d6 at or under skullduggery. For anything else in doubt, roll a "
        "d6: low is good for the players.",
    )),
    Rubric("Fighting", (
        "Say what the enemy looks about to do. Characters who make an Agility roll, or hold a "
        "heavy weapon, act before the monsters and the others after. Each may move and do one "
        "thing.",
        "A d20 hits if it is over the target's DV and no higher than the attacker's AV. A hit does "
        "1d6 unless stated, or two dice if it is exactly AV. A shield can be broken to stop one "
        "blow.",
        "At 0 HP, save or die. A survivor lies senseless and dies in 1d6 hours unless healed.",
    )),
    Rubric("Monsters", (
        "A monster has a d6 of HP for each HD. AV is HD + 10 and ST is HD + 5. It checks at "
        "HD + 10 for what it does well and HD + 5 for what it does badly. Monsters save or flee at "
        "their first death, at half their number, or when a lone one is down to half its HP.",
        THREAT_KEY,
    )),
    Rubric("Characters and magic", (
        "Roll 3d6 for each statistic and choose fighter, magician or thief. Fighters gain a talent "
        f"at levels 1, 4 and 7. Dwarves, elves and halflings stop at level {NON_HUMAN_LEVEL}.",
        "A magician is arcane, divine or natural, starts with three spells, and casts from a book "
        "or scroll in hand. Roll a d20 at or under sorcery less the spell's circle. A failed "
        "spell is lost until dawn. Sorcery also senses magic, reads it, and tells what a touched "
        "item does. Divine magicians may wear gambeson or chainmail, and others no armour.",
        "By hexgen's reading, those whom the party meets have sorcery 10 + level (half level for a "
        "half-caster), and thieves have skullduggery 2, and 1 more at levels 4, 7 and 10.",
    )),
    Rubric("Recovery and advancement", (
        "A night in a settlement restores all HP, and a night in camp 1d6. Camping without gear, "
        "save or regain nothing. Without food there is no healing, and each night does 1 damage.",
        "Every coin (c) spent earns 1 XP. Levels are gained in a settlement or camp: roll all "
        "the hit dice afresh, and keep the better total.",
        "Hirelings are found in towns and cities, and want at least an eighth of the treasure. "
        "Each makes a Wisdom roll when asked, and joins only on failing it.",
    )),
    Rubric("Gear", (
        "With three heavy items (H), a character cannot both move and attack in a round.",
    ), (
        ("Item", "Price", "DV"),
        ("Tool, or rare tool", f"{equipment.TOOL_PRICE}c or {equipment.RARE_TOOL_PRICE}c", ""),
        ("Weapon, or heavy weapon (H)",
         f"{equipment.WEAPON_PRICE}c or {equipment.HEAVY_WEAPON_PRICE}c", ""),
        *((ware.name.capitalize() + " (H)" * ware.heavy, f"{ware.price}c",
           f"+{equipment.ARMOUR_DV[ware.name]}") for ware in equipment.ARMOUR),
    )),
)  # fmt: skip


class Nsx(NsxBased):
    name = "nsx"
    sheet = _SHEET
    _coin = "c"
    _torch = "one real hour"
    _bonuses = {"attack": "AV", "armour": "DV"}
    _terms = {
        "advantage": "advantage",
        "disadvantage": "disadvantage",
        "heavy": "(H)",
        "hp": "HP",
        "hd": "HD",
        "magician": "magician",
        "magicians": "magicians",
        "force": "a Might roll",
        "cure": "1d6+1 HP",
        "wands": "save",
    }

    def _check(self, attribute: Attribute) -> str:
        return f"{_ROLLS.get(attribute, 'a Wisdom')} roll"

    def _thief(self, action: ThiefAction) -> str:
        return "a skullduggery roll"

    def _rank(self, spell: Spell) -> str:
        return f"circle {spell.circle}"

    def _armoured(self, dv: int) -> str:
        return f"DV {dv}"

    def _striking(self, hd: int) -> str:
        return f"at AV {attack_value(hd)}"

    def _monster(self, monster: Monster) -> str:
        return stat_line(monster.hd, monster.dv)

    def _calling(self, adventurer: Adventurer) -> str:
        if adventurer.calling == "magician":
            return f"{adventurer.discipline} magician"
        half = f" and {adventurer.discipline} half-caster" if adventurer.discipline else ""
        return adventurer.calling + half

    def _character(self, adventurer: Adventurer) -> str:
        scores = f", skullduggery {skullduggery(adventurer)}" * (adventurer.calling == "thief")
        scores += f", sorcery {sorcery(adventurer)}" * bool(adventurer.discipline)
        return (
            f"{stat_line(adventurer.level, adventurer.dv)}, {adventurer.hp} HP; Might "
            f"{adventurer.might}, Agility {adventurer.agility}, Wisdom {adventurer.wisdom}{scores}"
        )
