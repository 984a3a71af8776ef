"""Saving a world with its maps and guides, and opening it again."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Unpack

from hexgen.errors import HexgenError
from hexgen.options import OutputOptions
from hexgen.store.folder import Folder, open_folder
from hexgen.store.output import Output, choose
from hexgen.store.worlds import (
    PACKS,
    PLAY_FILE,
    Saved,
    default_folder,
    holds_other,
    kept,
    read_world,
    save_world,
)
from hexgen.world.files import WORLD_FILE
from hexgen.world.model import World


def load(folder: str | PathLike[str]) -> World:
    """The world saved in a folder."""
    return read_world(Path(folder))


def save(
    world: World,
    out: str | PathLike[str] | None = None,
    *,
    force: bool = False,
    tables: Iterable[str | PathLike[str]] = (),
    **options: Unpack[OutputOptions],
) -> Saved:
    """Write a world to `out`, or to maps/<its name>.

    Give the `tables` that made it, and the folder keeps a copy of them for later rerolls.
    """
    copies: dict[str, bytes] = {}
    if tables:
        from hexgen.api.tables import pack_paths
        from hexgen.content.packs import pack_files

        for number, pack in enumerate(pack_paths(tables), 1):
            copies |= {f"{PACKS}/{number}/{n}": p.read_bytes() for n, p in pack_files(pack).items()}
    return _save_new(world, Path(out) if out else default_folder(world), options, force, copies)


def render(
    folder: str | PathLike[str],
    out: str | PathLike[str] | None = None,
    *,
    force: bool = False,
    **options: Unpack[OutputOptions],
) -> Saved:
    """Write the maps and guides of a saved world again, beside it or to `out`."""
    source = Path(folder)
    home = source.parent if source.is_file() else source
    if out and Path(out).resolve() != home.resolve():
        copies = {name: (home / name).read_bytes() for name in Folder(home).own_files(PACKS)}
        return _save_new(read_world(source), Path(out), options, force, copies)
    with open_folder(source) as opened:
        output = choose(options, opened.ledger.output)
        return resave(opened, read_world(source), output, data=opened.read(WORLD_FILE))


def resave(
    folder: Folder,
    world: World,
    output: Output,
    data: bytes | None = None,
    own: Mapping[str, bytes] | None = None,
) -> Saved:
    """Save a folder's own world again. If it has been played in, the explored maps follow."""
    saved = save_world(folder, world, output, data=data, own=own)
    if folder.at(PLAY_FILE).exists():
        from hexgen.play.exploring.session import refresh

        folder.set_aside.clear()
        try:
            refresh(folder, world)
        except HexgenError as error:
            saved.remarks.append(f"The explored maps are out of date: {error}")
        saved.remarks += kept(folder)
    return saved


def _save_new(
    world: World, out: Path, options: OutputOptions, force: bool, own: dict[str, bytes]
) -> Saved:
    choose(options, Output())  # a mistake is refused before the folder is made
    with open_folder(out, create=True) as folder:
        replacing = holds_other(folder, world, force)
        output = choose(options, Output() if replacing else folder.ledger.output)
        return save_world(folder, world, output, own=own, replacing=replacing)
