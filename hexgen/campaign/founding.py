"""Giving a new world a folder, without losing any that is there."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from hexgen.campaign import migration
from hexgen.campaign.archive import PACKS, TOWNS, WORLDS, Archive
from hexgen.campaign.exporting import Export, Saved
from hexgen.campaign.history import Chosen
from hexgen.campaign.playing import Playthrough
from hexgen.errors import HexgenError
from hexgen.options import OutputOptions
from hexgen.store.folder import LEDGER, SCRATCH, STEPS, Folder, open_folder
from hexgen.store.output import Output, choose
from hexgen.world.files import WORLD_FILE
from hexgen.world.index import slug
from hexgen.world.model import World
from hexgen.world.saving import decode_recipe


def found(
    world: World,
    path: Path,
    options: OutputOptions,
    force: bool,
    packs: Mapping[str, bytes],
    first: bytes | None = None,
) -> Saved:
    """`first` is the world as first made, if this one has been edited since."""
    choose(options, Output())  # a mistake is refused before the folder is made
    with open_folder(path, create=True) as folder:
        archive, replacing = _archive_for(folder, world, force, first)
        archive.keep_packs(packs)
        archive.keep_town_plans(world.town_plans)
        if (output := choose(options, archive.history.output)) != archive.history.output:
            archive.history.add(Chosen(output))
        export = Export(archive, Playthrough(archive))
        return export.write(True, _moved_aside(folder) if replacing else None)


def default_folder(world: World) -> Path:
    """maps/<name>, numbered if another world has the same name."""
    stem = slug(world.name) or "world"
    paths = (Path("maps") / (f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(path for path in paths if not path.exists() or _made_from(path, world))


def _made_from(path: Path, world: World) -> bool:
    try:
        return decode_recipe((path / WORLD_FILE).read_bytes(), "") == world.recipe
    except FileNotFoundError:
        return not (path / STEPS).exists()
    except (HexgenError, OSError):
        return False


def _archive_for(
    folder: Folder, world: World, force: bool, first: bytes | None
) -> tuple[Archive, bool]:
    """The folder's own if it holds this very world, unplayed, and whether another must make way."""
    data, ours = folder.read(WORLD_FILE), folder.at(STEPS).exists()
    if data is None and not ours:
        return Archive.new(folder, world, first), False
    if not (ours or migration.old_files(folder) or b'"recipe"' in (data or b"")):
        raise HexgenError(
            f"hexgen did not write {folder.at(WORLD_FILE)}. Choose another `out`.", "out"
        )
    try:
        held = Archive.read(folder)
        if held.world == world and not (held.history.play() or held.broken):
            return held, False
    except HexgenError:
        pass  # a damaged world is kept like any other
    if not force:
        same = _made_from(folder.path, world)
        what = "this world with edits or a journal" if same else "a different world"
        raise HexgenError(
            f"{folder.path} holds {what}.\n"
            "Choose another folder with `out`, or add `force` to move the old one aside.",
            "out",
            "force",
        )
    return Archive.new(folder, world, first), True


@contextmanager
def _moved_aside(folder: Folder) -> Iterator[list[str]]:
    """The old world is copied whole into a folder that opens as it did, and only then cleared."""
    made = [name for name in folder.ledger.files if name != WORLD_FILE]
    stored = [name for within in (WORLDS, PACKS, TOWNS) for name in folder.names(within)]
    kept = [STEPS, *stored, *migration.old_files(folder)]
    copy = folder.at(f"{SCRATCH}/moving")
    shutil.rmtree(copy, ignore_errors=True)
    try:
        for name in (WORLD_FILE, LEDGER, *kept, *made):
            if folder.at(name).is_file():
                (copy / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(folder.at(name), copy / name)
        target = next(p for n in count(1) if not (p := folder.at(f"replaced-{n}")).exists())
        copy.rename(target)
    finally:
        shutil.rmtree(copy, ignore_errors=True)
    for name in (*kept, *made):
        folder.remove(name)
    yield [f"The old world is now in {target}."]
