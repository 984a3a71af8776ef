"""From other games' hit dice and armour class to HD, DV, AV and ST."""

import re
from typing import Literal, TypeAlias

from hexgen.errors import HexgenError

ArmourRule: TypeAlias = Literal["bx", "adnd", "ascending", "whitehack", "nsx"]

UNARMOURED = 10  # as an ascending armour class
FEARLESS = 12  # the morale of a creature that never flees
MOST_STARS = 4  # the asterisks after hit dice, each of which is a special ability

_DESCENDING: dict[ArmourRule, int] = {"bx": 9, "adnd": 10}  # the AC of bare skin
_BOTH_WAYS = (19, 20)  # what a descending figure and its ascending twin add up to
_DASHES = str.maketrans("–—−‑‒", "-----")
_WHOLE = r"(?!\d|\.\d+e)"  # not the start of a longer number, or of a spreadsheet's 1.3E+01
_HEDGE = r"(?:(?:usually|normally|typically|about|base|from|lv|lvl|level|hd|ac)\b\W{0,3})?"
_BELOW_ONE = re.compile(
    r"[½¼⅛⅓¾]|half\b|1 ?[/⁄] ?[2-8](?![\d/]| /)|0?\.\d|(?:<|less than|under) ?1\b"
    r"|\d+ ?d ?\d+ ?/ ?\d|d\d|\d+(?: ?(?:-|to|d) ?\d+)?\W{0,4}(?<![(\[,;/])(?:hps?|hit points?)\b"
    r"(?!\W{0,2}\d)"
)
_HIT_DICE = re.compile(rf"[\s(\[~*]*{_HEDGE}(?:({_BELOW_ONE.pattern})|(\d{{1,3}}){_WHOLE})")
_MORE_HP = re.compile(r"\** ?([+-]) ?(\d\d?)(?![\dd])")
_FIGURE = rf"[-+]?\d{{1,2}}{_WHOLE}"
_ARMOUR = re.compile(rf"[\s(~*]*{_HEDGE}({_FIGURE})")
_BRACKETED = re.compile(rf"\[ ?({_FIGURE})[^\[\]]{{0,30}}\]")
_PAIR = re.compile(rf" ?[(/] ?({_FIGURE})")


def attack_value(hd: int) -> int:
    return hd + 10


def saving_throw(hd: int) -> int:
    return hd + 5


def stat_line(hd: int, dv: int) -> str:
    return f"HD {hd}, DV {dv}, AV {attack_value(hd)}, ST {saving_throw(hd)}"


def hit_dice(text: str) -> int:
    """The leading number of dice, or the level. Anything below one counts as one."""
    found = _HIT_DICE.match(_plain(text))
    if not found:
        raise HexgenError(f"the hit dice, '{text[:40]}', give no figure")
    return max(1, int(found[2] or 1))


def written_dice(text: str) -> str:
    """Hit dice that are more than a number, as "4+1*", "1-1" or "½". Any others give nothing."""
    plain = _plain(text)
    found = _HIT_DICE.match(plain)
    if not found:
        return ""
    number, more = int(found[2] or 0), _MORE_HP.match(plain, found.end())
    bonus = int(more[1] + more[2]) if more and number else 0
    bonus = bonus if bonus >= -number else 0  # 3-7 is a range
    stars = "*" * min(MOST_STARS, plain[found.end() :].partition("(")[0].count("*"))
    written = f"{number or '½'}{f'{bonus:+}' if bonus else ''}{stars}"
    return "" if written.isdigit() else written


def experience(text: str) -> int:
    """The first figure, which is the ordinary creature's. With none, it is 0."""
    found = re.search(r"[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9}", text)
    return int(found[0].replace(",", "")) if found else 0


def armour_figures(text: str) -> tuple[int, bool]:
    """The armour class that counts, and whether the text itself shows that it ascends."""
    plain = _plain(text)
    first = _ARMOUR.match(plain)
    bracketed = _BRACKETED.search(plain) if first else _BRACKETED.match(plain)
    if not first:
        if bracketed:
            return int(bracketed[1]), True
        raise HexgenError(f"the armour class, '{text[:40]}', gives no figure")
    figure, second = int(first[1]), bracketed or _PAIR.match(plain, first.end())
    if not second:
        return figure, False
    other = int(second[1])
    if figure + other in _BOTH_WAYS and (bracketed or abs(figure - other) > 1):
        return (other if bracketed and figure <= UNARMOURED else max(figure, other)), True
    # A misprinted pair still counts, but "7 [5 with shield]" is no pair.
    return (other, True) if bracketed and figure < UNARMOURED <= other else (figure, False)


def defence(text: str, armour: ArmourRule = "bx", as_written: bool = False) -> int:
    """DV. `armour` says how to read a lone figure; one printed both ways needs no rule.

    `as_written` adds 1 to a descending figure, as NSX says, which makes plate worse than skin.
    """
    figure, ascending = armour_figures(text)
    if ascending or armour == "ascending":
        return max(0, figure - UNARMOURED)
    if armour in _DESCENDING:
        return max(0, figure + 1 if as_written else _DESCENDING[armour] - figure)
    return max(0, figure)


def _plain(text: str) -> str:
    return " ".join(text[:200].translate(_DASHES).casefold().split())
