"""The commands for table packs."""

from pathlib import Path
from typing import Annotated

import typer

import hexgen
from hexgen.cli import options as o

app = typer.Typer(help="Make, check and try out table packs.", rich_markup_mode=None)


@app.command()
def new(
    folder: Annotated[Path, o.argument("DIR", "The folder to make.")] = Path("my-tables"),
) -> None:
    """Write a commented starter pack."""
    from hexgen.api.tables import new_pack

    print(f"Wrote {new_pack(folder)}. Change it, then: hexgen sandbox --tables {folder}")


@app.command()
def check(
    packs: Annotated[list[Path] | None, o.argument("[DIR]...", "The packs to check.")] = None,
    tables: o.Tables = None,
) -> None:
    """Show what was read from a pack, and name each mistake, with its file and line."""
    preview = hexgen.preview_tables([*(tables or ()), *(packs or ())])
    for table in preview.tables:
        print(f"{table.name}: {table.entries} {'entry' if table.entries == 1 else 'entries'}")
        for entry in table.first:
            print(f"  {entry}")
    for remark in preview.remarks:
        print(remark)
    if preview.mistakes:
        raise hexgen.HexgenError("\n".join(preview.mistakes))
    print("No mistakes.")


@app.command("list")
def list_(
    table: Annotated[str | None, o.argument("[TABLE]", "A table, to list its entries.")] = None,
    tables: o.Tables = None,
) -> None:
    """List the tables, or the entries of one."""
    from hexgen.content.dungeon_entries import Idea
    from hexgen.content.entries import Entry
    from hexgen.content.premise_entries import PremiseEntry
    from hexgen.content.typed import keyword
    from hexgen.content.using import usable

    if table and keyword(table) not in usable(tables or ()).entries and Path(table).exists():
        tables, table = [*(tables or ()), Path(table)], None
    loaded = usable(tables or ())
    if table:
        for entry in loaded.all(keyword(table), Entry):
            name = getattr(entry, "name", "") or getattr(entry, "text", "") or entry.id
            print(f"{name:<31} {entry.summary}" if isinstance(entry, PremiseEntry | Idea) else name)
    else:
        for name, entries in sorted(loaded.entries.items()):
            print(f"{name:<24}{len(entries):>6}")


@app.command()
def roll(
    table: Annotated[str, o.argument("TABLE", "Such as landmarks or inns.")],
    times: Annotated[int, o.option("N", "How many entries. By default, one.")] = 1,
    seed: o.Seed = None,
    tables: o.Tables = None,
) -> None:
    """Roll on a table, and show the entry filled in."""
    rolled = hexgen.roll_table(table, times, seed=seed, tables=tables or ())
    print(("\n\n" if any("\n" in entry for entry in rolled) else "\n").join(rolled))
