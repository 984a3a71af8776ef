"""Ranges that a spreadsheet took for dates: 2-8 is saved as 8-Feb, 2024-02-08 or 45330."""

import re
from datetime import date, timedelta

from hexgen.convert.blocks import Block, Field
from hexgen.errors import HexgenError

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    rf"((?:{'|'.join(_MONTHS)}|mär|mrz|mai|okt|dez|f[eé]v|a[bv]r|ao[uû]|ago|dic|déc|ene)\w?)\.?"
)
_NAMED = re.compile(
    rf"(\d\d?)[-/. ]{{1,2}}{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/. ](\d\d?)", re.IGNORECASE
)
_YEAR_FIRST = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[ T][\d:]+)?")
_YEAR_LAST = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})(?: [\d:]+)?")
_SERIAL = re.compile(r"[1-4]\d{4}(?<!000)")
_DAY_NOUGHT = date(1899, 12, 30)
_FIRST_YEAR = 1995  # no sheet was typed before this, so Apr-40 was 4-40
_RANGES: dict[Field, str] = {
    "number": "number appearing", "damage": "damage", "attacks": "attacks", "morale": "morale",
}  # fmt: skip
_FIGURES: dict[Field, str] = {
    "hd": "hit dice", "level": "level", "ac": "armour class", "aac": "armour class",
}  # fmt: skip


def mend_dates(block: Block) -> None:
    """Restores ranges, and says so. Hit dice or armour may have been 1/2 or 5/14, and are lost."""
    for label, called in (_FIGURES | _RANGES).items():
        text = block.fields.get(label, "")
        pair = _typed(text)
        if pair is None:
            continue
        said = f"a spreadsheet turned the {called} into a date, '{text}'"
        if label in _FIGURES:
            raise HexgenError(said)
        if pair:
            block.fields[label] = f"{min(pair)}-{max(pair)}"
            block.remarks.append(f"{said}, which was read as {block.fields[label]}")
        else:
            del block.fields[label]
            block.remarks.append(f"{said}, which was left out")


def _typed(text: str) -> tuple[int, ...] | None:
    """The two numbers that were typed; none if they cannot be told; None if it is no date."""
    if found := _NAMED.fullmatch(text):
        month = (found[2] or found[3])[:3].lower()
        return (int(found[1] or found[4]), _MONTHS.index(month) + 1) if month in _MONTHS else ()
    if _SERIAL.fullmatch(text):
        text = str(_DAY_NOUGHT + timedelta(int(text)))
    if found := _YEAR_FIRST.fullmatch(text) or _YEAR_LAST.fullmatch(text):
        low, high, year = sorted(map(int, found.groups()))
        return (high, year % 100) if year < _FIRST_YEAR else (low, high)
    return None
