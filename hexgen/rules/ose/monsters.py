"""A monster by the book. Each figure is its own if it has one, else its namesake's in the book,
else worked out from its kind and hit dice."""

import re
from typing import Any

from hexgen.rules.conversion import MOST_STARS
from hexgen.rules.data import rule_table
from hexgen.rules.ose.classes import CLASSES, NORMAL_SAVES
from hexgen.rules.ose.stat_line import HitDice, StatLine, pace, read_hit_dice, saving_throws
from hexgen.world.keyed import Monster
from hexgen.world.text import Damage, Save

_NORMAL_THAC0 = 20
_FIVE = re.compile(r"\W*".join(rf"{letter}? ?(\d\d?)\b" for letter in "DWPBS") + r"( \([^()]*\))?")
_NORMAL = re.compile(r"(?i)nh\b|nm\b|normal|f(?:ighter)?\W*0\b")
_AS_CLASS = re.compile(r"(?i)(?:as )?([a-z][a-z -]*?)\W*([1-9]\d?)\b")
_CLASS_NAMES = {word: name for name in CLASSES for word in (name, name[0])} | {
    "mu": "magic-user",
    "magic user": "magic-user",
}
_ALIGNMENTS = {"l": "Lawful", "n": "Neutral", "c": "Chaotic", "a": "Any"}


def _table(part: str) -> Any:
    return rule_table("ose-monsters")[part]


def _namesake(monster: Monster, figure: str) -> str:
    return str(_table("namesakes").get(monster.id.partition(":")[2], {}).get(figure, ""))


def _is(monster: Monster, sort: str) -> bool:
    return not {monster.kind, *monster.tags}.isdisjoint(_table("kinds")[sort])


def hit_dice(monster: Monster) -> HitDice:
    """Asterisks seldom survive in a bestiary's markup, but a monster's own XP tells how many."""
    for written in (monster.dice, "" if monster.xp else _namesake(monster, "dice")):
        if (dice := read_hit_dice(written)) and max(1, dice.number) == monster.hd:
            break
    else:
        harms = any(isinstance(span, Save | Damage) for span in monster.special)
        dice = HitDice(monster.hd, stars=int(not monster.xp and (harms or _is(monster, "starred"))))
    starred = (dice._replace(stars=stars) for stars in range(MOST_STARS + 1))
    return next((one for one in starred if one.xp == monster.xp), dice)


def stat_line(monster: Monster) -> StatLine:
    dice, saves = hit_dice(monster), _saves(monster)
    normal = monster.kind == "folk" and not dice.number
    return StatLine(
        dv=monster.dv,
        hit_dice=str(dice),
        hp=max(1, int(dice.dice.mean)),
        attacks=f"{monster.attacks} × {monster.damage}",
        thac0=_NORMAL_THAC0 if normal else dice.thac0,
        move=monster.move or _namesake(monster, "move") or _move(monster),
        saves=saves,
        morale=monster.morale,
        alignment=_alignment(monster),
        xp=monster.xp or dice.xp,
    )


def _saves(monster: Monster) -> str:
    """Figures that cannot be read as five saves are quoted after those that its hit dice give."""
    level = (monster.hd + 1) // 2 if _is(monster, "animal") else monster.hd
    usual = _read_saves(_namesake(monster, "saves")) or _as_class("fighter", level)
    quoted = f" (given as {monster.saves})" if re.search(r"\d", monster.saves) else ""
    return _read_saves(monster.saves) or usual + quoted


def _read_saves(written: str) -> str:
    if five := _FIVE.match(written):
        death, wands, paralysis, breath, spells = map(int, five.groups()[:5])
        return saving_throws((death, wands, paralysis, breath, spells)) + (five[6] or "")
    if _NORMAL.match(written):
        return f"{saving_throws(NORMAL_SAVES)} (NH)"
    found = _AS_CLASS.match(written)
    name = found and _CLASS_NAMES.get(found[1].casefold())
    return _as_class(name, int(found[2])) if found and name else ""


def _as_class(name: str, level: int) -> str:
    who = level if name == "fighter" else f"{name.capitalize()} {level}"
    return f"{saving_throws(CLASSES[name].saves(level))} ({who})"


def _move(monster: Monster) -> str:
    tags, paces = {*monster.tags}, _table("pace")
    tags |= {"swimmer"} if monster.kind == "fish" else set()
    ways = [f"{pace(way['feet'])} {way['word']}" for t, way in _table("ways").items() if t in tags]
    afoot = [] if monster.kind == "fish" else [pace(paces.get(monster.kind, paces["other"]))]
    return " / ".join(afoot + ways)


def _alignment(monster: Monster) -> str:
    """Of a twofold alignment, such as lawful evil, the first half counts."""
    given = monster.alignment.casefold()
    if known := re.match(r"law|neutral|chao|any|[lnc][gne]?$", given):
        return _ALIGNMENTS[known[0][0]]
    harmless = "peaceful" in monster.tags or _is(monster, "animal")
    wicked = _is(monster, "chaotic") and not harmless
    return _namesake(monster, "alignment") or ("Chaotic" if wicked else "Neutral")
