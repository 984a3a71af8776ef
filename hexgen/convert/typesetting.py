"""Turning a whole document's HTML and Homebrewery marks into plain lines."""

import re

_BREAK = "\v"  # a new line that the file itself does not count
_DATA = re.compile(
    r"(\A---\n(?:(?!---).*\n)*+---|^[> ]*(?:```|~~~) ?(?:statblock|ya?ml|json)\b[^`~]*+(?:.*\n)*?"
    r"(?:[> ]*(?:```|~~~)|.*\Z))",
    re.IGNORECASE | re.MULTILINE,
)
_UNSEEN = re.compile(
    r"<!--(?:(?!<!--|-->).)*+-->|%%(?:(?!%%).){0,2000}+%%|<!doctype[^<>]*>"
    r"|<(style|head|nav|script(?= |>\n))\b(?:(?!</?\1\b).)*+</\1>"
    r"|```(?:css|metadata|dataview\w*|encounter)\b[^`]*+```"
    r"|\{\{(?:footnote|pageNumber|artist|watermark|watercolor\d*)\b[^{}]*+\}\}"
    r"|<div class=.(?:footnote|pageNumber)[^<>]*+>[^<>]*+</div>",
    re.IGNORECASE | re.DOTALL,
)
_MARK = re.compile(
    r"\{\{(?:[\w,#:=%.-]|\"[^\"\n]{0,80}\")*+|\}\}|\{(?::|[\w-]{1,30}[:,])[^{}\n]{0,300}\}"
    r"|^[> ]*(?:\\(?:page|column|newpage)\w*|(?:```|~~~)[\w-]*) *$|(?<=>) ?\[![\w|-]{1,40}\][-+]?"
    r"|^(?:#[a-z][\w/-]* ?)+$",
    re.MULTILINE,
)
_TABLE = re.compile(r"<table\b(?:(?!</?table\b).)*+</table>", re.IGNORECASE | re.DOTALL)
_ROW, _CELL = (re.compile(rf"(?i)<{tag}\b[^<>]*>") for tag in ("tr", "t[dh]"))
_HEADING = re.compile(r"<h([1-6])\b[^<>]{0,300}>\s*", re.IGNORECASE)
_ITEM = re.compile(r"<li\b[^<>]{0,300}>(?:<p>)?", re.IGNORECASE)
_LINE_END = re.compile(r"<br ?/?>|</(?:p|div|li|dd|h[1-6])>", re.IGNORECASE)


def plain_lines(text: str) -> list[tuple[int, str]]:
    """Each line, with its number in the file. Fences of data are left as they are."""
    parts = _DATA.split(text)
    parts[::2] = map(_untypeset, parts[::2])
    return [
        (number, part)
        for number, raw in enumerate("".join(parts).split("\n"), 1)
        for part in ([p for p in raw.split(_BREAK) if p.strip()] or [""])
    ]


def _untypeset(text: str) -> str:
    text = _MARK.sub("", _UNSEEN.sub(_line_ends, text))
    if "<" not in text:
        return text
    text = _TABLE.sub(_barred_table, text)
    text = _HEADING.sub(lambda tag: f"{_line_ends(tag)}{_BREAK}{'#' * int(tag[1])} ", text)
    return "\n".join(
        raw if raw.startswith("|") else _LINE_END.sub(_BREAK, _ITEM.sub(f"{_BREAK}- ", raw))
        for raw in text.split("\n")
    )


def _line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _barred_table(table: re.Match[str]) -> str:
    rows = [
        [" ".join(re.sub(r"<[^<>]*>", " ", cell).split()) for cell in _CELL.split(row)[1:]]
        for row in _ROW.split(table[0].replace("|", "\\|"))[1:]
    ]
    return "".join(f"{_BREAK}|{'|'.join(cells)}|" for cells in rows) + _BREAK + _line_ends(table)
