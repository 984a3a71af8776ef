"""The slot language: `<coins 3d4*10>`, `<keeper.first>` and `**bold**` in a table's text."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple, Protocol, TypeAlias, get_args

from hexgen.chance.dice import Dice, read_dice
from hexgen.chance.stream import Stream
from hexgen.content.typed import keyword
from hexgen.errors import HexgenError, suggest
from hexgen.world import text as spans
from hexgen.world.text import Span, Text


class RoleSlot(NamedTuple):
    name: str
    field: str


class Pick(NamedTuple):
    table: str


class RollSlot(NamedTuple):
    dice: Dice
    unit: Literal["coins", "price", "number"]


Token: TypeAlias = Span | RoleSlot | Pick | RollSlot


class Filler(Protocol):
    """Whoever fills a text supplies the chance, the cast and the other tables."""

    stream: Stream

    def role(self, name: str, field: str) -> Text: ...
    def pick(self, table: str) -> Text: ...


def _one_of(word: str, choices: object) -> str:
    known = get_args(choices)
    if word not in known:
        raise HexgenError(f"'{word}' is not one of {', '.join(known)}.")
    return word


def _amount(word: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,2}", word):
        raise HexgenError(f"'{word}' is not a bonus, such as +1 or -2.")
    return int(word)


def _worded(span: Callable[..., Span], choices: object) -> Callable[[str], Token]:
    return lambda word: span(_one_of(word, choices))


_SLOTS: dict[str, Callable[[str], Token]] = {
    "coins": lambda dice: RollSlot(read_dice(dice), "coins"),
    "price": lambda dice: RollSlot(read_dice(dice), "price"),
    "number": lambda dice: RollSlot(read_dice(dice), "number"),
    "damage": lambda dice: spans.Damage(str(read_dice(dice))),
    "save": _worded(spans.Save, spans.Attribute),
    "check": _worded(spans.Check, spans.Attribute),
    "thief": _worded(spans.Thief, spans.ThiefAction),
    "term": _worded(spans.Term, spans.Word),
    "attack": lambda amount: spans.Bonus("attack", _amount(amount)),
    "armour": lambda amount: spans.Bonus("armour", _amount(amount)),
    "pick": lambda table: Pick(keyword(table)),
}
# A doubled bracket is a literal one, and so is any that does not open a word.
_MARKS = re.compile(r"(<<|\*\*|<[A-Za-z][^<>]*>)")


@lru_cache(maxsize=1 << 14)
def read_slots(template: str) -> tuple[Token, ...]:
    pieces = _MARKS.split(template)
    paired = pieces.count("**") % 2 == 0
    return tuple(
        _token(piece, paired) if place % 2 else piece for place, piece in enumerate(pieces) if piece
    )


def _token(mark: str, paired: bool) -> Token:
    if mark == "<<":
        return "<"
    if mark == "**":
        return spans.Bold() if paired else mark
    word, _, argument = " ".join(mark[1:-1].casefold().split()).partition(" ")
    if not argument:
        name, _, field = word.partition(".")
        return RoleSlot(name, field)
    if word not in _SLOTS:
        raise HexgenError(f"{mark} is not a slot.{suggest(word, _SLOTS)} Write << for a plain <.")
    return _SLOTS[word](argument)


def literal(words: str) -> str:
    """A template that prints the words as they are."""
    return re.sub(r"<(?=[A-Za-z<])", "<<", words)


def fill(template: str, filler: Filler, reward: Callable[[int], int] = int) -> Text:
    """`reward` makes each sum of `<coins>` fit the place. A `<price>` stays as written."""
    text: Text = []
    for token in read_slots(template):
        if isinstance(token, str):
            _add(text, token)
            continue
        for span in _filled(token, filler, reward):
            if isinstance(span, str) and text and opens_sentence(text):
                span = spans.capitalised(span)
            _add(text, span)
    return text


def _add(text: Text, span: Span) -> None:
    if isinstance(span, str) and text and isinstance(text[-1], str):
        text[-1] += span
    else:
        text.append(span)


def opens_sentence(before: Text) -> bool:
    """Whether a sentence has just ended. The start of a text is left to the writer, since the
    text may yet be set inside another."""
    last = next((span for span in reversed(before) if not isinstance(span, spans.Bold)), None)
    return isinstance(last, str) and last.endswith((". ", "! ", "? ", '." '))


def _filled(token: Token, filler: Filler, reward: Callable[[int], int]) -> Text:
    if isinstance(token, RoleSlot):
        return filler.role(*token)
    if isinstance(token, Pick):
        return filler.pick(token.table)
    if isinstance(token, RollSlot):
        rolled = filler.stream.roll(token.dice)
        if token.unit == "number":
            return [spans.in_words(rolled)]
        coins = max(1, rolled)
        return [spans.Coins(reward(coins) if token.unit == "coins" else coins)]
    return [token]
