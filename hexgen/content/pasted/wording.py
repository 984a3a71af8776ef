"""Telling a pasted line's name from its text, and what players may hear from what they may not."""

import re

from hexgen.content.entries import Entry
from hexgen.content.typed import main_field

_SMALL_WORDS = {"a", "an", "and", "at", "de", "for", "in", "o'", "of", "on", "the", "to", "with"}
_BOLD_NAME = re.compile(r"\*\*([^*]{1,60}?)[.:]?\*\*\s*[-–—:.,]?\s*(\S.*)")
_NAMED = re.compile(r"(.{1,60}?)(: | [-–—] |—|(?<=\w{4})\. )\s*(\S.*)")
_VERDICT = r"(?:(?:partly|partially|mostly|half)[ -])?(?:true|false)"
_TRUTH = re.compile(
    rf"\s*[(\[]((?:[TFP]|{_VERDICT}\b[^()\[\]]*))[)\]]\.?|^([TF]|{_VERDICT})\s*[-–—:.]\s+"
    rf"|(?:(?<=[.!?\"”])\s+|\s+[-–—]\s+)\**({_VERDICT}\**(?:[.:,;].*)?|[TF])$",
    re.IGNORECASE,
)
_NAME_ENDS = re.compile(r"[,.;:(]| (?:that|which|who|whose|with|when|if|is|can|will|made) ")
_NAME_WORDS = 7


def fields_in(table: str, shape: type[Entry], words: str, details: list[str]) -> dict[str, str]:
    """How a trap works is not read aloud, and nor is the truth of a rumour."""
    fields, more = shape.__struct_fields__, as_one_text(details)
    main = "text" if "avoid" in fields else main_field(shape)
    if "fact" in fields and main == "text":
        return _rumour(words, more)
    if "name" not in fields or main == "name":
        return {main: f"{words}: {more}" if more and is_name(words) else as_one_text([words, more])}
    if more and (is_name(words) or len(words.split()) <= 4):
        return {"name": words.replace("**", "").rstrip(".:"), main: more}
    if split := _name_and_text(words, expected=table in ("magic-items", "traps", "inns")):
        return {"name": split[0], main: as_one_text([split[1], more])}
    if table in ("inns", "magic-items") and is_name(words.rstrip(".")):
        return {"name": words.rstrip(".")}
    named = {"name": _opening(words)} if table == "magic-items" else {}
    return named | {main: as_one_text([words, more])}


def _name_and_text(words: str, expected: bool) -> tuple[str, str] | None:
    """Where a name is not `expected`, it needs capitals: "Beware: wolves" has none."""
    if (found := _BOLD_NAME.fullmatch(words)) and (expected or found[2][0].isupper()):
        return found[1], found[2]
    if not (found := _NAMED.fullmatch(words)):
        return None
    name, mark, text = found.groups()
    short = expected and mark != ". " and len(name.split()) <= _NAME_WORDS
    titled = is_name(name) and (expected or " " in name or text[0].isupper())
    return (name, text) if short or titled else None


def _rumour(words: str, more: str) -> dict[str, str]:
    found = _TRUTH.search(words)
    if not found:
        return {"text": words, "fact": more}
    said = f"{words[: found.start()]} {words[found.end() :]}".strip()
    return {
        "text": said,
        "fact": as_one_text([next(filter(None, found.groups())).replace("*", ""), more]),
    }


def is_name(words: str) -> bool:
    """Short, with capitals: Ring of the Ram, but not "A ring that butts"."""
    chief = [
        word for word in words.replace("**", "").split() if word.casefold() not in _SMALL_WORDS
    ]
    return (
        0 < len(chief) <= _NAME_WORDS
        and not any(word[0].islower() for word in chief)
        and not words.endswith(".")
        and ": " not in words
    )


def _opening(words: str) -> str:
    """A name for what has none: "A tin whistle that calls moths" is "a tin whistle"."""
    opening = _NAME_ENDS.split(words.replace("**", ""))[0].split()
    if len(opening) > _NAME_WORDS:
        small = (n for n in range(2, _NAME_WORDS) if opening[n] in _SMALL_WORDS)
        opening = opening[: next(small, _NAME_WORDS)]
    name = " ".join(opening) or words
    name = re.sub(r"^(?:This|These) ", "the ", name.partition("<")[0].strip() or name)
    return re.sub(r"^(?:An?|The) ", lambda article: article[0].lower(), name)


def as_one_text(parts: list[str]) -> str:
    parts = list(filter(None, parts))
    closed = [part if re.search(r"[.!?:][\"”')*]*$", part) else f"{part}." for part in parts]
    return " ".join(closed if len(parts) > 1 else parts)
