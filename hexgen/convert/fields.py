"""Reading the values of a block's fields, whichever layout they came from."""

import re
from typing import NamedTuple

from hexgen.chance.dice import Dice
from hexgen.convert.blocks import Block
from hexgen.convert.wording import ALIGNMENT, CLASS_LEVEL, HINT_OF_RULE, RULE, SCORES
from hexgen.errors import HexgenError
from hexgen.limits import MAX_CROWD, MAX_DICE
from hexgen.rules.conversion import hit_dice

_DASH = "[-–—]{1,2}"
_DICE = r"(?<![\w.])(\d{1,3})?d(\d{1,3})(?: ?([+-]) ?(\d{1,3})(?![d\d]))?"
_ROLL = re.compile(_DICE, re.IGNORECASE)
_AMOUNT = re.compile(
    rf"(?:{_DICE}|(\d{{1,4}})(?: ?(?:{_DASH}|to) ?(\d{{1,4}}))?)(?: ?[x×*] ?(\d{{1,4}}))?", re.I
)
_RANGE = re.compile(
    rf"(\d{{1,2}})\+?\d? ?(?:(?:{_DASH}|to|or|/|,) ?(\d{{1,2}})(?![\dd]) ?,?){{1,12}}"
)
_NOTHING = re.compile(
    r"(?:special \w+: )?(?:nil|none|n/?a|no|standard|normal|see below|0 ?%|\W*)\.?", re.IGNORECASE
)
_PLAIN_BLOW = re.compile(r"(?:: D20|Attack: ?(?:\S+ \()?\+\d+) to hit\)?,|Attack Roll: \+")
_CRITICAL = re.compile(r"/1[5-9][-–]20")
_XP = re.compile(r"\d[\d,]*(?= XP)|(?<=XP )\d(?:,?\d)*")
_TITLED = re.compile(r"([^:.(]{1,40})(?: \([^()]*\))?[:.] \w")  # and so need not be listed too
_RIDER = re.compile(r"\+ [a-z]| plus |damage[,.] \w")
_BLOWS = re.compile(
    r"(?:^|[,/;\[]|and|\+ (?=\d+ \w))\s?(\d{1,2})(?![\dd'’])|[x×] ?(\d)\b(?!d)"  # 2 claws; bow x2
)
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
# The percentage chance of rolling 2, 3 and so on or less with 2d6.
_TWO_DICE = (3, 8, 17, 28, 42, 58, 72, 83, 92, 97, 100)
_MOST_ATTACKS = 20
_POINTS = re.compile(r"(\d{1,3}) ?(?:hps?|hit points?)\b(?!\W{0,2}\d)", re.IGNORECASE)
_DIE = 8  # the sides of a hit die
_BRIEF = 60  # characters in an ability that is only named, and explained in the description


class Blows(NamedTuple):
    """Attacks as the source words them, and as a number of blows of one size."""

    words: str
    number: int
    damage: str


def read_hit_dice(block: Block) -> tuple[int, str]:
    """The HD, and the range that it is the lowest of, if any."""
    text = block.fields.get("hd") or block.fields.get("level")
    if text is None:
        roll = _ROLL.search(block.fields.get("hp", ""))
        level = CLASS_LEVEL.search(block.fields.get("kind", "")) or CLASS_LEVEL.search(block.name)
        if not roll and not level:
            raise HexgenError("no hit dice or level were found")
        return max(1, int((roll[1] if roll else level and level[level.lastindex or 0]) or 1)), ""
    if (points := _POINTS.match(text)) and int(points[1]) > _DIE:
        hd = round(int(points[1]) * 2 / (_DIE + 1))
        block.remarks.append(f"it gives {points[1]} hit points for hit dice, taken as HD {hd}")
        return hd, ""
    hd, span = hit_dice(text), _RANGE.match(text)
    wide = (
        span
        and int(span[1]) == hd < int(span[2])
        and not re.match(r"1 ?/ ?\d\b(?! /)|.{3,6}h", text, re.I)
    )
    return hd, f"{hd} to {span[2]}" if span and wide else ""


def read_morale(text: str, out_of_twenty: bool = False) -> int | None:
    """On the scale of 2 to 12. OSRIC gives a percentage, and second edition a score up to 20."""
    found = re.search(r"(\d{1,3}) ?(%?)", text)
    if not found:
        return 12 if re.search(r"(?i)fearless|never", text) else None
    score = int(found[1])
    if found[2] or score > 20:
        return 2 + min(range(11), key=lambda place: abs(_TWO_DICE[place] - score))
    if score > 12 or out_of_twenty:
        return max(2, 2 + ((score - 2) * 10 + 9) // 18)
    return score if score >= 2 else None


def read_xp(block: Block) -> str:
    """5e gives it after the challenge rating."""
    rated = _XP.search(block.fields.get("challenge", ""))
    return block.fields.get("xp", rated[0] if rated else "")


def read_alignment(block: Block) -> str:
    """It may stand in the line of size and type."""
    typed = ALIGNMENT.search(block.fields.get("kind", ""))
    return block.fields.get("alignment", typed[0] if typed else "")


def read_numbers(text: str) -> tuple[str, str]:
    """Dice for a wandering group and for a lair; either is empty if the source has none."""
    wandering: list[str] = []
    lair: list[str] = []
    at = 0
    for found in _AMOUNT.finditer(text[:200]):
        before, at = text[at : found.start()].casefold(), found.end()
        dice = _amount(found)
        if 0 < dice.most <= MAX_CROWD and not text.startswith("%", at):
            at_home = (
                "lair" in before or "(" in before or re.match(r" \(?in lair", text[at : at + 10])
            )
            (lair if at_home else wandering).append(str(dice))
    return next(iter(wandering + lair), ""), next(iter(lair + wandering[1:]), "")


def _amount(found: re.Match[str]) -> Dice:
    least, most, times = found[5], found[6], int(found[7] or 1)
    if least is None:
        return _dice(found)._replace(times=times)
    low, high = int(least), int(most or 0)
    if high <= low:
        return Dice(0, 0, low, times)
    if low >= 10 and low % 10 == 0 == high % low:
        return Dice(low // 10, high // low, 0, times * 10)  # 30-300 is 3d10 x 10
    if 0 < low <= MAX_DICE and high % low == 0 and high // low > 2:
        return Dice(low, high // low, 0, times)
    return Dice(1, high - low + 1, low - 1, times)


def _dice(found: re.Match[str]) -> Dice:
    return Dice(
        max(1, int(found[1] or 1)), max(1, int(found[2])), int(f"{found[3] or ''}{found[4] or 0}")
    )


def read_blows(block: Block) -> Blows:
    routines = block.fields.get("attacks"), block.fields.get("missiles")
    attacks = " or ".join(filter(None, routines))
    damage = block.fields.get("damage", "")
    if not attacks and not damage:
        return _unlabelled_blows(block)
    words = f"{attacks} ({damage})" if attacks and damage else attacks or damage
    routine = re.split(r"\bor\b", re.sub(r"\([^()]*\)", "", attacks[:300]))[0]
    counts = _BLOWS.findall(routine)
    rolls = _rolls(damage or attacks)
    number = sum(int(a or b) for a, b in counts) or len(rolls)
    return Blows(words, min(max(1, number), _MOST_ATTACKS), _typical(rolls))


def _unlabelled_blows(block: Block) -> Blows:
    """Terse blocks put bare dice after the armour class, and 5e lists attacks among actions."""
    armour = block.fields.get("ac", "")
    if roll := _ROLL.search(armour):
        words = re.sub(r" [A-Z]{1,2}\d*$", "", armour[roll.start() :])  # without "saves as F2"
        rolls = _rolls(words)
        return Blows(
            words, min(words.partition(" or ")[0].count("/") + 1, _MOST_ATTACKS), _typical(rolls)
        )
    aimed = (trait for trait in block.traits if "to hit" in trait or "Attack Roll:" in trait)
    hits = [(t, found) for t in aimed if (found := _ROLL.search(t, max(0, t.find("Hit:"))))]
    several = next((t for t in block.traits if t.startswith("Multiattack")), "")
    number = next((_COUNTS[word] for word in several.split() if word in _COUNTS), 1)
    named = [f"{re.split('[.:]', trait)[0][:40]} ({_dice(found)})" for trait, found in hits]
    return Blows(", ".join(named), number, _typical([_dice(found) for _, found in hits]))


def _rolls(text: str) -> list[Dice]:
    """The damage of the first routine: 1d6, or 2-8 as older books write it."""
    text = _CRITICAL.sub("", text[:300])
    found = [f for f in _AMOUNT.finditer(text) if f[2] or (f[6] and " to " not in f[0])]
    if any(f[2] for f in found):  # beside dice, "5-12 bites" is a number of attacks
        found = [f for f in found if f[2] or not re.match(" (?!or)[a-z]", text[f.end() :])]
    stop = text.find(" or ", found[0].end()) if found else -1
    return [_amount(f)._replace(times=1) for f in found if stop < 0 or f.start() < stop]


def _typical(rolls: list[Dice]) -> str:
    """Of the source's own dice, those nearest the average."""
    total = sum(dice.least + dice.most for dice in rolls)
    gaps = [abs(2 * dice.mean * len(rolls) - total) for dice in rolls]
    return str(rolls[gaps.index(min(gaps))]) if rolls else "1d6"


def _says_something(trait: str) -> bool:
    """Not "Nil", nor an action that only repeats an attack's damage."""
    plain_blow = len(trait) < 200 and _PLAIN_BLOW.search(trait) and not _RIDER.search(trait)
    return not (plain_blow or _NOTHING.fullmatch(trait) or SCORES.fullmatch(trait))


def read_special(block: Block) -> str:
    """The listed abilities, and the sentences of the description that give other rules."""
    traits = list(dict.fromkeys(t.rstrip(" ,;") for t in block.traits if _says_something(t)))
    titles = {found[1].casefold() for found in map(_TITLED.match, traits) if found}
    traits = [trait for trait in traits if not titles.issuperset(trait.casefold().split(", "))]
    telling = RULE if any(len(trait) > _BRIEF for trait in traits) else HINT_OF_RULE
    listed = " ".join(traits)
    traits += [
        sentence
        for paragraph in block.prose
        for sentence in re.split(r"(?<=[.!])(?<!vs\.) (?=[A-Z])", paragraph)
        if telling.search(sentence) and sentence not in listed
    ]
    if _says_something(resistance := block.fields.get("resistance", "")):
        traits.append(f"Magic resistance: {resistance}")
    ended = [
        trait if trait.endswith((".", "!", "?", ":")) else f"{trait};" for trait in traits[:-1]
    ]
    return " ".join(ended + traits[-1:])
