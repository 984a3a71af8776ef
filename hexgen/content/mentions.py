"""Finding the entries that mention a word, or its plural, in any of their fields."""

import re
from collections.abc import Collection, Mapping
from typing import TypeAlias

import msgspec

from hexgen.content.entries import Entry

Mentions: TypeAlias = dict[str, list[tuple[str, str]]]  # by word, each entry's table and id


def find_mentions(tables: Mapping[str, dict[str, Entry]], words: Collection[str]) -> Mentions:
    found: Mentions = {word: [] for word in words}
    for name in tables if words else ():
        for entry in tables[name].values():
            for word in mentioned(entry, words):
                found[word].append((name, entry.id))
    return found


def mentioned(part: object, words: Collection[str]) -> list[str]:
    """Those of the words that are in an entry, or in part of one. They are given in lower case."""
    text = msgspec.json.encode(part).lower().decode()
    return [
        word
        for word in words
        if word in text and re.search(rf'\b{re.escape(word)}(e?s)?\b(?!":)', text, re.ASCII)
    ]
