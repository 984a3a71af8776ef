"""The seven classes, as figures."""

from typing import NamedTuple

Saves = tuple[int, int, int, int, int]  # death, wands, paralysis, breath, spells

NORMAL_SAVES: Saves = (14, 15, 16, 17, 18)
MOST_DICE = 9
_THAC0 = (19, 17, 14, 12, 10)  # for each band of levels


class CharacterClass(NamedTuple):
    """Attacks and saves improve every `band` levels. `later_hp` comes with each level after the
    ninth. `slots` has a word for each level, with a digit for each level of spell."""

    die: int
    later_hp: int
    top: int
    band: int
    bands: tuple[Saves, ...]
    caster: str = ""
    slots: str = ""

    def thac0(self, level: int) -> int:
        return _THAC0[(min(level, self.top) - 1) // self.band]

    def saves(self, level: int) -> Saves:
        return self.bands[min((level - 1) // self.band, len(self.bands) - 1)]

    def spells(self, level: int) -> list[int]:
        return list(map(int, self.slots.split()[min(level, self.top) - 1])) if self.caster else []


# Monsters save as fighters, and so the bands go on past the class's last level.
_FIGHTER = (
    (12, 13, 14, 15, 16), (10, 11, 12, 13, 14), (8, 9, 10, 10, 12), (6, 7, 8, 8, 10),
    (4, 5, 6, 5, 8), (2, 3, 4, 3, 6), (2, 2, 2, 2, 4), (2, 2, 2, 2, 2),
)  # fmt: skip
_CLERIC = ((11, 12, 14, 16, 15), (9, 10, 12, 14, 12), (6, 7, 9, 11, 9), (3, 5, 7, 8, 7))
_MAGIC_USER = ((13, 14, 13, 16, 15), (11, 12, 11, 14, 12), (8, 9, 8, 11, 8))
_THIEF = ((13, 14, 13, 16, 15), (12, 13, 11, 14, 13), (10, 11, 9, 12, 10), (8, 9, 7, 10, 8))
_DWARF = ((8, 9, 10, 13, 12), (6, 7, 8, 10, 10), (4, 5, 6, 7, 8), (2, 3, 4, 4, 6))
_ELF = ((12, 13, 13, 15, 15), (10, 11, 11, 13, 12), (8, 9, 9, 10, 10), (6, 7, 8, 8, 8))
_ARCANE = "1 2 21 22 221 222 3221 3322 33321 33332 433321 443332 444333 444433"
_DIVINE = "0 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554"

CLASSES = {
    "cleric": CharacterClass(6, 1, 14, 4, _CLERIC, "cleric", _DIVINE),
    "dwarf": CharacterClass(8, 3, 12, 3, _DWARF),
    "elf": CharacterClass(6, 2, 10, 3, _ELF, "magic-user", _ARCANE),
    "fighter": CharacterClass(8, 2, 14, 3, _FIGHTER),
    "halfling": CharacterClass(6, 0, 8, 3, _DWARF[:3]),
    "magic-user": CharacterClass(4, 1, 14, 5, _MAGIC_USER, "magic-user", _ARCANE),
    "thief": CharacterClass(4, 2, 14, 4, _THIEF),
}

# Percent, at levels 1 to 14.
THIEF_SKILLS = {
    "climb": (87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 99),
    "traps": (10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99),
    "hide": (10, 15, 20, 25, 30, 36, 45, 55, 65, 75, 85, 90, 95, 99),
    "move silently": (20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99),
    "locks": (15, 20, 25, 30, 35, 45, 55, 65, 75, 85, 95, 96, 97, 99),
    "pockets": (20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 105, 115, 125),
}


def modifier(score: int) -> int:
    return sum(score >= least for least in (4, 6, 9, 13, 16, 18)) - 3
