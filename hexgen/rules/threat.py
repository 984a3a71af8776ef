"""How dangerous a group is to four characters of a level."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from hexgen.chance.dice import Dice, read_dice
from hexgen.rules.conversion import FEARLESS
from hexgen.rules.odds import Foe, fight_odds
from hexgen.world.keyed import Adventurer, Monster

Threat: TypeAlias = Literal["weak", "risky", "deadly", "overwhelming"]
THREATS: tuple[Threat, ...] = ("weak", "risky", "deadly", "overwhelming")

_KILLER = "killer"  # the tag of a monster whose special ability kills

_WEAK, _RISKY = 0.4, 1.2  # characters who fall, on average
THREAT_KEY = (
    "Threat is how many of four characters fall in a straight fight, on average: weak is under "
    f"{_WEAK}, risky under {_RISKY} and deadly more; overwhelming is usually all four. An ability "
    "that kills raises it a step."
)


def threat(monster: Monster, number: Dice | int, level: int) -> Threat:
    fearless = monster.morale >= FEARLESS
    foe = Foe(monster.hd, monster.dv, monster.attacks, read_dice(monster.damage), fearless)
    rated = _rated(foe, number if isinstance(number, Dice) else Dice(0, 0, number), level)
    return THREATS[min(THREATS.index(rated) + (_KILLER in monster.tags), len(THREATS) - 1)]


def threat_words(monster: Monster, number: Dice | int, level: int) -> str:
    peaceful = "; does not start fights" if "peaceful" in monster.tags else ""
    return threat(monster, number, level) + peaceful


def party_threat(adventurers: Sequence[Adventurer], level: int) -> Threat:
    """Rivals are rated as so many of their average member."""
    size = len(adventurers)
    hd = (2 * sum(member.level for member in adventurers) + size) // (2 * size)
    dv = (2 * sum(member.dv for member in adventurers) + size) // (2 * size)
    return _rated(Foe(hd, dv), Dice(0, 0, size), level)


def rating(fallen: float, all_fall: float) -> Threat:
    if all_fall > 0.5:
        return "overwhelming"
    return "weak" if fallen < _WEAK else "risky" if fallen < _RISKY else "deadly"


@lru_cache(maxsize=4096)
def _rated(foe: Foe, number: Dice, level: int) -> Threat:
    return rating(*fight_odds(foe, number, level))
