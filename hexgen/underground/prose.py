"""Small operations on text, for building a room out of several entries."""

import re
from collections.abc import Iterable
from itertools import takewhile

from hexgen.content.dungeon_entries import Phrase, Remark
from hexgen.content.slots import opens_sentence
from hexgen.engine.scene import Scene
from hexgen.world.dungeon import Room
from hexgen.world.keyed import Line
from hexgen.world.text import Bold, Text, capitalised, literal_words


def filled_text(scene: Scene, entry: Phrase | Remark) -> Text:
    return scene.fill(entry.text)


def word_count(room: Room) -> int:
    return length(room.seen) + length_of_lines(room.lines)


def length_of_lines(lines: Iterable[Line]) -> int:
    """Each label counts as a word."""
    return sum(1 + length(line.text) for line in lines)


def join_sentences(parts: Iterable[Text]) -> Text:
    """One after another, each starting with a capital."""
    text: Text = []
    for part in filter(None, parts):
        for span in [" ", *part] if text else part:
            if isinstance(span, str) and text and isinstance(text[-1], str):
                text[-1] += capitalised(span) if opens_sentence(text) else span
            else:
                text.append(span)
    return text


def bold_noun(text: Text) -> str:
    """The first words in bold."""
    after = text[text.index(Bold()) + 1 :] if Bold() in text else []
    return literal_words(takewhile(lambda span: span != Bold(), after))


def without_bold(text: Text) -> Text:
    return [span for span in text if span != Bold()]


def lowered(words: str) -> str:
    """As they stand mid-sentence. An inscription in capitals is left alone."""
    return words if words[1:2].isupper() else words[:1].lower() + words[1:]


def stems(words: str) -> set[str]:
    """Its longer words, without any plural ending."""
    return {word.removesuffix("s") for word in re.findall("[a-z]{4,}", words)}


def length(text: Text) -> int:
    """In words, near enough."""
    return literal_words(text).count(" ") + 1
