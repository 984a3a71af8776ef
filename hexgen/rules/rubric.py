"""The shape of a passage of rules."""

from typing import NamedTuple


class Rubric(NamedTuple):
    """Plain paragraphs, then a small table if there is one. Its first row is the heading."""

    title: str
    paragraphs: tuple[str, ...]
    table: tuple[tuple[str, ...], ...] = ()
