"""From format 1 to format 2. It uses none of today's structs, so that they are free to change."""

from collections.abc import Iterator
from copy import copy
from typing import Any, TypeAlias

from hexgen.world.upgrading.defaults_1 import DEFAULTS, PARTS

Data: TypeAlias = dict[str, Any]

_LINE_KINDS = {
    "Site": {
        "": "truth",
        "Secret": "secret",
        "Sign of": "sign",
        "Seat of": "seat",
        "Hoard": "hoard",
    },
    "Settlement": {"Trouble": "trouble", "Faction": "faction"},
}


def to_format_2(world: Data) -> None:
    """With every default spelt out first, the steps that follow can rely on each field."""
    for shape, part in list(parts_of("World", world)):
        part |= {name: copy(value) for name, value in DEFAULTS[shape].items() if name not in part}
    _remember_requests(world)
    world["recipe"]["tone"] = "wry"
    world["padded_ids"] = max(world["columns"], world["rows"]) > 99
    _sort_lines(world)
    _keep_names(world)
    for thread in world["threads"]:  # what is seen may now always be read aloud
        thread["summary"] = thread.pop("seen")


def parts_of(shape: str, part: Data) -> Iterator[tuple[str, Data]]:
    """A part of a format 1 world and all that it holds, each with the name of its shape."""
    yield shape, part
    for name, inner in PARTS.get(shape, {}).items():
        held = part.get(name) or []
        for each in held if isinstance(held, list) else [held]:
            yield from parts_of(inner, each)


def _remember_requests(world: Data) -> None:
    """A dungeon now keeps the theme and tenants that were asked for it."""
    asked = {name: world["recipe"][name] for name in ("theme", "tenants")}
    if any(asked.values()):
        world["dungeons"][0]["request"] = asked


def _sort_lines(world: Data) -> None:
    """A line's kind was told by its label. A dungeon's lead has none, and is no site's truth."""
    for shape, part in parts_of("World", world):
        for line in part["lines"] if shape in _LINE_KINDS else ():
            if line["label"] or not line["of"]:
                line["kind"] = _LINE_KINDS[shape].get(line["label"], "")


def _keep_names(world: Data) -> None:
    """Nothing says which names were the referee's, so wherever some may be, rerolls keep all."""
    if world["edits"] or world["recipe"]["terrain"]:
        for part in (*world["settlements"], *world["regions"], *world["factions"]):
            part["name_given"] = True
