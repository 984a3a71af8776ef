"""Hit dice and all that follows from them, and the stat line that monsters and people share."""

import re
from bisect import bisect_right
from typing import NamedTuple

from hexgen.chance.dice import Dice
from hexgen.rules.conversion import UNARMOURED
from hexgen.rules.ose.classes import Saves

_BARE_AC, _BASE_THAC0 = 9, 19
_WRITTEN = re.compile(r"(½|\d+)([+-]\d+)?(\**)")
# From so many hit dice up, with a half for any bonus: the base award, and that for each asterisk.
_AWARDS = {
    0: (5, 1), 1: (10, 3), 1.5: (15, 4), 2: (20, 5), 2.5: (25, 10), 3: (35, 15), 3.5: (50, 25),
    4: (75, 50), 4.5: (125, 75), 5: (175, 125), 5.5: (225, 175), 6: (275, 225), 6.5: (350, 300),
    7: (450, 400), 8: (650, 550), 9: (900, 700), 11: (1100, 800), 13: (1350, 950),
    17: (2000, 1150), 21: (2500, 2000),
}  # fmt: skip
_LAST_ROW, _EACH_DIE_MORE = 21, 250


class HitDice(NamedTuple):
    """A `number` of 0 is half a die."""

    number: int
    bonus: int = 0
    stars: int = 0

    def __str__(self) -> str:
        return f"{self.number or '½'}{f'{self.bonus:+}' if self.bonus else ''}{'*' * self.stars}"

    @property
    def dice(self) -> Dice:
        return Dice(self.number, 8, self.bonus) if self.number else Dice(1, 4)

    @property
    def thac0(self) -> int:
        rank = max(1, self.number + (self.bonus > 0))
        return max(5, 20 - rank if rank <= 7 else 16 - rank // 2)

    @property
    def xp(self) -> int:
        rank = max(0, self.number + ((self.bonus > 0) - (self.bonus < 0 and self.number == 1)) / 2)
        base, each = list(_AWARDS.values())[bisect_right(list(_AWARDS), rank) - 1]
        more = _EACH_DIE_MORE * max(0, self.number - _LAST_ROW)
        return base + more + self.stars * (each + more)


def read_hit_dice(written: str) -> HitDice | None:
    found = _WRITTEN.fullmatch(written)
    return found and HitDice(int(found[1].replace("½", "0")), int(found[2] or 0), len(found[3]))


def rethrown(rolled: int, sixes: int, dice: Dice) -> int:
    """A throw of so many d6, as the throw of other dice that is as high in its range."""
    share = (rolled - sixes) / (5 * sixes)
    return max(1, dice.least + round(share * (dice.most - dice.least)))


def pace(feet: int) -> str:
    return f"{feet}' ({feet // 3}')"


def armour_class(dv: int) -> str:
    return f"AC {_BARE_AC - dv} [{UNARMOURED + dv}]"


def saving_throws(saves: Saves) -> str:
    return " ".join(f"{letter}{save}" for letter, save in zip("DWPBS", saves, strict=True))


class StatLine(NamedTuple):
    dv: int
    hit_dice: str
    hp: int
    attacks: str
    thac0: int
    move: str
    saves: str
    morale: int
    alignment: str
    xp: int

    def __str__(self) -> str:
        bonus = _BASE_THAC0 - self.thac0
        return (
            f"{armour_class(self.dv)}, HD {self.hit_dice} ({self.hp}hp), Att {self.attacks}, "
            f"THAC0 {self.thac0} [{f'{bonus:+}' if bonus else 0}], MV {self.move}, "
            f"SV {self.saves}, ML {self.morale}, AL {self.alignment}, XP {self.xp:,}"
        )
