"""Making a world: from options, or again from its recipe."""

import hashlib
import logging
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import msgspec
from msgspec.structs import replace

from hexgen import limits
from hexgen.content.entries import Entry
from hexgen.content.tables import Tables
from hexgen.content.using import check_packs, new_seed, usable
from hexgen.errors import HexgenError
from hexgen.generate.stages import make_world
from hexgen.options import check_dungeon_size, in_range, map_size, one_of, user_path
from hexgen.overland.mostly import ground_words
from hexgen.stocking.sources import premise_id
from hexgen.version import VERSION
from hexgen.world.land import Land, Size
from hexgen.world.model import World
from hexgen.world.recipe import LandForm, People, Recipe, Source, Tone, clean_seed

FilePath: TypeAlias = str | PathLike[str]


def sandbox(
    seed: str | int | None = None,
    *,
    size: str | tuple[int, int] = "20x15",
    land: str = "coast",
    climate: str = "temperate",
    level: int = 1,
    tone: str = "mixed",
    mostly: str | Iterable[str] = (),
    people: str = "some",
    premise: str | None = None,
    dungeons: int | None = None,
    deep: int | None = None,
    terrain: FilePath | None = None,
    tables: Iterable[FilePath] = (),
) -> World:
    """A hex map with its key and dungeons. `terrain` is a Text Mapper map to key instead.

    `deep` adds a dungeon of so many rooms near home.
    """
    columns_and_rows = map_size(size)
    if dungeons is not None:
        in_range("dungeons", dungeons, 0, limits.MAX_DUNGEONS)
    if deep is not None:
        in_range("deep", deep, limits.DEEP_ROOMS, limits.MAX_ROOMS)
    loaded = usable(tables)
    recipe = replace(
        _recipe("sandbox", seed, level, tone, loaded),
        size=columns_and_rows,
        land=one_of("land", land, get_args(LandForm)),
        climate=one_of("climate", climate, (entry.id for entry in loaded.all("climates", Entry))),
        mostly=ground_words(mostly, loaded),
        people=one_of("people", people, get_args(People)),
        premise=premise_id(loaded, premise) if premise else None,
        dungeons=dungeons,
        deep=deep,
    )
    if terrain and (recipe.mostly or recipe.people != "some"):
        raise HexgenError(
            "Your own map has its terrain and settlements. Leave out mostly and people."
        )
    ground = _land(recipe, loaded, terrain)
    if terrain:
        recipe = replace(recipe, terrain=_source(terrain, ground))
    return make_world(recipe, loaded, ground)


def dungeon(
    seed: str | int | None = None,
    *,
    rooms: int = 15,
    floors: int = 1,
    level: int = 1,
    theme: str | None = None,
    tenants: str | None = None,
    idea: str | None = None,
    tone: str = "mixed",
    tables: Iterable[FilePath] = (),
) -> World:
    """A world that holds one dungeon and no land."""
    check_dungeon_size(rooms, floors)
    loaded = usable(tables)
    recipe = replace(
        _recipe("dungeon", seed, level, tone, loaded),
        rooms=rooms,
        floors=floors,
        theme=_word(theme),
        tenants=_word(tenants),
        idea=_word(idea),
    )
    return make_world(recipe, loaded)


def town(
    seed: str | int | None = None,
    *,
    kind: str = "town",
    climate: str = "temperate",
    level: int = 1,
    tone: str = "mixed",
    tables: Iterable[FilePath] = (),
) -> World:
    """A world that holds one settlement: a hamlet, village, town or city."""
    loaded = usable(tables)
    recipe = replace(
        _recipe("town", seed, level, tone, loaded),
        settlement=one_of("kind", kind, get_args(Size)),
        climate=one_of("climate", climate, (entry.id for entry in loaded.all("climates", Entry))),
    )
    return make_world(recipe, loaded, _land(recipe, loaded, None))


def remake(recipe: Recipe, tables: Iterable[FilePath], terrain: FilePath | None) -> World:
    """A world from a recipe of this release, given the same packs and map."""
    loaded = usable(tables)
    check_packs(recipe, loaded)
    if bool(recipe.terrain) != bool(terrain):
        needed = f"`terrain` {recipe.terrain.name}" if recipe.terrain else "no `terrain`"
        raise HexgenError(f"This world was made with {needed}.", "terrain")
    _check_limits(recipe)
    ground = _land(recipe, loaded, terrain) if recipe.kind != "dungeon" else None
    if recipe.terrain and terrain and ground:
        found = _source(terrain, ground)
        if found.fingerprint != recipe.terrain.fingerprint:
            raise HexgenError(
                f"{terrain} is not the map {recipe.terrain.name} that made this world."
            )
    return make_world(recipe, loaded, ground)


def _word(value: str | None) -> str | None:
    return " ".join(value.casefold().split()) or None if value else None


def _recipe(
    kind: Literal["sandbox", "dungeon", "town"],
    seed: str | int | None,
    level: int,
    tone: str,
    loaded: Tables,
) -> Recipe:
    return Recipe(
        kind=kind,
        seed=clean_seed(new_seed(loaded) if seed is None else seed),
        version=VERSION,
        tables=loaded.fingerprint,
        packs=loaded.packs,
        level=in_range("level", level, 1, limits.MAX_LEVEL),
        tone=one_of("tone", tone, get_args(Tone)),
    )


def _check_limits(recipe: Recipe) -> None:
    """A recipe comes from a file, which anyone may have changed."""
    map_size(recipe.size)
    check_dungeon_size(recipe.rooms, recipe.floors)
    in_range("level", recipe.level, 1, limits.MAX_LEVEL)
    in_range("dungeons", recipe.dungeons or 0, 0, limits.MAX_DUNGEONS)
    in_range("deep", recipe.deep or limits.DEEP_ROOMS, limits.DEEP_ROOMS, limits.MAX_ROOMS)


def _land(recipe: Recipe, loaded: Tables, terrain: FilePath | None) -> Land:
    if recipe.kind == "town":
        from hexgen.overland.lone_site import lone_site

        return lone_site(recipe, loaded)
    if not terrain:
        from hexgen.overland.land import make_land

        return make_land(recipe, loaded)
    from hexgen.overland.imported import read_land, read_map

    land, remarks = read_land(read_map(user_path(terrain)), Path(terrain).name, recipe, loaded)
    for words in remarks:
        logging.getLogger("hexgen").warning(words)
    return land


def _source(terrain: FilePath, land: Land) -> Source:
    """Fingerprinted as read, so that line ends and comments change nothing."""
    fingerprint = hashlib.sha256(msgspec.json.encode(land)).hexdigest()[:12]
    return Source(name=Path(terrain).name, fingerprint=fingerprint)
