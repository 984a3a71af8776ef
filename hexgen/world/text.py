"""Saved text: literal words and typed spans, neutral between rule sets.

A `str` in a Text is always literal. Names, links, directions and rules are worded when writing,
and a span that starts a sentence gets its capital then.
"""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

HexId: TypeAlias = Annotated[str, Meta(pattern="^([0-9]{4}|[0-9]{6})$")]
Attribute: TypeAlias = Literal["str", "dex", "con", "int", "wis", "cha"]
ThiefAction: TypeAlias = Literal["locks", "traps", "sneak", "climb", "pockets", "listen"]
Word: TypeAlias = Literal[
    "advantage", "disadvantage", "heavy", "hp", "hd", "magician", "magicians", "force", "cure",
    "wands",
]  # fmt: skip
Form: TypeAlias = Literal["full", "name", "first", "one", "many", "a"]


class _Span(Struct, frozen=True, array_like=True, tag=str.lower):
    pass


class Ref(_Span, frozen=True):
    """Something of the world, by id.

    `full` is the name, followed by the hex number of a place; "room 3" for a room, and the
    number alone for a hex. `name` is the bare name and `first` a person's first name. `one`,
    `many` and `a` are for monsters: ghoul, ghouls, a ghoul.
    """

    id: str
    form: Form = "full"


class Way(_Span, frozen=True):
    """How far one hex is from another, and which way: "a day's walk to the north-east".

    One that is not `timed` gives the bearing alone.
    """

    origin: HexId
    to: HexId
    timed: bool = True


class Due(_Span, frozen=True):
    """How long is left of a Matter's deadline: "in six days", or if `bare`, "six days"."""

    matter: str
    bare: bool = False


class Coins(_Span, frozen=True):
    amount: int


class Damage(_Span, frozen=True):
    dice: str


class Save(_Span, frozen=True):
    """The verb, for what happens to a character."""

    attribute: Attribute


class Check(_Span, frozen=True):
    """The noun with its article, for what a character attempts."""

    attribute: Attribute


class Thief(_Span, frozen=True):
    """The noun with its article, for a thief's skill."""

    action: ThiefAction


class Bonus(_Span, frozen=True):
    to: Literal["attack", "armour"]
    amount: int


class Term(_Span, frozen=True):
    word: Word


class Spell(_Span, frozen=True):
    name: str
    circle: int


class Bold(_Span, frozen=True):
    """Turns bold on, or off again."""


RuleSpan: TypeAlias = Coins | Damage | Save | Check | Thief | Bonus | Term | Spell
Span: TypeAlias = str | Ref | Way | Due | Bold | RuleSpan
Text: TypeAlias = list[Span]

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_PLURALS = (
    (r"(?<!hu)(?<!sha)man$", "men"),
    (r"(?<=[eoa][lr])f$", "ves"),
    (r"(wi|kni)fe$", r"\1ves"),
    (r"(?<=[lm])ouse$", "ice"),
    (r"(folk|fish|deer|sheep|people|men|dead|[^sui]s)$", r"\1"),
    (r"(?<![aeiou])y$", "ies"),
    (r"(s|x|z|ch|sh)$", r"\1es"),
    (r"$", "s"),
)


def in_words(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def with_article(noun: str) -> str:
    word = noun.casefold()
    vowel = word.startswith((*"aeiou", "heir", "hour", "honest"))
    glide = word.startswith(("uni", "use", "usu", "ewe", "one-"))
    return f"{'an' if vowel and not glide else 'a'} {noun}"


def plural_of(name: str) -> str:
    """Wolves, lizard men, eyes of flame."""
    head, *rest = re.split(r"(?= of | \()", name, maxsplit=1)
    end, plural = next(rule for rule in _PLURALS if re.search(rule[0], head))
    return re.sub(end, plural, head, count=1) + "".join(rest)


def as_sentence(text: Text) -> Text:
    """With a full stop, unless it has one."""
    return text if literal_words(text[-1:]).endswith((".", "!", "?")) else [*text, "."]


def literal_words(text: Iterable[Span]) -> str:
    return "".join([span for span in text if isinstance(span, str)])


def spoken(text: Text) -> Text:
    """As it would be said aloud, with no hex numbers."""
    return [Ref(s.id, "name") if isinstance(s, Ref) and s.form == "full" else s for s in text]


def bold(text: Text) -> Text:
    return [Bold(), *text, Bold()]


def listed(items: Iterable[Text], between: str = ", ", last: str = " and ") -> Text:
    """One, two and three."""
    parts = list(items)
    text: Text = []
    for place, part in enumerate(parts):
        if place:
            text.append(last if place == len(parts) - 1 else between)
        text += part
    return text
