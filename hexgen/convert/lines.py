"""Reading one line of text: a heading, prose, or labelled figures."""

import re

from hexgen.convert.blocks import ARMOUR_FIELDS, CORE_FIELDS, DICE_FIELDS, Field, SourceLine
from hexgen.convert.labels import LABEL, field_of, narrowed
from hexgen.convert.wording import CLASS_LEVEL, SCORES
from hexgen.plain_text import plain

_HEADING = re.compile(
    r"(?:#{1,6}|={1,6}|\*{2,6}) +|#{2,6}|(?:\*\*|__)(?=[^*_]{1,80}\*?(?:\*\*|__)$)|;(?=\w)"
)
_BULLET = re.compile(r"[-*–] +(?=\S)(?!\d+\))|\+ +(?=[*_A-Z])|[•◦▪▶►‣●■·] *")
_CORE_FIGURE = re.compile(
    r"\b(?:hd|hp|hit[ _]?[dp]\w+|a?ac|armou?r|dv|df|defen[cs]e|init\b|atk)", re.I
)
_FIGURE = re.compile(r"\[?[-+–−]?[\d½¼⅛⅓¾]|d\d")
_FIGURE_FIRST = re.compile(
    r"(?:^|(?<=[,;:(])) ?(\d{1,3}(?:[+-]\d{1,2})?|½) ?(HD|Hit Di[c]?e|HP|hp|Armou?r|AC|STR|DEX|WIL)"
    r"(?=[,;.]|$)"
)
_ASIDE = re.compile(r"[(\[][A-Za-z ]{1,20}[)\]] ?(?=:)")
_SENTENCE = re.compile(r"(?:of|or|and|is|are|to|in|at|for|from|with|when|while|if|that|than|the) ")
_ITALIC = re.compile(r"([*_])[^*_]+\1$")
_LED = re.compile(r"(\*{1,3}|_{1,3}|\*\*_)[A-Z](?:[^*_ ]| (?![a-z]+_)){1,50}[*_]{1,3}:? +[A-Z(+\d]")
_THREE_SAVES = re.compile(r"Fort(?:itude)?:? [-+–]\d")
_EVERYDAY = frozenset(("melee", "ranged", "reach", "space", "class", "shock", "skill", "crit"))
_BRACKET = re.compile(r"[()]")
_EDGES = " ,;:|=·•"
_WORDY: frozenset[Field] = frozenset(("special", "description", "name"))
_MANY: frozenset[Field] = frozenset(
    ("special", "other", "challenge", "turn", "list", "score", "xp")
)
_LISTS: frozenset[Field] = frozenset(("saves", "list", "special", "attacks", "damage", "missiles"))
_LISTED: frozenset[Field] = frozenset(("score", "list", "attacks", "missiles"))
_SHORT = 50  # characters in a value that is words, where only a space follows its label


def read_line(number: int, raw: str) -> SourceLine:
    indented = raw.startswith("&emsp;")
    raw = raw.strip().lstrip("> ")
    heading = _HEADING.match(raw)
    bullet = None if heading else _BULLET.match(raw)
    mark = heading or bullet
    text = plain(raw[mark.end() :] if mark else raw)
    if not any(map(str.isalnum, text)) or SCORES.fullmatch(text):
        return SourceLine(number, "blank")
    if _THREE_SAVES.match(text):
        text = f"Saves: {text}"
    line = SourceLine(number, "text", text, bullet=bool(bullet), indented=indented)
    line.italic, line.led = bool(_ITALIC.match(raw)), bool(_LED.match(raw)) and not indented
    opening = LABEL.match(text)
    if not (opening and _opens_with_label(line, opening)) and _CORE_FIGURE.search(text):
        _find_figures(line)
    if heading and (line.doubtful or not any(value for _, value in line.fields)):
        bare_label = line.fields and not line.doubtful and (text[-1] == ":" or raw[0] != "#")
        if not bare_label:
            depth = len(raw) - len(raw.lstrip("#"))
            return SourceLine(number, "heading", text.rstrip(" #=:"), depth=depth)
    return line


def _opens_with_label(line: SourceLine, opening: re.Match[str]) -> bool:
    word, rest = opening[0], line.text[opening.end() :]
    label, value = field_of(word), rest.lstrip(" .")
    if aside := _ASIDE.match(value):  # Hit Dice (HD): 4
        value = value[aside.end() :]
    marked = value.startswith((":", "=", "- ", "– ", "— ")) or not (rest or word.islower())
    if label is None or (word == "At" and not marked):
        return False
    if not marked and (label in _WORDY or not _FIGURE.match(value)):
        spaced = rest.startswith(" ") or (rest.startswith(". ") and label not in CORE_FIELDS)
        if not (spaced and _could_be_value(word, label, value)):
            return False
        line.doubtful = label not in CORE_FIELDS or not (" " in word or word.isupper())
    line.kind = "stats"
    line.fields = split_fields(re.sub(r"^[-–—] ", "", value), label)
    return True


def _could_be_value(word: str, label: Field, value: str) -> bool:
    """With only a space between, "Attacks bite" is a field and "Attacks at night." is prose."""
    if label == "name" or word.islower() or ":" in value[:25] or _SENTENCE.match(value):
        return False
    long = label in ("list", "saves", "attacks", "missiles") or (
        word.isupper() and not value.isupper()
    )
    terse = (long or len(value) <= _SHORT) and (value.endswith("ft.") or not value.endswith("."))
    return terse or label == "special" or (label in CORE_FIELDS and word.isupper())


def _find_figures(line: SourceLine) -> None:
    """Figures that follow a name, or stand in the middle of a sentence."""
    text = _FIGURE_FIRST.sub(r" \2 \1", line.text)
    for found in LABEL.finditer(text):
        label = field_of(found[0])
        in_name = text.startswith(f": {found[0]} ", found.end())  # Hydra, 5 HD: HD 5
        if label and label not in _WORDY and not in_name and _is_label(text, found, opening=True):
            lead, fields = text[: found.start()], split_fields(text[found.end() :], label)
            break
    else:
        return
    labels = {label for label, _ in fields}
    whole = not labels.isdisjoint(DICE_FIELDS) and not labels.isdisjoint(ARMOUR_FIELDS)
    if whole or _is_part_of_figures(lead.rstrip(), fields):
        line.kind, line.lead, line.fields = "stats", lead.strip(), fields


def _is_part_of_figures(lead: str, fields: list[tuple[Field, str]]) -> bool:
    """Whether a line holds some of a block's figures, though not both dice and armour."""
    labels = {label for label, _ in fields}
    named = len(lead) < _SHORT and lead.endswith((":", "(", "-", "–", "—", ",", "."))
    listed = len(labels) > 1 or (lead.endswith(":") and fields[0][1].count(" ") < 2)
    if labels.isdisjoint(CORE_FIELDS):  # the rest is on the next line
        opens = fields[0][0] in ("turn", "move", "attacks") and _FIGURE.match(fields[0][1])
        return named and listed and lead.endswith((":", "(")) and bool(opens)
    has_class = len(lead) < 2 * _SHORT and lead.endswith((";", ",")) and CLASS_LEVEL.search(lead)
    return len(labels) > 2 or bool(has_class) or (listed and (named or not lead))


def split_fields(text: str, label: Field) -> list[tuple[Field, str]]:
    """The fields of a line, given the text that follows its first label."""
    fields: list[tuple[Field, str]] = []
    if label == "description":
        return [(label, text.strip(_EDGES))]
    text = text.replace(" | ", "; ")
    # An ability may speak of armour or hit dice without giving the monster's own.
    seen = {label, *(CORE_FIELDS if label == "special" else ())}
    start = scanned = depth = 0
    for found in LABEL.finditer(text):
        for bracket in _BRACKET.findall(text, scanned, found.start()):
            depth = depth + 1 if bracket == "(" else max(0, depth - 1)
        scanned = found.start()
        following = field_of(found[0])
        if following is None or following == "name" or (depth and following != "aac"):
            continue
        repeated = following in seen and following not in _MANY
        if _is_item(label, following, text[found.end() : found.end() + 3]):
            continue
        is_value = (
            found.start() - start < 3
            and (  # HD: Special, or Special: Level drain
                following == "special"
                if label in CORE_FIELDS
                else not text.startswith(":", found.end())
                and (
                    label in ("special", "attacks")
                    or text[found.end() : found.end() + 3][1:].isalpha()
                )
            )
        )
        if not (repeated or is_value) and _is_label(text, found, wordy=label in _WORDY):
            fields.append((label, text[start : found.start()].strip(_EDGES + "(")))
            label, start = following, found.end()
            seen.add(label)
    fields.append((label, text[start:].lstrip(_EDGES + ".").rstrip(_EDGES)))
    return [(narrowed(label, value), value) for label, value in fields]


def _is_item(label: Field, word: Field, after: str) -> bool:
    """Whether a word that is a label elsewhere is only an item here, as in "Saves Dex +3"."""
    if after.startswith(":") or label not in _LISTS:
        return False
    return word in _LISTED or (label == "list" and not _FIGURE.match(after.lstrip()))


def _is_label(text: str, found: re.Match[str], opening: bool = False, wordy: bool = False) -> bool:
    """Whether a word in the middle of a line is a label, or only a word."""
    word, after = found[0], text[found.end() : found.end() + 8].lstrip(" .")
    before = text[max(0, found.start() - 3) : found.start()].rstrip()
    parted = not before or before[-1] in ",;|:(.·•-–—"
    if after[:1] in (":", "="):
        return parted or word[0].isupper() or field_of(word) in CORE_FIELDS
    if wordy and not parted:
        return False
    if word.islower() and (word in _EVERYDAY or field_of(word) == "list"):
        return False
    if _FIGURE.match(after) or (field_of(word) == "saves" and re.match(r"[A-Z]\d", after)):
        if word.lower() in ("level", "hits", "at", "size") and (opening or word.islower()):
            return word.isupper() or (parted and not opening and word != "at")
        return parted or word[0].isupper() or word in ("hd", "ac", "ml", "mv", "xp")
    if field_of(word) in ("hp", "score") or (
        opening and not (parted and word in ("HD", "AC", "Atk", "Att"))
    ):
        return False
    return (word.isupper() and len(word) > 1) or (
        parted and word[0].isupper() and before[-1:] not in (".", ":" if wordy else ".")
    )
