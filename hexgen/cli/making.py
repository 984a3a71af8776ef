"""The commands that write a world's folder."""

from pathlib import Path
from typing import Annotated

import hexgen
from hexgen.cli import options as o
from hexgen.cli.report import report
from hexgen.cli.watching import progress_bar
from hexgen.options import OutputOptions, map_size


def sandbox(
    seed: o.Seed = None,
    size: Annotated[str, o.option("COLSxROWS", "From 4x4 to 150x150. By default 20x15.")] = "20x15",
    land: Annotated[str, o.option("NAME", "coast (the default), inland or island.")] = "coast",
    climate: o.Climate = "temperate",
    level: o.Level = 1,
    tone: o.Tone = None,
    mostly: Annotated[str, o.option("LIST", "The main terrains, such as marsh,forest.")] = "",
    people: Annotated[str, o.option("NAME", "few, some (the default) or many.")] = "some",
    premise: Annotated[
        str | None, o.option("NAME", "What the world is about, or none. See: tables list premises.")
    ] = None,
    dungeons: Annotated[int | None, o.option("N", "By default, about six on 20x15.")] = None,
    deep: Annotated[
        int | None, o.option("ROOMS", "Add a deep dungeon near home, of 40 to 500 rooms.")
    ] = None,
    terrain: o.Terrain = None,
    tables: o.Tables = None,
    out: o.Out = None,
    formats: o.Formats = None,
    rules: o.Rules = None,
    style: o.Style = None,
    scale: o.Scale = None,
    paper: o.Paper = None,
    force: o.Force = False,
) -> None:
    """Make a hex map with its key and dungeons."""
    output = _output(formats, rules, style, scale, paper)
    if scale and not terrain:
        _check_picture(size, scale)
    with progress_bar():
        world = hexgen.sandbox(
            seed, size=size, land=land, climate=climate, level=level, dungeons=dungeons,
            tone=tone or "mixed", mostly=mostly, people=people,
            premise=premise, deep=deep, terrain=terrain, tables=tables or (),
        )  # fmt: skip
        saved = hexgen.save(world, out, force=force, tables=tables or (), **output)
    report(saved)


def dungeon(
    seed: o.Seed = None,
    rooms: Annotated[int, o.option("N", "In all, from 3 to 500. By default 15.")] = 15,
    floors: Annotated[int, o.option("N", "From 1 (the default) to 10.")] = 1,
    level: Annotated[int | None, o.option("N", "The party's level, from 1 to 10.")] = None,
    theme: Annotated[str | None, o.option("NAME", "Such as tomb, temple, mine or cave.")] = None,
    tenants: Annotated[str | None, o.option("MONSTER", "Who lives there, such as goblin.")] = None,
    idea: Annotated[
        str | None, o.option("NAME", "What it is about, or none. See: tables list ideas.")
    ] = None,
    tone: o.Tone = None,
    tables: o.Tables = None,
    into: Annotated[Path | None, o.option("DIR", "Add it to this sandbox, at --hex.")] = None,
    hex: Annotated[str | None, o.option("0507", "The land hex for --into.")] = None,
    out: o.Out = None,
    formats: o.Formats = None,
    rules: o.Rules = None,
    style: o.Style = None,
    scale: o.Scale = None,
    paper: o.Paper = None,
    force: o.Force = False,
) -> None:
    """Make a dungeon for tonight, alone or in a sandbox."""
    output = _output(formats, rules, style, scale, paper)
    if bool(into) != bool(hex) or (into and out):
        raise hexgen.HexgenError("--into DIR and --hex 0507 go together, and without --out.")
    with progress_bar():
        if into and hex:
            saved = hexgen.add_dungeon(
                into, hex, seed, rooms=rooms, floors=floors, level=level, theme=theme,
                tenants=tenants, idea=idea, tone=tone, tables=tables or (), **output,
            )  # fmt: skip
        else:
            world = hexgen.dungeon(
                seed, rooms=rooms, floors=floors, level=1 if level is None else level,
                theme=theme, tenants=tenants, idea=idea, tone=tone or "mixed", tables=tables or (),
            )  # fmt: skip
            saved = hexgen.save(world, out, force=force, tables=tables or (), **output)
    report(saved)


def town(
    seed: o.Seed = None,
    kind: Annotated[str, o.option("NAME", "hamlet, village, town (the default) or city.")] = "town",
    climate: o.Climate = "temperate",
    level: o.Level = 1,
    tone: o.Tone = None,
    tables: o.Tables = None,
    out: o.Out = None,
    formats: o.Formats = None,
    rules: o.Rules = None,
    style: o.Style = None,
    scale: o.Scale = None,
    paper: o.Paper = None,
    force: o.Force = False,
) -> None:
    """Make one settlement, with its map and key."""
    output = _output(formats, rules, style, scale, paper)
    with progress_bar():
        world = hexgen.town(
            seed, kind=kind, climate=climate, level=level, tone=tone or "mixed", tables=tables or ()
        )
        saved = hexgen.save(world, out, force=force, tables=tables or (), **output)
    report(saved)


def reproduce(
    file: Annotated[Path, o.argument("FILE", "A referee's map, or a world.json.")],
    tables: o.Tables = None,
    terrain: o.Terrain = None,
    out: o.Out = None,
    formats: o.Formats = None,
    rules: o.Rules = None,
    style: o.Style = None,
    scale: o.Scale = None,
    paper: o.Paper = None,
    force: o.Force = False,
) -> None:
    """Make a world again, as it was first made."""
    output = _output(formats, rules, style, scale, paper)
    with progress_bar():
        world = hexgen.reproduce(file, tables=tables or (), terrain=terrain)
        saved = hexgen.save(world, out, force=force, tables=tables or (), **output)
    report(saved)


def render(
    folder: o.Folder,
    out: Annotated[Path | None, o.option("DIR", "Write a copy here instead.")] = None,
    formats: o.Formats = None,
    rules: o.Rules = None,
    style: o.Style = None,
    scale: o.Scale = None,
    paper: o.Paper = None,
    force: o.Force = False,
) -> None:
    """Write a saved world's maps and guides again."""
    output = _output(formats, rules, style, scale, paper)
    with progress_bar():
        saved = hexgen.render(folder, out, force=force, **output)
    report(saved)


def _check_picture(size: str, scale: int) -> None:
    """A map that would be past the limit is refused before the world is made."""
    from hexgen.draw.hexmap.sheet import choose_scale
    from hexgen.world.grid import Grid

    choose_scale(Grid(*map_size(size)), scale)


def _output(
    formats: str | None, rules: str | None, style: str | None, scale: int | None, paper: str | None
) -> OutputOptions:
    """Checked before any work is done."""
    from hexgen.store.output import Output, choose

    options = OutputOptions(formats=formats, rules=rules, style=style, scale=scale, paper=paper)
    choose(options, Output())
    return options
