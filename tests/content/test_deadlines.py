"""A countdown is written as `<due>` with a `deadline`, since bare words go stale in play."""

import re

import pytest

from hexgen.content.entries import texts_in
from hexgen.content.tables import built_in

# These are rolled for the moment at which they are read, so "tonight" is true in them.
OF_THE_MOMENT = {"streets-by-day", "streets-by-night", "carousing", "strangers", "encounters"}

SEVERAL = (
    r"(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|a few|a dozen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w+)?|[2-9]|\d\d+|<number [^>]+>)"
)
SPAN = (
    rf"(?:{SEVERAL} (?:more )?(?:days|nights|weeks|months)"
    r"|(?:a|one|another) (?:more )?(?:week|fortnight|month))(?![\w'])"
)
COUNTDOWN = re.compile(
    rf"\bin (?:about |under |just |only )?{SPAN}(?! ago)|\bin {SEVERAL} (?:days|weeks)' time"
    rf"|(?<!\w)(?:{SPAN}|(?:a|one) (?:day|night)) (?:left|to live|to go(?! round)|from now|hence)\b"
    rf"|\b(?:has|have) (?:only )?{SPAN} (?:before|until|to)\b"
    r"|\b(?:tonight|tomorrow)\b"
    r"|(?<!the )\bnext (?:week|month|market day)\b"
    r"|\b(?:next|coming) (?:(?:full|new|dark) moon|dark of the moon|spring tide|feast day)\b",
    re.IGNORECASE,
)
# `<due>` prints "in six days", and `<due.left>` prints "six days".
DOUBLED = re.compile(
    r"\b(?:in|by|until|till|within|for|at|of|before|after|than|has|have) <due>"
    r"|<due(?:\.left)?>'? (?:days?|nights?|time)\b|<due> (?:left|ago|away)\b",
    re.IGNORECASE,
)


def found(pattern: re.Pattern[str], tables: set[str]) -> list[str]:
    return [
        f"{table}/{entry.id}: {text}"
        for table in sorted(tables)
        for entry in built_in().entries[table].values()
        for text in texts_in(entry)
        if pattern.search(text)
    ]


def test_no_built_in_entry_has_a_bare_deadline():
    assert set(built_in().entries) > OF_THE_MOMENT
    assert found(COUNTDOWN, set(built_in().entries) - OF_THE_MOMENT) == []


def test_no_word_is_doubled_round_a_deadline():
    assert found(DOUBLED, set(built_in().entries)) == []


@pytest.mark.parametrize(
    "text",
    [
        "They mean to burn it in six days.",
        "In twenty-one nights the ice goes out.",
        "The bailiffs come in <number 1d4+1> days.",
        "It hatches in 12 days.",
        "The well fails in about a fortnight.",
        "She hangs in a week.",
        "The match is in three weeks' time.",
        "He has <number 2d4> days to live.",
        "There is one day left.",
        "The siege has a month to go.",
        "He has a month before he starves.",
        "The wedding is ten days from now.",
        "Tonight they draw lots.",
        "The trial is tomorrow.",
        "The fair opens next week.",
        "He turns at the next full moon.",
    ],
)
def test_a_countdown_is_caught(text):
    assert COUNTDOWN.search(text)


@pytest.mark.parametrize(
    "text",
    [
        "They mean to burn it <due>.",
        "He has <due.left> to live.",
        "The fever takes three days to kill.",
        "Three days later it hatches.",
        "The wound heals within a week.",
        "Four people can dig it out in a day.",
        "The bite festers in 1d6 days.",
        "She went in nine days ago.",
        "He turns at each full moon.",
    ],
)
def test_a_slot_a_duration_or_a_habit_is_not(text):
    assert not COUNTDOWN.search(text)


@pytest.mark.parametrize(
    ("text", "doubled"),
    [
        ("They will break in <due>.", True),
        ("It must be paid by <due>.", True),
        ("The food will last until <due>.", True),
        ("She has <due> left.", True),
        ("He has <due.left> days.", True),
        ("The dam will burst <due>.", False),
        ("It must be paid within <due.left>.", False),
    ],
)
def test_a_doubled_word_is_caught(text, doubled):
    assert bool(DOUBLED.search(text)) == doubled
