"""New worlds, shown before they are kept. The next is made while the referee looks at this one."""

import asyncio
import secrets
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, NamedTuple

from msgspec import Struct

import hexgen
from hexgen.app.remarks import for_page, remarks_kept
from hexgen.app.shelf import Shelf
from hexgen.app.uploads import own_files
from hexgen.app.workers import Worker
from hexgen.errors import HexgenError
from hexgen.store.town_plans import plan_for
from hexgen.world.files import first_map
from hexgen.world.index import slug
from hexgen.world.model import World
from hexgen.world.saving import decode_world, encode_world
from hexgen.world.text import capitalised
from hexgen.world.town_plan import TownPlan
from hexgen.world.town_site import TownSite

_KEPT, _AHEAD = 12, 2
_AHEAD_HEXES = 1000  # a larger map is made only when it is asked for
_PREVIEW = 1800  # pixels across a hex map


class Choices(Struct, frozen=True, forbid_unknown_fields=True):
    """As the command line's options. `own` are ids of the referee's files."""

    kind: Literal["sandbox", "dungeon", "town"]
    seed: str | None = None
    level: int = 1
    tone: str = "mixed"
    climate: str = "temperate"
    size: str = "20x15"
    land: str = "coast"
    mostly: str = ""
    people: str = "some"
    premise: str | None = None
    deep: int | None = None
    rooms: int = 15
    floors: int = 1
    theme: str | None = None
    idea: str | None = None
    tenants: str | None = None
    settlement: str = "town"
    own: tuple[str, ...] = ()


class Preview(Struct):
    """`lines` each have a label and words."""

    id: str
    name: str
    seed: str
    lines: list[tuple[str, str]]
    remarks: list[str]


class Draft(NamedTuple):
    preview: Preview
    png: bytes
    world: bytes
    town_plans: dict[str, bytes]
    packs: list[Path]


class Drafts:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._worker = shelf, Worker()
        self._shown: dict[str, Draft] = {}
        self._ahead: list[tuple[Choices, asyncio.Task[Draft]]] = []
        self._kept: dict[str, asyncio.Task[str]] = {}

    async def another(self, choices: Choices) -> Preview:
        for _, stale in (pair for pair in self._ahead if pair[0] != choices):
            stale.cancel()
        self._ahead = [pair for pair in self._ahead if pair[0] == choices]
        draft = await (self._ahead.pop(0)[1] if self._ahead else self._begin(choices))
        small = len(draft.world) < _AHEAD_HEXES * 4000
        while small and not choices.seed and len(self._ahead) < _AHEAD:
            self._ahead.append((choices, self._begin(choices)))
        return self._show(draft)

    async def from_picture(self, png: bytes) -> Preview:
        return self._show(await self._worker.run(_reproduced, png))

    def picture(self, found: str) -> bytes:
        return self._draft(found).png

    async def keep(self, found: str, worker: Worker, rules: str) -> str:
        """The name of its folder. Keeping it twice makes only one."""
        if found not in self._kept:
            work = worker.run(_saved, self._shelf, self._draft(found)._replace(png=b""), rules)
            self._kept[found] = asyncio.create_task(work)
        try:
            return await asyncio.shield(self._kept[found])
        except HexgenError:
            self._kept.pop(found, None)
            raise

    def close(self) -> None:
        self._worker.close()

    def _begin(self, choices: Choices) -> asyncio.Task[Draft]:
        own = own_files(self._shelf)
        if missing := set(choices.own) - own.keys():
            raise HexgenError(f"{min(missing)} is no longer on the shelf.")
        maps = [own[found] for found in choices.own if found.startswith("maps/")]
        packs = [own[found] for found in choices.own if not found.startswith("maps/")]
        task = asyncio.create_task(self._worker.run(_made, choices, packs, next(iter(maps), None)))
        task.add_done_callback(lambda done: done.cancelled() or done.exception())  # if never wanted
        return task

    def _show(self, draft: Draft) -> Preview:
        self._shown = dict(list(self._shown.items())[-_KEPT:]) | {draft.preview.id: draft}
        return draft.preview

    def _draft(self, found: str) -> Draft:
        if found not in self._shown:
            raise HexgenError("That world is no longer held. Type its seed to have it again.")
        return self._shown[found]


def _made(choices: Choices, packs: list[Path], terrain: Path | None) -> Draft:
    shared: dict[str, Any] = {"level": choices.level, "tone": choices.tone, "tables": packs}
    with remarks_kept() as remarks:
        if choices.kind == "town":
            world = hexgen.town(
                choices.seed, kind=choices.settlement, climate=choices.climate, **shared
            )
        elif choices.kind == "dungeon":
            shared |= {"theme": choices.theme, "idea": choices.idea, "tenants": choices.tenants}
            world = hexgen.dungeon(
                choices.seed, rooms=choices.rooms, floors=choices.floors, **shared
            )
        else:
            names = ["climate", "premise", "deep"]
            names += [] if terrain else ["size", "land", "mostly", "people"]
            shared |= {name: getattr(choices, name) for name in names}
            world = hexgen.sandbox(choices.seed, terrain=terrain, **shared)
        return _drafted(world, packs, remarks)


def _reproduced(png: bytes) -> Draft:
    with TemporaryDirectory() as scratch, remarks_kept() as remarks:
        path = Path(scratch, "picture.png")
        path.write_bytes(png)
        try:
            world = hexgen.reproduce(path)
        except HexgenError as error:
            raise HexgenError(str(error).replace(str(path), "That picture")) from None
        return _drafted(world, [], remarks)


def _drafted(world: World, packs: list[Path], remarks: list[str]) -> Draft:
    from hexgen.draw.atlas import Atlas
    from hexgen.guide.blurb import blurb

    def plans(site: TownSite) -> TownPlan:
        plan, world.town_plans[site.digest] = plan_for(
            site, world.town_plans.get(site.digest), "it"
        )
        return plan

    scale = max(20, min(100, _PREVIEW // world.grid.columns)) if world.is_sandbox else None
    png = Atlas(world, scale=scale, plans=plans).png(first_map(world))
    name = capitalised(world.name)
    remarks = [for_page(remark, *packs) for remark in remarks]
    preview = Preview(secrets.token_hex(8), name, world.recipe.seed, blurb(world), remarks)
    return Draft(preview, png, encode_world(world), dict(world.town_plans), packs)


def _saved(shelf: Shelf, draft: Draft, rules: str) -> str:
    world = decode_world(draft.world, "The new world")
    world.town_plans.update(draft.town_plans)
    folder = shelf.new_folder(slug(world.name) or "world")
    try:
        hexgen.save(world, folder, tables=draft.packs, rules=rules)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder.name
