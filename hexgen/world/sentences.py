"""Dividing a text into sentences, and taking out those that are no longer true."""

import re
from collections.abc import Callable

from hexgen.world.text import Span, Text

_BREAK = re.compile(r"""(?<=[.!?] )|(?<=[.!?]["”] )""")
_FOLLOWS_ON = re.compile(r"(They|Their|It|Its|He|His|She|Her|One|Each|Both|All|The rest|Another)\b")


def without(text: Text, gone: Callable[[Span], bool]) -> Text:
    """A sentence goes with the one before it if it opens with a word that leans on that."""
    kept: Text = []
    dropping = False
    for sentence in sentences(text):
        leans = isinstance(sentence[0], str) and bool(_FOLLOWS_ON.match(sentence[0]))
        dropping = any(map(gone, sentence)) or (dropping and leans)
        kept += [] if dropping else sentence
    if kept and isinstance(kept[-1], str):
        kept[-1] = kept[-1].rstrip()
    return kept


def sentences(text: Text) -> list[Text]:
    """Each keeps the space that follows it."""
    found: list[Text] = [[]]
    for span in text:
        first, *others = _BREAK.split(span) if isinstance(span, str) else [span]
        found[-1] += [first] if first != "" else []
        found += [[words] if words else [] for words in others]
    return list(filter(None, found))
