"""The exploration procedure in words, made from the figures that `explore` uses."""

from hexgen.rules import exploration as rules
from hexgen.rules.rubric import Rubric

_OURS = "†"
_RESULTS: dict[rules.Outcome, str] = {
    "encounter": "Encounter",
    "clue": "Clue",
    "point": "Hidden point, if any",
    "nothing": "Nothing",
}


def procedure(stamina: str, torch: str, healing: str) -> tuple[Rubric, ...]:
    """`stamina` is the roll that staves off fatigue, `torch` how long a torch burns, and `healing`
    what a night's rest does."""
    pace = rules.HEXES_PER_SHIFT
    by_shift = (
        f"A day has three shifts: {', '.join(rules.SHIFTS)}. In one the party crosses "
        f"{pace['foot']} hex on foot, {pace['forced']} by forced march, or {pace['road']} wholly "
        f"by road or boat; only {rules.LADEN_HEXES} with {rules.HEAVY_LOAD} heavy items. "
        f"A day with no shift of rest, or a forced march{_OURS}, takes {stamina} or costs "
        f"{rules.FATIGUE_DAMAGE} damage. Only a rest by night {healing}.",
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
    columns = (
        [_RESULTS[outcome] for outcome in rules.OVERLAND],
        [_RESULTS[outcome] for outcome in rules.UNDERGROUND],
        rules.REACTION,
        rules.DISTANCE_OVERLAND,
        rules.DISTANCE_UNDERGROUND,
    )
    table = (
        (
            "d6",
            "Overland",
            "Underground",
            f"Reaction{_OURS}",
            f"Distance{_OURS}",
            f"Distance below{_OURS}",
        ),
        *((str(face), *row) for face, row in enumerate(zip(*columns, strict=True), 1)),
    )
    return (
        Rubric("By shift", by_shift),
        Rubric("By turn", by_turn),
        Rubric("Clues and meetings", meeting, table),
    )
