"""Deciding, once for the whole input, which way a lone armour class runs."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from hexgen.convert.blocks import ARMOUR_FIELDS, Block
from hexgen.convert.fields import read_hit_dice
from hexgen.errors import HexgenError, suggest
from hexgen.rules.conversion import UNARMOURED, ArmourRule, armour_figures, defence

_GAMES: dict[ArmourRule, str] = {
    "bx": "bx descending basic becmi rc rulescyclopedia ose oldschoolessentials ll labyrinthlord "
    "sw swordswizardry swordsandwizardry odd odnd 0e whitebox holmes",
    "adnd": "adnd add 1e 2e adnd1e adnd2e add1e add2e osric",
    "ascending": "ascending aac bfrpg basicfantasy shadowdark knave dcc lotfp 5e dnd5e dd5e 3e "
    "pathfinder castlescrusades dolmenwood",
    "whitehack": "whitehack",
    "nsx": "nsx",
}
_RULES = {game: rule for rule, games in _GAMES.items() for game in games.split()}
_PLATE = 6  # the best of Whitehack's usual figures; Shadowdark's worst is one more
_LOWEST_ASCENDING = 5  # 5e's oozes and fungi
_WORN = {"plate": 6, "heavy": 6, "chain": 4, "mail": 4, "medium": 4, "leather": 2, "gambeson": 2,
         "light": 2}  # fmt: skip
_OLD_SCHOOL = frozenset(("thac0", "morale", "treasure", "adnd", "resistance"))


class Decision(NamedTuple):
    rule: ArmourRule
    reason: str

    def told(self, as_written: bool) -> str:
        sums = {
            "bx": "descending, DV = " + ("AC + 1, as written" if as_written else "9 - AC"),
            "adnd": "descending from 10, DV = "
            + ("AC + 1, as written" if as_written else "10 - AC"),
            "ascending": "ascending, DV = AC - 10",
            "whitehack": "Whitehack, DV = AC",
            "nsx": "NSX, DV as given",
        }
        return f"Armour rule: {sums[self.rule]} ({self.reason})."


def named_rule(game: str) -> ArmourRule:
    key = "".join(filter(str.isalnum, game.casefold()))
    if key not in _RULES:
        raise HexgenError(
            f"'{game}' is not a system that hexgen knows.{suggest(key, _RULES)} "
            f"Choose {', '.join(_GAMES)}, or name a game such as ose or shadowdark."
        )
    return _RULES[key]


def decide(blocks: list[Block]) -> Decision:
    lone: list[tuple[int, Block]] = []
    both_ways = 0
    for block in blocks:
        label = block.first(ARMOUR_FIELDS)
        with suppress(HexgenError):  # a block that cannot be converted is reported later
            read_hit_dice(block)
            figure, ascending = armour_figures(block.fields[label] if label else "")
            both_ways += ascending or label == "aac"
            if label == "ac" and not ascending:
                lone.append((figure, block))
    if lone:
        return _from_evidence(lone, both_ways)
    if both_ways:
        return Decision("ascending", "the source prints the ascending figure")
    if any("worn" in block.fields for block in blocks):
        return Decision("nsx", "leather is 2, chain 4 and plate 6, and a shield adds 1")
    whitehack = any("df" in block.fields for block in blocks)
    return Decision("whitehack" if whitehack else "nsx", "the source's own figure")


def _from_evidence(lone: list[tuple[int, Block]], both_ways: int) -> Decision:
    figures = [figure for figure, _ in lone]
    labels = Counter(label for _, block in lone for label in block.fields)
    high = sum(figure > UNARMOURED for figure in figures)
    low = sum(figure <= _PLATE for figure in figures)
    modern = labels["challenge"] + labels["turn"] or (
        labels["level"] + labels["hp"] and not labels["hd"]
    )
    if high and low * 4 <= high and high >= sum(figure < UNARMOURED for figure in figures) - 1:
        return Decision("ascending", "armour classes go above 10")
    if modern and not labels["thac0"] and min(figures) >= _LOWEST_ASCENDING:
        return Decision("ascending", "the blocks are in the style of Shadowdark or 5e")
    if high * 4 > len(figures) - high:
        raise _undecided(lone, "Some armour classes seem to ascend and others to descend")
    if labels["av"] and not labels["thac0"] and min(figures) >= 0:
        return Decision("whitehack", "the blocks give an attack value")
    old_school = both_ways or not _OLD_SCHOOL.isdisjoint(labels)
    if not (
        old_school or min(figures) < 0 or 0 < low < len(figures) or set(figures) == {UNARMOURED}
    ):
        raise _undecided(lone, "Nothing shows which way armour class runs")
    if labels["adnd"] or labels["resistance"]:
        return Decision("adnd", "the blocks are in the style of AD&D or OSRIC")
    if figures.count(UNARMOURED) > figures.count(UNARMOURED - 1) or (
        UNARMOURED in figures and not labels["morale"]
    ):
        return Decision("adnd", "armour classes go up to 10")
    return Decision(
        "bx", "the blocks are in the style of B/X" if old_school else "from the range of figures"
    )


def _undecided(lone: list[tuple[int, Block]], why: str) -> HexgenError:
    figure, block = lone[0]
    return HexgenError(
        f"{why} ({block.place}: {block.name or 'a monster'} has AC {figure}).\n"
        f"Say which with --system: {', '.join(_GAMES)}, or the name of the game."
    )


def _worn_defence(text: str) -> int:
    words = re.split(r"[(,;.]| or ", text)[0]
    suit = next((_WORN[word] for word in re.findall("|".join(_WORN), words)), 0)
    if "plate" in words or "leather" in words:  # whether light or heavy
        suit = _WORN["plate" if "plate" in words else "leather"]
    bonus = re.search(r"\+ ?(\d)\b", words)
    return suit + ("shield" in words) + (int(bonus[1]) if bonus else 0)


def read_defence(block: Block, rule: ArmourRule, as_written: bool) -> int:
    label = block.first(ARMOUR_FIELDS)
    if label is None:
        raise HexgenError("no armour class was found")
    text = block.fields[label]
    if label == "worn":
        return _worn_defence(text.casefold())
    if label != "ac":
        return defence(text, "ascending" if label == "aac" else "nsx")
    figure, both_ways = armour_figures(text)
    descends = rule in ("bx", "adnd")
    lowest = (
        _LOWEST_ASCENDING
        if rule == "ascending" and block.fields.keys().isdisjoint(("challenge", "turn"))
        else 0
    )
    if not both_ways and (figure > UNARMOURED if descends else figure < lowest):
        raise HexgenError(
            f"AC {figure} does not fit the {rule} rule; convert it with its own --system"
        )
    return defence(text, rule, as_written)
