"""Reading a world from its folder, and saving one there with its maps and guides."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from hexgen.errors import HexgenError
from hexgen.store.folder import OWN, WORLD_GROUP, Folder, digest
from hexgen.store.formats import Press
from hexgen.store.output import Output
from hexgen.store.spool import spooled
from hexgen.version import VERSION
from hexgen.world.files import WORLD_FILE
from hexgen.world.index import Index, slug
from hexgen.world.integrity import breaks
from hexgen.world.model import World
from hexgen.world.saving import DamagedError, decode_recipe, decode_world, encode_world

if TYPE_CHECKING:
    from hexgen.draw.sheet import Sheet

PLAY_FILE = f"{OWN}/play.json"
PACKS, UNDO = f"{OWN}/packs", f"{OWN}/undo"

_FIRST_TO_OPEN = ("guide.html", "guide.pdf", "guide.md", "map.png", "floor-1.png")


@dataclass
class Saved:
    """What a command left in a folder. `remarks` say what changed, and what was set aside."""

    world: World
    folder: Path
    files: list[Path]
    first: Path
    remarks: list[str] = field(default_factory=list)


def read_world(path: Path) -> World:
    """From a world's folder, or from its world.json."""
    file = path / WORLD_FILE if path.is_dir() else path
    if not file.is_file():
        raise HexgenError(
            f"There is no {WORLD_FILE} at {path}. Give the folder that hexgen printed."
        )
    world = decode_world(file.read_bytes(), str(file))
    if fault := next(breaks(Index(world)), None):
        raise DamagedError(str(file), fault)
    return world


def default_folder(world: World) -> Path:
    """maps/<name>, numbered if another world has the same name."""
    stem = slug(world.name) or "world"
    paths = (Path("maps") / (f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(path for path in paths if not path.exists() or _made_from(path, world))


def _made_from(path: Path, world: World) -> bool:
    try:
        return decode_recipe((path / WORLD_FILE).read_bytes(), "") == world.recipe
    except FileNotFoundError:
        return True
    except (HexgenError, OSError):
        return False


def holds_other(folder: Folder, world: World, force: bool) -> bool:
    """Whether saving a new world here would replace something, which needs `force`."""
    data = folder.read(WORLD_FILE)
    played = folder.at(PLAY_FILE).exists()
    if data is None or (data == encode_world(world) and not played):
        return False
    if not folder.ledger.files and b'"recipe"' not in data:
        raise HexgenError(f"hexgen did not write {folder.at(WORLD_FILE)}. Choose another --out.")
    if not force:
        same = _made_from(folder.path, world)
        held = "this world with edits or a journal" if same else "a different world"
        raise HexgenError(
            f"{folder.path} holds {held}.\n"
            "Choose another folder with --out, or add --force to move the old one aside."
        )
    return True


def save_world(
    folder: Folder,
    world: World,
    output: Output,
    *,
    data: bytes | None = None,
    own: Mapping[str, bytes] | None = None,
    replacing: bool = False,
) -> Saved:
    """`data` is world.json as it must be written, if it already exists as bytes."""
    subjects: dict[str, str] = {}

    def spared(name: str, sheet: "Sheet") -> bytes | None:
        subjects[name] = subject_of(sheet, output)
        return folder.unchanged(name, subjects[name])

    with spooled() as files:
        Press(world, output, spared).fill(files)
        remarks = [f"The old world is now in {_move_aside(folder)}."] if replacing else []
        folder.ledger.output = output
        folder.write(WORLD_GROUP, (WORLD_FILE, data or encode_world(world)), files, own, subjects)
    first = next((name for name in (*_FIRST_TO_OPEN, *files) if name in files), WORLD_FILE)
    paths = [folder.path / name for name in (WORLD_FILE, *files)]
    return Saved(world, folder.path, paths, folder.path / first, remarks + kept(folder))


def subject_of(sheet: "Sheet", output: Output) -> str:
    parts = (VERSION, output.style, sheet.size, sheet.recipe, sheet.subject)
    return digest(msgspec.msgpack.encode(parts, order="deterministic"))


def kept(folder: Folder) -> list[str]:
    return [f"A file that you had changed is kept as {path}." for path in folder.set_aside]


def _move_aside(folder: Folder) -> Path:
    """The old world is copied whole into a folder that opens as it did, and only then cleared."""
    names = [name for name in (WORLD_FILE, *folder.ledger.files) if folder.at(name).is_file()]
    copy = folder.at(f"{OWN}/moving")
    shutil.rmtree(copy, ignore_errors=True)
    try:
        for name in (*names, *folder.own_files()):
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(folder.at(name), copy / name)
        target = next(p for n in count(1) if not (p := folder.at(f"replaced-{n}")).exists())
        copy.rename(target)
    finally:
        shutil.rmtree(copy, ignore_errors=True)
    for name in (*names[1:], PLAY_FILE):
        folder.remove(name)
    for name in (PACKS, UNDO):
        shutil.rmtree(folder.at(name), ignore_errors=True)
    return target
