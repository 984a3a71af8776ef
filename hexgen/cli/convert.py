"""`hexgen convert`: other games' stat blocks as NSX monsters."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from hexgen.limits import MAX_INPUT_BYTES


def convert(
    path: Annotated[
        str, typer.Argument(metavar="PATH", help="A file, a folder, or - for standard input.")
    ],
    system: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="How to read armour class: bx, adnd, ascending, whitehack, nsx, or a game's name.",
        ),
    ] = None,
    as_written: Annotated[
        bool, typer.Option("--as-written", help="Add 1 to descending AC, as the NSX text says.")
    ] = False,
    json: Annotated[bool, typer.Option("--json", help="Print JSON, not stat blocks.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="PACK", help="Write a table pack to this folder.")
    ] = None,
) -> None:
    """Convert other games' stat blocks to NSX."""
    from hexgen.convert import printing, reading

    if path == "-":
        typed = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
        bestiary = reading.read_stat_blocks(typed, system, as_written)
    else:
        bestiary = reading.read_bestiary(path, system, as_written)
    monsters, failures = reading.required(bestiary).monsters, bestiary.failures
    notes = [bestiary.armour, *bestiary.remarks, *failures]
    notes.append(
        f"Converted {len(monsters)}" + (f"; {len(failures)} not read." if failures else ".")
    )
    if out:
        from hexgen.convert.pack import write_pack

        written = write_pack(monsters, out)
        notes.append(f'Wrote {written}. Use it with: hexgen sandbox --tables "{out}"')
    typer.echo(printing.as_json(monsters) if json else printing.as_text(monsters))
    typer.echo("\n".join(notes), err=True)
