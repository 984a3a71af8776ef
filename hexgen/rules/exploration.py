"""The figures of travel and delving. `explore` reads them here, and the page's script as JSON."""

from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from hexgen.world.grid import Grid

Outcome: TypeAlias = Literal["encounter", "clue", "point", "nothing"]
Pace: TypeAlias = Literal["foot", "forced", "road", "river"]

# Each d6 is a tuple whose first item is the result of a 1.
OVERLAND: tuple[Outcome, ...] = ("encounter", "clue", "clue", "point", "point", "point")
UNDERGROUND: tuple[Outcome, ...] = ("encounter", "clue", "clue", "nothing", "nothing", "nothing")
# A low roll favours the players.
REACTION = ("Friendly", "Ready to deal", "Curious", "Wary", "Threatening", "Attacks")
DISTANCE_OVERLAND = ("300 yards, unaware", "200 yards", "120 yards", "60 yards", "30 yards",
                     "10 yards, in ambush")  # fmt: skip
DISTANCE_UNDERGROUND = ("90 feet, unaware", "70 feet", "50 feet", "30 feet", "20 feet",
                        "10 feet, in ambush")  # fmt: skip

SHIFTS = ("morning", "afternoon", "night")
HEXES_PER_SHIFT: dict[Pace, int] = {"foot": 1, "forced": 2, "road": 3, "river": 3}
HEAVY_LOAD = 3  # this many heavy items hold a traveller to LADEN_HEXES a shift
LADEN_HEXES = 1

FATIGUE_DAMAGE = 1  # for a missed rest or a forced march, unless a Might roll is made
HUNGER_DAMAGE = 1  # each night without provisions
WILD_RECOVERY = "1d6"

TURN_MINUTES = 10
TORCH_TURNS = 6

CLUES = ("first sign", "fresher sign", "distant sight")  # what each clue in a row gives
CLUE_LOST_AT = 2  # hexes outside the clue's region


def trail(grid: Grid, region: Iterable[str]) -> list[str]:
    """The hexes in which a clue from a region of these hexes can still be followed."""
    return sorted({near for hex_id in region for near in grid.within(hex_id, CLUE_LOST_AT - 1)})


def as_data() -> dict[str, Any]:
    """The procedure, ready for JSON. Each ground keeps a clue of its own, and a roll on one `ends`
    those of others: an overland clue waits for a party that is underground, but not the reverse."""
    resting = ["nothing" if outcome == "point" else outcome for outcome in OVERLAND]
    return {
        "grounds": {
            "overland": {
                "faces": OVERLAND,
                "resting": resting,
                "distance": DISTANCE_OVERLAND,
                "ends": ["underground"],
            },
            "underground": {"faces": UNDERGROUND, "distance": DISTANCE_UNDERGROUND, "ends": []},
        },
        "clues": CLUES,
    }
