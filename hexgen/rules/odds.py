"""The odds of an NSX fight, worked out instead of played out.

The party strikes one foe at a time, and foes strike at random. So the fight's length gives the
number of hits that the party suffers, and that number gives how many of them fall. Only
arithmetic and square roots are used, in a fixed order: they give the same bits on every machine.
"""

from functools import lru_cache
from math import comb, sqrt
from typing import NamedTuple

from hexgen.chance.dice import Dice
from hexgen.rules.conversion import attack_value, saving_throw

PARTY, PARTY_DV = 4, 3
_D6 = Dice(1, 6)
_CUT_SHORT = 0.13  # of a turn, lost by each foe since the last blow ends its round early
_LATER_LOSSES = (0.25, 5 / 12, 0.5)  # how far on each comes, at the party's falling strength
_LUCK = 0.35  # the variance of the hits that finish a party, for each hit
_MOST_HITS = 24  # that one character is reckoned able to survive


class Foe(NamedTuple):
    hd: int
    dv: int
    attacks: int = 1
    damage: Dice = _D6
    fearless: bool = False


class _Spread(NamedTuple):
    mean: float
    variance: float


class _Blow(NamedTuple):
    chance: float
    damage: _Spread


def fight_odds(foe: Foe, number: Dice, level: int) -> tuple[float, float]:
    """How many characters fall on average, and the chance that all four do."""
    ours, theirs = _blow(level, foe.dv, _D6), _blow(foe.hd, PARTY_DV, foe.damage)
    if not ours.chance:
        return PARTY, 1.0
    standing, endurance = _party(level, theirs.damage)
    rate = theirs.chance * foe.attacks
    fallen = everyone = 0.0
    for count, share in _numbers(number):
        for odds, turns in _endings(foe, count, ours):
            mean = turns.mean * rate
            hits = _Spread(mean, mean * (1 - theirs.chance) + turns.variance * rate * rate)
            first = _someone_falls(hits, standing)
            second, third, last = (min(first, _exceeds(hits, each)) for each in endurance)
            fallen += share * odds * (first + second + third + last)
            everyone += share * odds * last
    return fallen, everyone


def _spread(dice: Dice) -> _Spread:
    variance = dice.number * (dice.sides * dice.sides - 1) / 12 * dice.times * dice.times
    return _Spread(max(dice.mean, 0.5), variance)


def _blow(hd: int, dv: int, damage: Dice) -> _Blow:
    """A roll of exactly AV does its damage twice."""
    faces = max(0, min(20, attack_value(hd)) - dv)
    double = 1 / faces if faces and attack_value(hd) <= 20 else 0.0
    mean, variance = _spread(damage)
    wider = variance * (1 + double) + mean * mean * double * (1 - double)
    return _Blow(faces / 20, _Spread(mean * (1 + double), wider))


def _numbers(number: Dice) -> list[tuple[int, float]]:
    """A few group sizes that stand for the whole roll, each with its share."""
    if number.least == number.most:
        return [(max(1, number.least), 1.0)]
    span = number.most - number.least
    if number.number == 1 and span < 4:
        return [(max(1, number.least + more), 1 / (span + 1)) for more in range(span + 1)]
    reach = span * (0.4 if number.number == 1 else 0.75 / (number.number + 0.5))
    return [(max(1, int(number.mean + side * reach + 0.5)), 1 / 3) for side in (-1, 0, 1)]


def _endings(foe: Foe, count: int, ours: _Blow) -> list[tuple[float, _Spread]]:
    """Each way that the foes may be beaten: its chance, and how many turns they get in all."""
    holds = 1.0 if foe.fearless else min(20, saving_throw(foe.hd)) / 20
    hp = _spread(Dice(foe.hd, 6))
    kill = _rounds(hp, ours)
    if count == 1:
        half = _rounds(_Spread(hp.mean / 2 + 0.25, hp.variance / 4), ours)
        return [(1 - holds, _turns(half, 1, 1)), (holds, _turns(kill, 1, 1))]
    if count == 2:
        return [(1 - holds, _turns(kill, 2, 1)), (holds, _turns(kill, 2, 2))]
    return [
        (1 - holds, _turns(kill, count, 1)),
        (holds * (1 - holds), _turns(kill, count, (count + 1) // 2)),
        (holds * holds, _turns(kill, count, count)),
    ]


def _rounds(hp: _Spread, blow: _Blow) -> _Spread:
    """How long the whole party takes to do so much damage, by renewal theory."""
    mean, variance = blow.damage
    noise = variance / (mean * mean)
    hits = max(1.0, (hp.mean - 0.5) / mean + (1 + noise) / 2)
    spread = (hp.variance + noise * mean * hp.mean) / (mean * mean)
    rate = blow.chance * PARTY
    return _Spread(hits / rate, (hits * (1 - blow.chance) + spread) / (rate * rate))


def _turns(kill: _Spread, count: int, deaths: int) -> _Spread:
    """While each of the dead is being killed, all who still stand are taking turns."""
    left = count - deaths
    standing = (count * (count + 1) - left * (left + 1)) // 2
    squares = (count * (count + 1) * (2 * count + 1) - left * (left + 1) * (2 * left + 1)) // 6
    last = left + 1  # they act all at once in each round, or not at all
    mean = kill.mean * standing - count * _CUT_SHORT
    return _Spread(mean, kill.variance * squares + last * last / 8)


@lru_cache(maxsize=512)
def _party(level: int, damage: _Spread) -> tuple[list[float], list[_Spread]]:
    """The chance that all still stand after each number of hits, and the hits that fell the
    second, third and last. A hit counts for less once some have fallen, as the fight goes slower.
    """
    hp = _spread(Dice(level, 6))
    alive = [1.0]
    while alive[-1] > 0.002 and len(alive) < _MOST_HITS:
        hits = len(alive)
        margin = hp.mean - 0.5 - hits * damage.mean
        alive.append(_above_zero(margin, hp.variance + hits * damage.variance))
    needed = 0.0
    for chance in alive:
        needed += chance
    standing = _twice(_twice(alive))
    first = 0.0
    for chance in standing:
        first += chance
    totals = [first + (PARTY * needed - first) * part for part in _LATER_LOSSES]
    return standing, [_Spread(total, total * _LUCK) for total in totals]


def _twice(alive: list[float]) -> list[float]:
    """The same chances for twice as many characters, with the hits shared at random."""
    both = []
    for hits in range(2 * len(alive) - 1):
        chance = 0.0
        for mine in range(max(0, hits - len(alive) + 1), min(hits, len(alive) - 1) + 1):
            chance += comb(hits, mine) * alive[mine] * alive[hits - mine]
        both.append(chance / (1 << hits))
        if both[-1] < 0.002:
            break
    return both


def _someone_falls(hits: _Spread, standing: list[float]) -> float:
    """Hits are taken to be negative binomial, or binomial when they vary less than that."""
    mean, variance = hits
    ratio = max(0.3, variance / mean)
    step, start = 1 - 1 / ratio, mean / ratio
    # The chance of no hit is exp(-mean * log(ratio) / (ratio - 1)), by rational approximations.
    chance = 1 / (1 + mean * _log_slope(ratio) / 65536)
    for _ in range(16):
        chance *= chance
    safe = 0.0
    for count, stands in enumerate(standing):
        safe += chance * stands
        chance *= max(0.0, start + step * count) / (count + 1)
    return max(0.0, 1 - safe)


def _log_slope(ratio: float) -> float:
    """log(ratio) / (ratio - 1)."""
    halvings, rest = 0, ratio
    while rest > 2:
        halvings, rest = halvings + 1, rest / 2
    slope = 3 * (rest + 1) / (rest * rest + 4 * rest + 1)
    return (halvings * 0.693147 + slope * (rest - 1)) / (ratio - 1) if halvings else slope


def _exceeds(hits: _Spread, endurance: _Spread) -> float:
    return _above_zero(hits.mean - endurance.mean, hits.variance + endurance.variance)


def _above_zero(mean: float, variance: float) -> float:
    """The chance that a bell-shaped quantity is positive."""
    z = max(-1.0, min(1.0, mean / sqrt(variance) / 2.6))
    return 0.5 + z * (15 - z * z * (10 - 3 * z * z)) / 16
