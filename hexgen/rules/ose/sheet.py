"""The rules sheet. It leaves to the book what players look up for their own characters."""

from hexgen.rules.exploration import TORCH_TURNS
from hexgen.rules.ose.equipment import SUNDRIES
from hexgen.rules.rubric import Rubric
from hexgen.rules.threat import THREAT_KEY

SHEET = (
    Rubric("Rolls", (
        "A save is a d20 at or over its figure: death or poison (D), wands (W), paralysis or "
        "petrification (P), breath (B), or spells (S). By hexgen's reading, death also serves "
        "against sickness, cold and drowning, paralysis against being seized, and breath against "
        "whatever is dodged. A check is a d20 at or under the ability. A bonus always helps, "
        "whichever way the roll or armour class runs.",
        "Open Doors is 2-in-6: 1 with Strength under 9, 3 from 13, 4 from 16 and 5 at 18. Anyone "
        "finds a secret door or room trap, or hears a noise, 1-in-6. Other named rolls are a "
        "thief's skills.",
    )),
    Rubric("Fighting", (
        "A side that is off its guard is surprised on 1 or 2 on a d6, and loses a round. Each "
        "round, declare spells and retreats, and then the side with the higher d6 moves, shoots, "
        "casts and strikes, in that order. A d20 hits if it reaches THAC0 less the target's AC; "
        "or add the bonus in square brackets, and reach the AC in square brackets. At 0 hp, a "
        "creature is dead. A whole day of rest heals 1d3.",
    )),
    Rubric("Monsters", (
        "Hit dice are d8s, and each asterisk is a special ability that adds to XP. MV is feet a "
        "turn, then feet a round; outdoors, read yards.",
        "Roll 2d6 for morale at a side's first death, and when half of it is down. Over ML, they "
        "flee or yield. Those who pass twice, or have ML 12, fight to the end.",
        THREAT_KEY,
    )),
    Rubric("Underground", (
        f"A torch lights 30' for {TORCH_TURNS} turns, and a lantern for 24 on one flask. The party "
        "rests one turn in six, or has -1 to hit and damage until it does. Characters move 120' "
        "(40') unarmoured, 90' (30') in leather and 60' (20') in metal, and 30' less with much "
        "treasure.",
    )),
    Rubric("Magic", (
        "A caster memorises spells after a night's sleep, and each is gone once cast. So is one "
        "read from a scroll. Arcane writing needs Read Magic. A book of clerics' spells serves as "
        "so many scrolls. A sip tells what a potion is, and a second potion on top of a first "
        "undoes both and sickens for 3 turns.",
    )),
    Rubric("Retainers", (
        "An offer takes 2d6, with the hirer's reaction modifier and up to 2 either way for the "
        "terms. On 2 or less it is refused with ill will (-1 to later offers here), on 3 to 5 "
        "refused, on 6 to 8 rolled again, on 9 to 11 taken, and on 12 or more taken with +1 "
        "loyalty. The usual wage is 1 gp a day and upkeep, besides the share that they ask. Roll "
        "2d6 at or under loyalty in great peril, and after each adventure.",
    ), (
        ("Charisma", "3", "4–5", "6–8", "9–12", "13–15", "16–17", "18"),
        ("Reactions", "-2", "-1", "-1", "0", "+1", "+1", "+2"),
        ("Retainers", *map(str, range(1, 8))),
        ("Loyalty", *map(str, range(4, 11))),
    )),
    Rubric("Experience", (
        "Those who come home share 1 XP for each gp of treasure, and the XP of monsters beaten. "
        "Magic items give none, and a retainer keeps half.",
    )),
    Rubric("Other gear", (
        "Where arms and tools are sold, so are these, in gp: "
        + ", ".join(f"{name} {price}" for name, price in SUNDRIES.items()) + ".",
    )),
)  # fmt: skip
