"""Saving a world with its maps and guides, and opening it again."""

from os import PathLike
from typing import Unpack

from hexgen.campaign.archive import Archive, sound_world
from hexgen.campaign.exporting import Saved
from hexgen.campaign.founding import default_folder, found
from hexgen.errors import HexgenError
from hexgen.options import OutputOptions, Packs, pack_paths, user_path
from hexgen.store.folder import Folder, folder_of
from hexgen.world.files import WORLD_FILE
from hexgen.world.model import World


def load(folder: str | PathLike[str]) -> World:
    """The world saved in a folder, or in a world.json, as it is on its first day."""
    path = user_path(folder)
    file = path / WORLD_FILE if path.is_dir() else path
    if not file.is_file():
        raise HexgenError(
            f"There is no {WORLD_FILE} at {path}. Give the folder that hexgen printed."
        )
    return sound_world(file.read_bytes(), str(file))


def save(
    world: World,
    out: str | PathLike[str] | None = None,
    *,
    force: bool = False,
    tables: Packs = (),
    **options: Unpack[OutputOptions],
) -> Saved:
    """Write a world to `out`, or to maps/<its name>.

    Give the `tables` that made it, and the folder keeps a copy of them for later rerolls.
    """
    copies: dict[str, bytes] = {}
    for number, pack in enumerate(pack_paths(tables), 1):
        from hexgen.content.packs import pack_files

        copies |= {f"{number}/{name}": file.read_bytes() for name, file in pack_files(pack).items()}
    return found(world, user_path(out) if out else default_folder(world), options, force, copies)


def render(
    folder: str | PathLike[str],
    out: str | PathLike[str] | None = None,
    *,
    force: bool = False,
    **options: Unpack[OutputOptions],
) -> Saved:
    """Write the maps and guides of a saved world again, beside it or to `out`.

    A copy has the world as edited and the same look and rules, but no history or journal.
    """
    source = user_path(folder)
    home = source.parent if source.is_file() else source
    if not out or user_path(out).resolve() == home.resolve():
        from hexgen.campaign.campaign import Campaign

        return Campaign(source).export(**options)
    world = load(source)
    if folder_of(source) != home:  # a file of another name has nothing to do with its folder
        return found(world, user_path(out), options, force, {})
    archive = Archive.read(Folder(home))
    archive.world.town_plans.update(archive.town_plans())
    kept = archive.history.output
    look = OutputOptions(rules=kept.rules, style=kept.style, scale=kept.scale, paper=kept.paper)
    look.update({name: value for name, value in options.items() if value is not None})  # type: ignore[typeddict-item]
    return found(archive.world, user_path(out), look, force, archive.packs(), archive.first())
