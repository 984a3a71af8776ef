"""Taking the formatting off a line, and leaving its words as they were typed."""

import re
from html import unescape

_ODD_CHARACTERS = str.maketrans(
    {"\xa0": " ", "\u202f": " ", "\u2009": " ", "\u2002": " ", "\u2003": " ", "：": ":"}
    | {"（": "(", "）": ")"}
    | {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl", "\f": " ", "\v": " "}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\xad\x7f")
    | dict.fromkeys(map(chr, range(0xD800, 0xE000)), "?")  # JSON can hold half a character
    | dict.fromkeys(chr(code) for code in range(32) if chr(code) not in "\t\n\r\f\v")
)
_LINK = re.compile(
    r"(?:!\[[^\[\]]{0,200}|\[([^\[\]]{1,200}))\]"  # a picture leaves no words
    r"\((?:https?:|[/#.]|[\w%-]+\.\w|[\w%-]{3,40}/)(?:[^()]|\([^()]{0,80}\)){0,400}\)"
    r"|!\[\[[^\[\]]{1,200}\]\]"
)
_ROLLER = re.compile(r"`dice: ?([^`|]{1,40})[^`]{0,80}`")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]|]{1,200})\]\]")
_DICE_TAG = re.compile(r"\{@\w+ ?([^{}|]{0,200})(?:\|[^{}]{0,200})?\}")
_FOUNDRY_LINK = re.compile(r"@\w{1,20}\[[^\[\]]{1,200}\]\{([^{}]{1,200})\}|(?<=\[\[)/r(?:oll)? ")
# Only the tags that set type are formatting; any other is something the author wrote.
_ATTRIBUTES = r"(?: [\w-]{1,30}=[^<>]{0,600}| )?/?>"
_TAG = re.compile(
    rf"</?(?:a|b|i|u|s|em|strong|span|sup|sub|small|big|font|mark|code|abbr|img){_ATTRIBUTES}",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"</?(?:br|p|div|li|ul|ol|hr|section|h[1-6]|table|t[rdh]|thead|tbody|d[ldt]|center|blockquote|"
    rf"details|summary|article|main|aside|header|footer|figure|figcaption|body|html){_ATTRIBUTES}",
    re.IGNORECASE,
)
_ESCAPE = re.compile(r"\\([][().+#|!'\"-]|$)")
_EMPHASIS = re.compile(
    r"(?<![\d*])\*+|(?<=\d)\*++(?!\d)|(?<!\w)_+(?=[^\W_])|(?<=[^\s_])_++(?!\w)|`"
)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # as a terminal's output has
_ENTITY = re.compile(r"&#?\w{1,8};")


def tidied(text: str) -> str:
    """With plain spaces and letters, and no control characters."""
    return _COLOUR.sub("", text).translate(_ODD_CHARACTERS)


def plain(text: str) -> str:
    if "]" in text:
        text = _WIKI_LINK.sub(r"\1", _LINK.sub(r"\1", _FOUNDRY_LINK.sub(r"\1", text)))
    if "`dice:" in text:
        text = _ROLLER.sub(r"\1", text)
    if "<" in text:
        text = _BREAK.sub(" ", _TAG.sub("", text))
    if "&" in text:
        text = _ENTITY.sub(lambda found: unescape(found[0]), text)
    if "{@" in text:
        text = _DICE_TAG.sub(r"\1", text.replace("{@dc ", "{@dc DC ").replace("{@hit ", "{@hit +"))
    if "\\" in text:
        text = _ESCAPE.sub(r"\1", text)
    if "*" in text or "_" in text or "`" in text:
        text = _EMPHASIS.sub("", text.replace("\\*", "*"))
    return " ".join(text.replace(" :: ", ": ").split())
