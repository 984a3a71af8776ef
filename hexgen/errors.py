"""The one error that users are meant to see."""

from collections.abc import Iterable
from difflib import get_close_matches


class HexgenError(Exception):
    """A mistake that the user can mend. The message names the cause in a line or two.

    `options` are the arguments that it names in backticks, for a front end to reword.
    """

    def __init__(self, message: str, *options: str) -> None:
        super().__init__(message)
        self.options = options


def suggest(word: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """A hint to append to a message, or nothing if no known word is near."""
    nearest = get_close_matches(word.casefold()[:100], sorted(known), n=1, cutoff=likeness)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""


class NoOutcomeError(HexgenError):
    """A place can be resolved only in the referee's own words."""
