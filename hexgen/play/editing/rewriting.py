"""Putting the referee's words in place of an entry's."""

import re
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple, get_args

import msgspec
from msgspec.structs import fields

from hexgen.errors import HexgenError
from hexgen.play.editing.words import checked_note
from hexgen.world.keyed import Item, Line, Matter, Named, Record
from hexgen.world.text import Text, capitalised


class Passage(NamedTuple):
    """One text of an entry: a `field` of its `holder`, or a `place` in a field that has several."""

    label: str
    text: Text
    holder: Record
    field: str
    place: int | None

    @property
    def key(self) -> str:
        """It changes with the words, so that nobody writes over what they have not seen."""
        return sha256(msgspec.json.encode(self.text)).hexdigest()[:16]


def passages(holder: Record, within: str = "") -> Iterator[Passage]:
    """Those of the entries inside it are left out."""
    for field in fields(holder):
        held, name = getattr(holder, field.name), field.name.replace("_", " ")
        if isinstance(holder, Line):
            within = holder.label or holder.kind or "key"
        elif isinstance(holder, Item):
            within = holder.name
        label = ", ".join(word for word in (within, name) if word not in ("", "text", "matters"))
        if field.type == Text:
            yield from [Passage(capitalised(label), held, holder, field.name, None)] * bool(held)
            continue
        several = isinstance(held, list | tuple)
        for place, part in enumerate(held if several else [held]):
            numbered = f"{label} {place + 1}" if label and several else label
            if Text in get_args(field.type) and part:
                yield Passage(capitalised(numbered), part, holder, field.name, place)
            elif isinstance(part, Item | Matter) or _is_part(part):
                yield from passages(part, numbered)


def _is_part(part: object) -> bool:
    return isinstance(part, Record) and not isinstance(part, Named)


def passage_of(holder: Record, key: str) -> Text:
    for passage in passages(holder):
        if passage.key == key:
            return passage.text
    raise HexgenError("Those words have changed since they were shown. Open the entry again.")


def put(holder: Record, key: str, text: Text) -> None:
    """The old text is left as it is, since others may share it."""
    for old in [passage for passage in passages(holder) if passage.key == key]:
        held = getattr(old.holder, old.field)
        if old.place is not None:
            held = type(held)([*held[: old.place], text, *held[old.place + 1 :]])
        setattr(old.holder, old.field, text if old.place is None else held)


def rewritten(pieces: list[tuple[str, Text]], words: str) -> Text:
    """`pieces` are the old text, as it was shown. A name, sum or rule that is still among the new
    words stays what it was, and so follows any later rename or change of rules."""
    waiting: dict[str, list[Text]] = {}
    for shown, spans in pieces:
        if shown.strip() and not all(isinstance(span, str) for span in spans):
            waiting.setdefault(shown.casefold(), []).append(spans)
    known = "|".join(map(re.escape, sorted(waiting, key=len, reverse=True))) or "(?!)"
    text: Text = []
    for part in filter(None, re.split(rf"(?i)(?<!\w)({known})(?!\w)", checked_note(words))):
        kept = waiting.get(part.casefold())
        text += kept.pop(0) if kept else [part]
    return text
