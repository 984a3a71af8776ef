"""Monsters as data: 5e and Foundry JSON, and Obsidian's YAML."""

import json
import re
from collections import deque
from collections.abc import Iterator
from typing import Any

from hexgen.convert.blocks import CORE_FIELDS, Block, Field
from hexgen.convert.labels import field_of, narrowed
from hexgen.convert.lines import read_line
from hexgen.convert.prose import describe
from hexgen.convert.typesetting import plain_lines
from hexgen.convert.wording import ABILITY_HEADING, HINT_OF_RULE
from hexgen.errors import HexgenError
from hexgen.limits import MAX_NESTING
from hexgen.plain_text import plain, tidied

_WRAPPERS = ("system", "data", "attributes", "details", "stats", "statblock", "stat_block",
             "combat", "defenses", "defences", "defense", "defence")  # fmt: skip
_ABILITIES = ("special_abilities", "specialAbilities", "traits", "trait", "abilities", "actions",
              "action", "reactions", "reaction", "legendary_actions", "items")  # fmt: skip
_VALUE_KEYS = (
    "value",
    "flat",
    "ac",
    "total",
    "melee",
    "base",
    "formula",
    "type",
    "name",
    "average",
)
_GEAR = ("weapon", "armor", "armour", "item", "equipment", "loot", "container", "consumable")
_SHORT = 40  # characters that two abilities may share by chance
_NAME_KEY = re.compile(r'"(?:name|Name)"\s*:\s*"((?:[^"\\\n]|\\.){0,300})"')
_NEXT_VALUE = re.compile(r"[^\s,]")


def read_json(text: str) -> Iterator[Block | str]:
    """One value or many in a row. A line that is not JSON gives a message instead of a block."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    by_line = text.lstrip().partition("\n")[0].rstrip(" ,").endswith("}")
    pieces = enumerate(text.split("\n"), 1) if by_line else [(1, text)]
    for first, piece in pieces:
        at, lines = 0, _name_lines(piece, first)
        while start := _NEXT_VALUE.search(piece, at):
            try:
                value, at = decoder.raw_decode(piece, start.start())
            except (json.JSONDecodeError, RecursionError) as error:
                line = first + getattr(error, "lineno", 1) - 1
                yield f"line {line}: this is not valid JSON ({getattr(error, 'msg', 'too deep')})."
                break
            for block in read_records(value, first):
                block.line = found.popleft() if (found := lines.get(block.name)) else first
                yield block


def _name_lines(text: str, line: int) -> dict[str, deque[int]]:
    lines: dict[str, deque[int]] = {}
    at = 0
    for found in _NAME_KEY.finditer(text):
        line, at = line + text.count("\n", at, found.start()), found.start()
        lines.setdefault(found[1], deque()).append(line)
    return lines


def read_yaml_fields(source: str) -> Any:
    """Notes are seldom valid YAML throughout, so a field that is not keeps its bare words."""
    from hexgen.content.plain_yaml import read_yaml  # only Obsidian's users pay for the import

    try:
        documents = read_yaml(source, "")
        return documents[0] if len(documents) == 1 else documents
    except HexgenError:
        fields: dict[str, Any] = {}
        for piece in re.split(r"\n(?=\w)", source):
            key, _, value = piece.partition(":")
            try:
                fields[key] = read_yaml(f"value:{value}", "")[0]["value"]
            except (HexgenError, KeyError, TypeError):
                fields[key] = re.sub(r'(?m)^ *+(?:- *)?(?:name|desc):|"', "", value)
        return fields


def read_records(value: Any, line: int, name: str = "", depth: int = 0) -> list[Block]:
    """Every monster in a value, however it is wrapped. `name` is the key that it stood under."""
    if depth > MAX_NESTING or not isinstance(value, list | dict):
        return []
    if isinstance(value, dict):
        block = _block(value, line)
        if not CORE_FIELDS.isdisjoint(block.fields):
            block.add("name", _words(name))
            return [block]
        inner = [b for key, part in value.items() for b in read_records(part, line, key, depth + 1)]
        return inner or ([block] if block.name and depth < 3 else [])
    starts = [line + offset - 1 for offset in getattr(value, "lines", [1] * len(value))]
    return [
        block
        for part, start in zip(value, starts, strict=True)
        for block in read_records(part, start, "", depth + 1)
    ]


def _flattened(record: dict[str, Any], depth: int = 0) -> dict[str, Any]:
    flat = dict(record)
    for wrapper in _WRAPPERS:
        if isinstance(record.get(wrapper), dict) and depth < 3:
            flat = _flattened(record[wrapper], depth + 1) | flat
    return flat


def _block(record: dict[str, Any], line: int) -> Block:
    block, flat = Block(line), _flattened(record)
    block.add("name", _words(flat.get("name")))
    for key, value in flat.items():
        label = field_of(key)
        if key in _ABILITIES or (label == "attacks" and isinstance(value, list)):
            _add_abilities(block, value, attacks=label == "attacks")
        elif ABILITY_HEADING.match(key) and _words(value):
            block.add("special", f"{key.replace('_', ' ').capitalize()}: {_words(value)}")
        elif label == "description" and isinstance(value, str) and "</" in value:
            lines = [read_line(line, raw) for _, raw in plain_lines(tidied(value))]
            describe([block], [part.as_prose() if part.fields else part for part in lines])
        elif label:
            _add_field(block, label, value)
    _drop_unset_armour(block.fields)
    return block


def _add_field(block: Block, label: Field, value: Any) -> None:
    if isinstance(value, dict) and label == "hp":
        block.add("hd", _words(value.get("hd")))
        value = value.get("formula") or value
    elif isinstance(value, dict) and label == "number":
        low, high, below, wild = (_words(value.get(key)) or 0 for key in ("min", "max", "d", "w"))
        value = f"{low}-{high}" if high else f"{below} ({wild})"
    elif isinstance(value, dict) and label == "move":
        speeds = {way: _words(speed) for way, speed in value.items() if way != "units"}
        value = [
            speed if way in ("value", "base") else f"{way} {speed}"
            for way, speed in speeds.items()
            if speed.strip("0")
        ]
    block.add(narrowed(label, words := _words(value)), words)


def _drop_unset_armour(fields: dict[Field, str]) -> None:
    """Foundry keeps both armour classes, even if only one of them, or neither, was filled in."""
    pair = fields.get("ac"), fields.get("aac")
    if pair == ("0", "0") and fields.get("thac0", "19") in ("0", "19"):  # as on a new sheet
        del fields["ac"], fields["aac"]
    elif pair[0] and (pair[1] == "0" or (pair[1] == "10" and pair[0] not in ("0", "9"))):
        del fields["aac"]
        fields.setdefault("thac0", "yes")  # so that the other is known to descend


def _add_abilities(block: Block, value: Any, attacks: bool) -> None:
    routines: dict[str, list[str]] = {}  # Foundry gives attacks made together the same colour
    for ability in value if isinstance(value, list) else [value]:
        if not isinstance(ability, dict):
            block.add("attacks" if attacks else "special", _words(ability))
            continue
        flat = _flattened(ability)
        name = _words(flat.get("name"))
        about = next(
            filter(None, (_words(flat.get(k)) for k in ("desc", "description", "entries", "text"))),
            "",
        )
        damage = flat.get("damage")
        if isinstance(damage, str) and damage:
            count = (
                _words(flat["counter"].get("max")) if isinstance(flat.get("counter"), dict) else ""
            )
            blow = f"{count.lstrip('0') or 1} {name} ({_words(damage)})".removesuffix(" (0)")
            routines.setdefault(_words(flat.get("pattern")), []).append(blow)
        if flat.get("type") in _GEAR and not HINT_OF_RULE.search(about):
            continue
        repeated = len(about) > _SHORT and any(about in trait for trait in block.traits[-50:])
        if not repeated and (not damage or about.removesuffix(" or by weapon") not in ("", damage)):
            block.add("special", f"{name}: {about}" if name and about else name or about)
    block.add("attacks", " or ".join(map(", ".join, routines.values())))


def _words(value: Any, depth: int = 0) -> str:
    if depth > MAX_NESTING or value is None or isinstance(value, bool):
        return ""
    if isinstance(value, dict):
        return next(filter(None, (_words(value.get(key), depth + 1) for key in _VALUE_KEYS)), "")
    if isinstance(value, list):
        return ", ".join(filter(None, (_words(part, depth + 1) for part in value)))
    return plain(tidied(str(value)))
