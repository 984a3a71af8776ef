"""Writing converted monsters as a table pack."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from hexgen.chance.stream import Stream
from hexgen.content.slots import literal
from hexgen.convert import kinds
from hexgen.convert.reading import Converted
from hexgen.errors import HexgenError
from hexgen.limits import MAX_INPUT_BYTES
from hexgen.world.text import capitalised, plural_of

_FILE = "monsters.yaml"
_HEADER = """\
# Monsters converted by hexgen. Use them with: hexgen sandbox --tables THIS-FOLDER
#
# The figures, look and special come from your source, as do the numbers, morale and habitat where
# it gave them. The rest was chosen to suit each kind of creature: change whatever does not fit.
# `weight` is how likely each is beside a built-in monster, and it replaces any of the same name.
# Check your edits with: hexgen tables check THIS-FOLDER
"""
_SHARE = 400  # the pack's total weight, enough for even one monster to be met among the built-in
_HEAVIEST = 150
_ASIDE = re.compile(r"([^()]{1,80}?)(?: \(([^()]{1,60})\)|, (\d[\w ]{1,20}))")
_KEPT = ("move", "saves", "alignment", "xp")
_LOOK = 300  # characters of a description that the guide shows


def write_pack(monsters: Sequence[Converted], folder: Path) -> Path:
    """The file written. One that is there already is left alone, since it may hold edits."""
    text, path = pack_text(monsters).encode(), folder / _FILE
    if len(text) > MAX_INPUT_BYTES:
        raise HexgenError(
            f"The pack would be over {MAX_INPUT_BYTES // 10**6} MB. Convert fewer at once."
        )
    if path.is_file() and path.read_bytes() == text:
        return path
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _create(path, text)
    except FileExistsError as error:
        raise HexgenError(
            f"'{error.filename}' is already there. Give --out a new folder."
        ) from None
    except OSError as error:
        raise HexgenError(f"Could not write '{path}': {error.strerror}.") from None
    return path


def _create(path: Path, text: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(text)
    except BaseException:
        path.unlink()  # half a pack would look like a whole one
        raise


def pack_text(monsters: Sequence[Converted]) -> str:
    weight = max(2, min(_HEAVIEST, _SHARE // len(monsters)))
    parts = [_HEADER, "monsters:"]
    first_hd: dict[str, int] = {}
    for monster in monsters:
        look, rest = _look(monster.description)
        name = _common_name(monster.name)
        if first_hd.setdefault(name, monster.hd) != monster.hd:
            name += f" ({monster.hd} HD)"
        entry = _entry(monster, name, weight, look)
        dumped = yaml.dump(
            [entry], Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=100
        )
        comments = "".join(f"  # {line}\n" for line in rest.splitlines())
        parts.append(dumped + re.sub(r"[\x7f-\x9f\ufffe\uffff]", "", comments))
    return "\n".join(parts)


def _entry(monster: Converted, name: str, weight: int, look: str) -> dict[str, Any]:
    kind = kinds.kind_of(monster, name)
    where, stream = kinds.habitats_of(monster, kind), Stream("convert", name)
    afloat = where == ["water"]  # only a fish's habits can be kept up out of sight of land
    stock = kinds.stock_for("fish" if afloat else kind)
    number = monster.number or ("1" if monster.hd > 5 else "1d3" if monster.hd > 2 else "1d6")
    worded = re.search(r"[^\W\d]{3}", monster.attacks)  # bare figures are in the stat line already
    attacks = f"Attacks: {monster.attacks.rstrip('.')}." if worded else ""
    entry = {
        "name": name,
        "plural": plural_of(name),
        "kind": kind,
        "tags": kinds.tags_of(monster, kind),
        "weight": weight,
        "hd": monster.dice or monster.hd,
        "dv": monster.dv,
        "morale": monster.morale,
        "attacks": monster.blows,
        "damage": monster.damage,
        **{field: _figure(getattr(monster, field)) for field in _KEPT},
        "number": number,
        "lair": monster.lair or number,
        "where": where,
        "look": literal(look),
        "special": literal(f"{attacks} {capitalised(monster.special)}".strip()),
        "want": stream.pick(stock.want),
        "doing": stream.shuffled(stock.doing),
        "clues": stream.shuffled(stock.clues),
        "fresh-clues": stream.shuffled(stock.fresh_clues),
        "sounds": stream.shuffled(stock.sounds),
        "alarm": stream.pick(stock.alarm),
        "den": {
            "name": f"the {literal(name.partition(' (')[0].title())} {stream.pick(stock.den)}",
            "where": ["water" if afloat or kind == "fish" else "land"],
            "seen": stream.pick(stock.seen),
            "truth": stream.pick(stock.truth),
            "says": stream.pick(stock.says),
            "signs": list(stock.signs),
        },
    }
    return {field: value for field, value in entry.items() if value or value == 0}


def _figure(words: str) -> str:
    """On one line, and with nothing that could be taken for a slot."""
    return " ".join(re.sub("[<>]", " ", words).split()).rstrip(".,;")


def _look(description: str) -> tuple[str, str]:
    """The opening sentences, and the rest."""
    first = description.partition("\n")[0]
    ends = [found.end() for found in re.finditer(r"[.!?](?= )", first)] + [len(first)]
    cut = max((end for end in ends if end <= _LOOK), default=ends[0])
    return first[:cut], description[cut:].strip()


def _common_name(name: str) -> str:
    """As it stands in a sentence: "Bear, Black" is "black bear". A title is left as it is."""
    if aside := _ASIDE.fullmatch(name):  # Hydra, 5 Heads
        words = (aside[2] or aside[3]).split()
        note = " ".join(word if word.endswith("HD") else word.lower() for word in words)
        return f"{_common_name(aside[1])} ({note})"
    if re.search(r"(?i)\bthe |[^\w ,()-]|[\d_]", name):
        return name
    if re.fullmatch(r"[\w -]+(?:, [\w-]+(?: [\w-]+){0,2})+", name):
        name = " ".join(reversed(name.split(", ")))
    ordinary = name.isupper() or not re.search(r"\w[A-Z]", name)
    return name.lower() if ordinary else name
