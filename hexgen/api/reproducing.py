"""Getting a world back as it was first made."""

import io
import logging
from os import PathLike
from pathlib import Path

import msgspec

from hexgen.api.making import remake
from hexgen.campaign.archive import Archive, sound_world
from hexgen.content.using import check_packs, usable
from hexgen.errors import HexgenError
from hexgen.options import Packs, user_path
from hexgen.store.cargo import PLAN_CHUNK, SIGNATURE, cargo_of, same_plan
from hexgen.store.folder import Folder, folder_of
from hexgen.store.packing import unpacked
from hexgen.store.town_plans import unpacked_plan
from hexgen.version import VERSION
from hexgen.world.files import WORLD_FILE
from hexgen.world.index import Index
from hexgen.world.model import World
from hexgen.world.recipe import PNG_KEY, Recipe
from hexgen.world.saving import DamagedError, decode_recipe
from hexgen.world.town_site import town_site

_RELEASED_AT = {"0.1.0": "28a61ed"}


def reproduce(
    file: str | PathLike[str], *, tables: Packs = (), terrain: str | PathLike[str] | None = None
) -> World:
    """The world as first made, from one of its referee's maps or its world.json.

    The plan of a sandbox's dungeon gives the sandbox if this release can make it with that dungeon
    in it, and otherwise the dungeon alone. A town's map gives that town alone, as laid out.
    """
    path = user_path(file)
    path = path / WORLD_FILE if path.is_dir() else path
    if not path.is_file():
        raise HexgenError(f"There is no file {path}.")
    data = path.read_bytes()
    is_json = path.suffix.casefold() == ".json" or data.startswith(b"{")
    recipe = decode_recipe(data, str(path)) if is_json else _recipe_in(data)
    carried = _first_beside(path, data) if is_json else _carried(data, path)
    if carried and carried.dungeons and recipe and carried.recipe.cut_from and not recipe.cut_from:
        return _sandbox_round(carried, recipe, tables, terrain)
    if carried:
        if tables and carried.recipe.version == VERSION:
            check_packs(carried.recipe, usable(tables))
        return carried
    if recipe is None:
        raise HexgenError(
            f"{path} holds no recipe. Only a referee's map does, as hexgen wrote it.\n"
            "Type the command that is printed at the foot of that map instead."
        )
    if not _can_make(recipe):
        raise HexgenError(f"{path} {_needs(recipe)}")
    return remake(recipe, tables, terrain)


def _can_make(recipe: Recipe) -> bool:
    return (recipe.version, recipe.tables) == (
        VERSION,
        usable(()).fingerprint,
    ) and not recipe.cut_from


def _needs(recipe: Recipe) -> str:
    commit = _RELEASED_AT.get(recipe.version)
    how = (
        "To install that release beside this one, run these in a git clone of hexgen:\n"
        f"  git worktree add ../hexgen-{recipe.version} {commit}\n"
        f"  python3 -m venv ../hexgen-{recipe.version}/.venv\n"
        f"  ../hexgen-{recipe.version}/.venv/bin/pip install ../hexgen-{recipe.version}\n"
        f"  ../hexgen-{recipe.version}/.venv/bin/hexgen reproduce FILE --out old-world\n"
        "On Windows, write py for python3 and Scripts for bin. This release opens that folder."
    )
    return (
        f"needs hexgen {recipe.version} with tables {recipe.tables}; this is {VERSION}, which "
        "would make another world. If you have its folder, 'hexgen render' opens that.\n"
        + (how if commit else "Otherwise, install that version.")
    )


def _recipe_in(png: bytes) -> Recipe | None:
    from PIL.PngImagePlugin import PngImageFile

    try:
        with PngImageFile(io.BytesIO(png)) as picture:
            return msgspec.json.decode(picture.info[PNG_KEY], type=Recipe)
    except (KeyError, SyntaxError, ValueError, OSError, msgspec.DecodeError):
        return None


def _carried(png: bytes, path: Path) -> World | None:
    cargo = cargo_of(png) if png.startswith(SIGNATURE) else None
    if not cargo:
        return None
    world = sound_world(unpacked(cargo, str(path)), str(path))
    if (plan := cargo_of(png, PLAN_CHUNK)) and world.settlements:
        site = town_site(Index(world), world.settlements[0])
        unpacked_plan(plan, site, str(path))
        world.town_plans[site.digest] = plan
    return world


def _first_beside(path: Path, data: bytes) -> World | None:
    """From the history beside a world.json, or the file itself if it was never edited."""
    try:
        if folder_of(path) == path:
            world = sound_world(data, str(path))
        else:
            archive = Archive.read(Folder(path.parent))
            world = archive.first_world()
            world.town_plans.update(archive.town_plans())
    except DamagedError:
        return None
    return None if world.edits and not world.recipe.cut_from else world


def _sandbox_round(
    alone: World, recipe: Recipe, tables: Packs, terrain: str | PathLike[str] | None
) -> World:
    (dungeon,) = alone.dungeons
    given = (tables or not recipe.packs) and (terrain or not recipe.terrain)
    if given and not dungeon.revision and _can_make(recipe):
        sandbox = remake(recipe, tables, terrain)
        if any(same_plan(other, dungeon) for other in sandbox.dungeons):
            return sandbox
    logging.getLogger("hexgen").warning(
        "This plan gives its own dungeon. The sandbox's map.png gives the sandbox as first made."
    )
    return alone
