"""The options that several commands share. The library checks their values."""

from pathlib import Path
from typing import Annotated, Any

import typer

from hexgen.rules.titles import OFFERED


def option(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help, show_default=False)


def argument(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help, show_default=False)


Folder = Annotated[Path, argument("DIR", "The folder of a saved world.")]
Seed = Annotated[str | None, option("TEXT", "Any words or number. By default, three new words.")]
Climate = Annotated[str, option("NAME", "temperate (the default), cold, arid or tropical.")]
Level = Annotated[int, option("N", "The party's level, from 1 (the default) to 10.")]
Tone = Annotated[str | None, option("NAME", "mixed (the default), grim, wondrous or wry.")]
Tables = Annotated[list[Path] | None, option("DIR", "A table pack of your own. May be repeated.")]
Terrain = Annotated[Path | None, option("FILE", "A Text Mapper map or spreadsheet, to key.")]

Out = Annotated[Path | None, option("DIR", "The folder to write. By default, maps/<its name>.")]
Formats = Annotated[
    str | None,
    option(
        "LIST",
        "By default map,player-map,md,html. Also towns, pdf, obsidian, handout, vtt, foundry,"
        " textmapper, all, and json for the world file alone.",
    ),
]
Rules = Annotated[str | None, option("NAME", f"{OFFERED}. The first is the default.")]
Style = Annotated[str | None, option("NAME", "colour (the default), or ink for a home printer.")]
Scale = Annotated[int | None, option("PIXELS", "The size of a hex, or of a lone dungeon's square.")]
Paper = Annotated[str | None, option("NAME", "a4 (the default) or letter, for the PDF.")]
Force = Annotated[bool, typer.Option("--force", help="Move aside a world that is in the folder.")]
