"""The exploration procedure in words, made from the figures that `explore` uses."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from hexgen.chance.dice import Dice
from hexgen.rules import exploration as rules
from hexgen.rules.rubric import Rubric

_OURS = "†"
_RESULTS: dict[rules.Outcome, str] = {
    "encounter": "Encounter",
    "clue": "Clue",
    "point": "Hidden point, if any",
    "nothing": "Nothing",
}


def faces(results: Iterable[str], lowest: int = 1) -> str:
    """1: encounter; 2–3: clue."""
    parts = []
    for result, run in groupby(enumerate(results, lowest), key=itemgetter(1)):
        first, *others = (face for face, _ in run)
        parts.append(f"{first}{f'–{others[-1]}' if others else ''}: {result.lower()}")
    return "; ".join(parts) + "."


def procedure(
    stamina: str, torch: str, healing: str, reaction_dice: Dice, reactions: tuple[str, ...]
) -> tuple[Rubric, ...]:
    """`stamina` is the roll that staves off fatigue, `torch` how long a torch burns, and `healing`
    what rest does. Reactions on more than one die do not fit the table, and follow it."""
    pace = rules.HEXES_PER_SHIFT
    by_shift = (
        f"A day has three shifts: {', '.join(rules.SHIFTS)}. In one the party crosses "
        f"{pace['foot']} hex on foot, {pace['forced']} by forced march, or {pace['road']} wholly "
        f"by road or boat; only {rules.LADEN_HEXES} with {rules.HEAVY_LOAD} heavy items. "
        f"A day with no shift of rest, or a forced march{_OURS}, takes {stamina} or costs "
        f"{rules.FATIGUE_DAMAGE} damage. {healing}.",
        "Make the exploration roll after every shift. Landmarks, settlements and dungeon "
        "entrances are seen on entering. Hidden points are revealed in order, never while "
        f"resting; directions or tracks find one with no roll.{_OURS} "
        "A hex's danger is the party level that suits it.",
    )
    by_turn = (
        f"Underground, a turn is {rules.TURN_MINUTES} minutes and a torch burns for {torch}. "
        "Roll whenever the party dawdles or makes a noise. Monsters go for the light.",
    )
    meeting = (
        "For a clue, roll on the encounter table and give that row's first sign; next time its "
        "fresher sign, then a distant sight. The next encounter is that row, unless the party "
        f"leaves the floor or goes {rules.CLUE_LOST_AT} hexes out of the region.{_OURS} "
        f"Roll separately for reaction and distance. ({_OURS} marks hexgen's own readings.)",
    )
    one_die = reaction_dice.number == 1
    columns = {
        "d6": list("123456"),
        "Overland": [_RESULTS[outcome] for outcome in rules.OVERLAND],
        "Underground": [_RESULTS[outcome] for outcome in rules.UNDERGROUND],
        **({f"Reaction{_OURS}": reactions} if one_die else {}),
        f"Distance{_OURS}": rules.DISTANCE_OVERLAND,
        f"Distance below{_OURS}": rules.DISTANCE_UNDERGROUND,
    }
    table = (tuple(columns), *zip(*columns.values(), strict=True))
    reaction = Rubric(f"Reaction ({reaction_dice})", (faces(reactions, reaction_dice.least),))
    return (
        Rubric("By shift", by_shift),
        Rubric("By turn", by_turn),
        Rubric("Clues and meetings", meeting, table),
        *([] if one_die else [reaction]),
    )
