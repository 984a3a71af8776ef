"""The choices that decide how a world is written out. None of them changes the world."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from hexgen.options import OutputOptions, in_range, one_of
from hexgen.rules.titles import OFFERED, TITLES

FORMATS = (
    "map", "player-map", "towns", "md", "html", "pdf", "obsidian", "handout", "vtt",
    "foundry", "textmapper", "json"
)  # fmt: skip
DEFAULT_FORMATS = ("map", "player-map", "md", "html")
MIN_SCALE, MAX_SCALE = 20, 400

_Style: TypeAlias = Literal["colour", "ink"]
_Paper: TypeAlias = Literal["a4", "letter"]


class Output(Struct, frozen=True, kw_only=True):
    formats: tuple[str, ...] = ()
    rules: str = "nsx"
    style: _Style = "colour"
    scale: int | None = None
    paper: _Paper = "a4"


def choose(options: OutputOptions, before: Output) -> Output:
    """Formats add to those that the folder has, so that no file in it goes out of date."""
    for unknown in options.keys() - OutputOptions.__annotations__.keys():
        raise TypeError(f"'{unknown}' is not an output option")
    formats, scale = options.get("formats") or (), options.get("scale")
    asked = formats.replace(",", " ").split() if isinstance(formats, str) else formats
    words = [one_of("formats", word, (*FORMATS, "all")) for word in asked]
    wanted = {*before.formats, *(FORMATS if "all" in words else words)} or DEFAULT_FORMATS
    return Output(
        formats=tuple(name for name in FORMATS if name in wanted),
        rules=one_of("rules", options.get("rules") or before.rules, TITLES, OFFERED),
        style=one_of("style", options.get("style") or before.style, get_args(_Style)),
        scale=before.scale if scale is None else in_range("scale", scale, MIN_SCALE, MAX_SCALE),
        paper=one_of("paper", options.get("paper") or before.paper, get_args(_Paper)),
    )
