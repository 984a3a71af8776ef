"""Taking the marks of Markdown, Obsidian and web pages off a pasted table."""

import re

from hexgen.errors import HexgenError
from hexgen.plain_text import plain, tidied

_BOLD = "\ue001"  # keeps a pair of ** while all other emphasis goes
_FRONT_MATTER = re.compile(r"\A\s*---\n[\w -]+:.*?\n---\s*$", re.DOTALL | re.MULTILINE)
_HIDDEN = re.compile(r"<!--.{0,2000}?-->|%%.{0,2000}?%%", re.DOTALL)
# A code fence, a callout's title, a block's id, a button that rolls, a picture, or tags.
_NO_WORDS = re.compile(
    r"^[ \t]*(?:(?:```|~~~).*|\[![\w-]+\].*|\^[\w-]+|`dice:[^`\n]*`|!\[.*[\])]"
    r"|(?:#[^\W\d][\w/-]* +)*#[a-z]\S*)[ \t]*$",
    re.MULTILINE,
)
_QUOTED = re.compile(r"^ *(?:> ?)+(?!\d+[\s|])", re.MULTILINE)
_BLOCK_ID = re.compile(r"\s\^[A-Za-z0-9][\w-]{2,}$")
_LINK_ALIAS = re.compile(r"\[\[[^\[\]|\n]{1,200}\|")
_OTHER_TABLE = re.compile(r"`dice: ?\[[^`]*`")
_WEB_ROW = re.compile(r"<(tr|li)\b[^<>]*>(.*?)(?:</\1>|(?=<\1\b)|\Z)", re.DOTALL | re.IGNORECASE)
_WEB_CELL = re.compile(r"<t[dh]\b[^<>]*>", re.IGNORECASE)
_WEB_FRAME = re.compile(r"</?(?:table|thead|tbody|t[dh]|caption|ol|ul)\b[^<>]*>", re.IGNORECASE)
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def without_frame(source: str) -> str:
    """The text without what only frames its tables. Lines keep their numbers."""
    source = tidied(source)
    for hidden in (_FRONT_MATTER, _HIDDEN):
        source = hidden.sub(lambda found: "\n" * found[0].count("\n"), source)
    source = _WEB_FRAME.sub("", _WEB_ROW.sub(_web_row, source))
    if "\n" not in source.strip():
        source = _BREAK.sub("\n", source) if len(_BREAK.findall(source)) > 1 else source
    return _NO_WORDS.sub("", _QUOTED.sub("", source))


def _web_row(found: re.Match[str]) -> str:
    cells = [" ".join(cell.split()) for cell in _WEB_CELL.split(found[2])]
    row = f"- {cells[0]}" if found[1].casefold() == "li" else f"| {' | '.join(cells[1:])} |"
    rule = "\n|---|" if "<th" in found[2].casefold() and "<td" not in found[2].casefold() else ""
    breaks = found[0].count("\n") + (found.string[found.end() : found.end() + 1] != "\n")
    return row + rule + "\n" * breaks


def words_in(cell: str) -> str:
    """A result's own words. Bold stays, since the guide can print it."""
    if found := _OTHER_TABLE.search(cell):
        raise HexgenError(
            f"{found[0]} is Obsidian's roll on another table, which hexgen cannot follow. "
            "Write <pick NAME>, and save that table as NAME.md."
        )
    cell = _LINK_ALIAS.sub("[[", _BLOCK_ID.sub("", cell.replace("\\|", "|").strip()))
    cell = re.sub(r"(?i)\[/?[biu]\]", "", cell)  # a forum's marks
    cell = re.sub(r"\*\*(?=\S)([^*]+)\*\*", rf"{_BOLD}\1{_BOLD}", cell)
    words = re.sub(r"\\(?=[^\w\s])", "", plain(cell)).replace(_BOLD, "**")
    whole = re.fullmatch(r"\*\*([^*]+)\*\*", words)
    return whole[1] if whole else words
