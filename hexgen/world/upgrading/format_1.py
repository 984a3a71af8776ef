"""From format 1 to format 2. It uses none of today's structs, so that they are free to change."""

from collections.abc import Iterator
from copy import copy
from typing import Any, TypeAlias

from hexgen.world.upgrading.defaults_1 import DEFAULTS, PARTS

Data: TypeAlias = dict[str, Any]


def to_format_2(world: Data) -> None:
    """With every default spelt out first, the steps that follow can rely on each field."""
    for shape, part in list(parts_of("World", world)):
        part |= {name: copy(value) for name, value in DEFAULTS[shape].items() if name not in part}
    _remember_requests(world)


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
