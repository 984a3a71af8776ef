"""How the sums in the tables, written for a first-level party, grow with level and danger."""

from hexgen.engine.setting import Setting
from hexgen.world.index import hex_of
from hexgen.world.keyed import Keyed
from hexgen.world.land import Site

_STEPS = ((5000, 500), (2000, 100), (500, 50), (100, 10), (20, 5), (0, 1))
_ALONE = ("landmark", "situation", "lair", "great-lair")  # no other place names their sums


def riches(setting: Setting, owner: Keyed | None = None) -> int:
    """Rewards above ground, in percent of what is written.

    A story told in several places, such as a thread's or a faction's, goes by the party's level
    alone, so that its sums agree wherever they are named.
    """
    gained = setting.level - 1
    percent = 100 + 20 * gained * (gained + 1)  # five times at level 5, and fifteen at level 9
    if isinstance(owner, Site) and owner.kind in _ALONE:
        above = setting.hexes[hex_of(owner.id)].danger - setting.level
        percent += percent * above * setting.figure("reward-percent-per-danger") // 100
    return percent


def scaled(coins: int, percent: int) -> int:
    """A sum that grows is made round."""
    if percent == 100:
        return coins
    coins = coins * percent // 100
    step = next(step for least, step in _STEPS if coins >= least)
    return (coins + step // 2) // step * step
