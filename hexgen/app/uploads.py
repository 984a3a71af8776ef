"""The referee's own monsters, tables and maps, kept on the shelf for new worlds to use."""

import shutil
from collections import Counter
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

import hexgen
from hexgen.app.remarks import for_page, remarks_kept
from hexgen.app.shelf import Shelf
from hexgen.errors import HexgenError
from hexgen.world.index import slug

Kind: TypeAlias = Literal["monsters", "tables", "maps"]

_OWN = "my-files"
_MOST_LISTED = 300


class Understood(Struct):
    """What was read from a file: `parts` are headings, each with its lines. It has no `id` if the
    referee has yet to say which table it is for."""

    id: str
    summary: str
    parts: list[tuple[str, list[str]]]
    doubts: list[str]


def own_files(shelf: Shelf) -> dict[str, Path]:
    """By id, such as `tables/my-rumours`: a pack's folder, or a map's file."""
    found = {}
    for kind in get_args(Kind):
        for folder in sorted((shelf.root / _OWN / kind).glob("*/")):
            paths = [*folder.iterdir()]
            if paths and all(path.resolve().is_relative_to(shelf.root) for path in paths):
                found[f"{kind}/{folder.name}"] = paths[0] if kind == "maps" else folder
    return found


def take_in(shelf: Shelf, kind: Kind, name: str, data: bytes, table: str = "") -> Understood:
    """A file that cannot be used is not kept. A list adds to `table`, whatever its name."""
    given = Path(name.replace("\\", "/"))
    stem = slug(given.stem) or kind
    folder = shelf.new_folder(stem, f"{_OWN}/{kind}")
    path = folder / f"{slug(table) or stem}.{slug(given.suffix) or 'txt'}"
    try:
        path.write_bytes(data)
        summary, parts, doubts = _READERS[kind](path)
    except BaseException as error:
        shutil.rmtree(folder, ignore_errors=True)
        if isinstance(error, _UnplacedError):
            return Understood("", "What is it a list of?", [], [])
        if isinstance(error, HexgenError):
            raise HexgenError(for_page(error, folder)) from None
        raise
    doubts = [for_page(doubt, folder) for doubt in doubts if doubt]
    return Understood(f"{kind}/{folder.name}", summary, parts[:_MOST_LISTED], doubts[:_MOST_LISTED])


_Reading: TypeAlias = tuple[str, list[tuple[str, list[str]]], list[str]]


class _UnplacedError(Exception):
    """A list whose file is not named after any table."""


def _monsters(path: Path) -> _Reading:
    from hexgen.convert.pack import write_pack
    from hexgen.convert.printing import as_text
    from hexgen.convert.reading import read_bestiary, required

    bestiary = required(read_bestiary(path))
    path.unlink()
    write_pack(bestiary.monsters, path.parent)
    blocks = (as_text([monster]).splitlines() for monster in bestiary.monsters)
    summary = f"Monsters read: {len(bestiary.monsters)}. {bestiary.armour}"
    return (
        summary,
        [(name, rest) for name, *rest in blocks],
        [*bestiary.failures, *bestiary.remarks],
    )


def _tables(path: Path) -> _Reading:
    from hexgen.content.tables import built_in
    from hexgen.content.using import usable

    with remarks_kept():  # the preview has them too
        usable([path.parent])
        preview = hexgen.preview_tables([path.parent])
    if not preview.tables:
        raise HexgenError(
            "\n".join(["No table was found in it.", *preview.mistakes, *preview.remarks])
        )
    if len(preview.tables) == 1 and preview.tables[0].name not in built_in().entries:
        raise _UnplacedError
    parts = [(f"{table.name} ({table.entries})", table.first) for table in preview.tables]
    summary = f"Entries read: {sum(table.entries for table in preview.tables)}."
    return summary, parts, [*preview.mistakes, *preview.remarks]


def _map(path: Path) -> _Reading:
    with remarks_kept() as remarks:
        world = hexgen.sandbox(0, terrain=path, dungeons=0, premise="none")
    names = {terrain.id: terrain.name for terrain in world.terrains}
    counts = Counter(names[place.terrain] for place in world.hexes).most_common()
    parts = [
        ("Terrain", [f"{name}: {count}" for name, count in counts]),
        ("Settlements", [f"{town.hex}, a {town.size}" for town in world.settlements]),
    ]
    columns, rows = world.grid
    return f"A map of {columns} by {rows} hexes.", parts, remarks


_READERS = {"monsters": _monsters, "tables": _tables, "maps": _map}
