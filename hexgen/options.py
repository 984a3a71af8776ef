"""Reading the values that users type. Letter case never matters."""

import os
import re
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import TypeAlias, TypedDict, TypeVar

from hexgen.errors import HexgenError, suggest
from hexgen.limits import MAX_FLOORS, MAX_ROOMS, MAX_SIDE, MIN_ROOMS, MIN_SIDE

Packs: TypeAlias = Iterable[str | PathLike[str]]
S = TypeVar("S", bound=str)

_SPELLINGS = {"color": "colour", "b/x": "bx", "markdown": "md", "player_map": "player-map"}


class OutputOptions(TypedDict, total=False):
    """How a world is to be written out. What is not given stays as its folder remembers it."""

    formats: str | Sequence[str] | None
    rules: str | None
    style: str | None
    scale: int | None
    paper: str | None


def user_path(path: str | PathLike[str]) -> Path:
    """A shell leaves the ~ in `--out=~/camp`, and Windows leaves every one."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own fails on an unknown user)


def one_of(option: str, value: str, choices: Iterable[S], offered: str = "") -> S:
    """`offered` describes the choices, if their bare names would mislead."""
    known = {str(choice): choice for choice in choices}
    word = value.strip().casefold()
    word = word if word in known else _SPELLINGS.get(word, word)
    if word not in known:
        hint = suggest(word, known)
        listed = offered or ", ".join(known) or "nothing, in these tables"
        raise HexgenError(f"`{option}` cannot be '{value}'.{hint}\nChoose from: {listed}.", option)
    return known[word]


def in_range(option: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise HexgenError(f"`{option}` must be from {least} to {most}, not {value}.", option)
    return value


def check_dungeon_size(rooms: int, floors: int) -> None:
    in_range("rooms", rooms, MIN_ROOMS, MAX_ROOMS)
    in_range("floors", floors, 1, MAX_FLOORS)
    if floors > rooms:
        raise HexgenError(f"{floors} floors need at least {floors} rooms, not {rooms}.")


def map_size(size: str | tuple[int, int]) -> tuple[int, int]:
    if isinstance(size, str):
        found = re.fullmatch(r"\s*([0-9]{1,9})\s*[x×*,]\s*([0-9]{1,9})\s*", size.casefold())
        if not found:
            raise HexgenError(f"`size` is columns x rows, such as 20x15, not '{size}'.", "size")
        size = int(found[1]), int(found[2])
    columns, rows = size
    if not MIN_SIDE <= min(size) <= max(size) <= MAX_SIDE:
        limits = f"{MIN_SIDE}x{MIN_SIDE} to {MAX_SIDE}x{MAX_SIDE}"
        raise HexgenError(f"`size` must be from {limits}, not {columns}x{rows}.", "size")
    return columns, rows


def pack_paths(tables: Packs) -> list[Path]:
    return list(map(user_path, [tables] if isinstance(tables, str | PathLike) else tables))
