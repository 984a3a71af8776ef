"""Finding a monster's name in the words before its figures."""

import re
from typing import NamedTuple

from hexgen.convert import wording
from hexgen.convert.blocks import SourceLine
from hexgen.convert.wording import SECTION, is_capitalised

_TITLE = re.compile(r"(?:\w+ ){0,2}(?:monsters|creatures|beasts|bestiary)\b", re.IGNORECASE)
_COUNT = r"\d{1,3}(?:[d-]\d{1,3}(?:\+\d)?)?"
_COUNTED = re.compile(rf"(?:.* )?(?:{_COUNT}x?|an?|the|two|three|four|five|six) (?=\D+$)", re.I)
_NUMBERED = re.compile(rf"{_COUNT}(?:[.,):] ?|x? |$)")
_GROUP_SIZE = re.compile(rf" ?\(x?({_COUNT})\)$")
_RATING = re.compile(
    r"(?i) (?:stat(?:s|istics| block)|[-–—(]? ?(?:cr|creature) [-–]?[\d/½]+\)?(?: ?/ ?mr \d+)?)$"
)
_LONGEST, _MOST_WORDS = 70, 8
_FAR = 30  # lines between a name in plain type and its figures


class Naming(NamedTuple):
    """The place of the line that names a block, and any reason to doubt it."""

    place: int
    doubt: str = ""


def from_lead(lead: str) -> tuple[str, str, bool]:
    """The name and the description in what precedes the figures on their own line.

    Also whether the name had to be cut from a sentence with nothing to show where it begins.
    """
    opened = lead.endswith(("(", "["))
    lead = lead.rstrip(" :,;([|-–—")
    if numbered := _NUMBERED.match(lead):
        lead = lead[numbered.end() :]
    if _is_never_name(lead):
        return "", "", False
    name, *rest = re.split(r": | [-–—] |(?<!\bSt)\. ", lead, maxsplit=1)
    long_name = len(name) <= _LONGEST and is_capitalised(name)
    if (long_name or _short(name.rstrip("."))) and not (opened and name.count(" ") > 3):
        described = not rest and name.endswith(".") and not _looks_named(name[:-1])
        if not described:
            name = "" if _is_never_name(name) else name.rstrip(".")
            return name, "".join(rest), wording.is_sentence(re.split(r" \(|,", name)[0])
    last = lead[-_LONGEST:].rpartition(". ")[2]
    if last.endswith("."):
        return "", lead, False
    counted = _COUNTED.match(last)
    return (last[counted.end() :] if counted else " ".join(last.split()[-4:])), lead, not counted


def naming_line(gap: list[SourceLine]) -> Naming | None:
    """Which of the lines before a block names it: the nearest that could be nothing else."""
    fallback = None
    for place in range(len(gap) - 1, -1, -1):
        line = gap[place]
        if line.kind == "blank" or line.fields or _is_never_name(line.text):
            continue
        if line.kind == "heading":
            return fallback if fallback and _TITLE.match(line.text) else Naming(place)
        before = gap[place - 1] if place else SourceLine(0, "blank")
        opens = before.kind == "blank" or wording.ends_sentence(before.text)
        words = _RATING.sub("", line.text.rstrip(":"))
        if not _is_phrase(words):
            if not fallback and place >= len(gap) - 2 and _introduces(line):
                fallback = Naming(place)  # Bandit: a roadside scoundrel.
        elif _is_subtitle(gap, place):
            continue
        elif _looks_named(words) if opens else is_capitalised(words) and before.kind != "heading":
            return Naming(place, _doubt(gap, place))
        elif not fallback or opens:
            plain = opens and words[0].isupper() and place == len(gap) - 1
            fallback = Naming(place, "" if plain else "this may be a line of its description")
    return fallback


def could_name(line: SourceLine) -> bool:
    """Whether a line, taken alone, looks like a name."""
    if line.kind == "blank" or line.fields or _is_never_name(line.text):
        return False
    words = _RATING.sub("", line.text.rstrip(":"))
    return line.kind == "heading" or (_is_phrase(words) and _looks_named(words))


def is_bare_name(line: SourceLine) -> bool:
    """Whether a line is a few capitalised words, with no figures and no list."""
    listed = re.search(r"[\d+(]|,.*,", line.text)
    return could_name(line) and is_capitalised(line.text) and not listed


def name_above(gap: list[SourceLine], place: int) -> int | None:
    """The place of a name that stands right over this place, blank lines and types apart."""
    for above in range(place - 1, -1, -1):
        line = gap[above]
        if line.kind != "blank" and not wording.TYPE_LINE.match(line.text):
            return above if could_name(line) and not _TITLE.match(line.text) else None
    return None


def bare_name(name: str) -> tuple[str, str]:
    """The name without a label such as "stats", and any number appearing that followed it."""
    name = re.sub(r"^\d{1,3}[.)] ", "", _RATING.sub("", name.strip(" :")))
    name = name.lstrip('"') if name.count('"') == 1 else name  # its whole line was in quotes
    size = _GROUP_SIZE.search(name)
    return (name[: size.start()], size[1]) if size else (name, "")


def _is_never_name(words: str) -> bool:
    return (
        words.startswith("^")
        or not any(map(str.isalpha, words))
        or bool(
            SECTION.fullmatch(words)
            or wording.TYPE_LINE.match(words)
            or wording.VALUE.fullmatch(words)
        )
    )


def _is_subtitle(gap: list[SourceLine], place: int) -> bool:
    """A type, or words in italics, under the name."""
    line = gap[place]
    if not (line.italic or wording.PERHAPS_TYPE.fullmatch(line.text)):
        return False
    above = name_above(gap, place)
    if above is None and wording.SIZE_AND_TYPE.fullmatch(line.text):
        headings = (at for at in range(place - 1, -1, -1) if gap[at].kind == "heading")
        above = next((at for at in headings if could_name(gap[at])), None)
    return above is not None and is_about(line.text, gap[above].text)


def is_about(words: str, title: str) -> bool:
    """Whether words under a title describe it, and are not one of its kinds."""
    stem = title.casefold().removesuffix("s")
    return not _TITLE.match(title) and stem not in words.partition("(")[0].casefold()


def _doubt(gap: list[SourceLine], place: int) -> str:
    if len(gap) - place > _FAR:
        return "this name stands far from its figures"
    above = name_above(gap, place)
    if not re.search(r"[^\W\d]{2}", gap[place].text):
        return "this does not look like a name"
    if above is None or not is_bare_name(gap[above]):
        return ""
    rival, words = gap[above], set(re.findall(r"\w{3,}", gap[place].text.casefold()))
    if any(word.removesuffix("s") in rival.text.casefold() for word in words):
        return ""  # a family, and then one of its kinds
    return f"its name may be '{rival.text}', from line {rival.number}"


def _introduces(line: SourceLine) -> bool:
    name, colon, _ = line.text.partition(": ")
    return bool(colon) and _short(name) and _looks_named(name) and not _is_never_name(name)


def _is_phrase(words: str) -> bool:
    return _short(words) and not words.endswith((".", "!", "?", ",", ";")) and ": " not in words


def _short(words: str) -> bool:
    return 0 < len(words) <= _LONGEST and words.count(" ") < _MOST_WORDS


def _looks_named(words: str) -> bool:
    few = words.count(" ") < 3 and wording.SMALL_WORDS.isdisjoint(words.lower().split())
    return is_capitalised(words) or (few and any(map(str.isalpha, words)))
