"""Committing an archive together with the files that are made from it."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from hexgen.campaign.archive import Archive
from hexgen.campaign.playing import Playthrough
from hexgen.store.cargo import Cargo, unloaded
from hexgen.store.exporter import Exporter
from hexgen.store.folder import digest
from hexgen.store.output import Output
from hexgen.store.spool import spooled
from hexgen.version import VERSION
from hexgen.world.files import WORLD_FILE
from hexgen.world.model import World
from hexgen.world.town_plan import TownPlan
from hexgen.world.town_site import TownSite

if TYPE_CHECKING:
    from hexgen.draw.sheet import Sheet

_FIRST_TO_OPEN = ("guide.html", "guide.pdf", "guide.md", "map.png", "floor-1.png", "town.png")


@dataclass
class Saved:
    """What a command left in a folder. `remarks` say what changed, and what was set aside."""

    world: World
    folder: Path
    files: list[Path]
    first: Path
    remarks: list[str] = field(default_factory=list)


class Export:
    """One write: the history, and whichever files are asked for."""

    def __init__(self, archive: Archive, playing: Playthrough) -> None:
        self._archive, self._playing, self._output = archive, playing, archive.history.output
        self._groups: dict[str, Mapping[str, bytes]] = {}
        self._subjects: dict[str, str] = {}

    def add_play(self) -> None:
        """The journal, the news, and the maps of what the party has seen."""
        from hexgen.campaign.journal import chronicles
        from hexgen.draw.atlas import player_sheets

        world, steps, output = self._archive.world, self._archive.history.play(), self._output
        sheets = player_sheets(self._playing.player_view(), output.style, output.scale, "explored")
        files = chronicles(world, steps)
        files |= {name: self._cached(name, sheet) or sheet.png() for name, sheet in sheets.items()}
        self._groups["play"] = files

    def exporter(self, output: Output, plans: Callable[[TownSite], TownPlan]) -> Exporter:
        archive, playing, plans = self._archive, self._playing, cache(plans)
        cargo = Cargo(archive.world, archive.first_world, plans)
        known, earlier = playing.known().world, partial(archive.folder.unchanged, subject="")
        return Exporter(playing.world, known, output, cargo, self._cached, plans, earlier)

    def write(self, guides: bool, around: AbstractContextManager[list[str]] | None = None) -> Saved:
        """`around` is entered for the writing, once every file has been made, and gives remarks."""
        archive, path = self._archive, self._archive.folder.path
        with spooled() as files:
            if guides:
                self.exporter(self._output, archive.town_plan).fill(files)
                self._groups["world"] = files
            with around or nullcontext(list[str]()) as remarks:
                aside = archive.commit(self._groups, self._subjects)
        names = [*[WORLD_FILE] * guides, *files, *self._groups.get("play", ())]
        first = next((name for name in (*_FIRST_TO_OPEN, *files) if name in files), WORLD_FILE)
        remarks += [f"Your own words or changes are kept in {kept}." for kept in aside]
        return Saved(archive.world, path, [path / name for name in names], path / first, remarks)

    def _cached(self, name: str, sheet: "Sheet") -> bytes | None:
        self._subjects[name] = subject_of(sheet, self._output.style)
        png = self._archive.folder.unchanged(name, self._subjects[name])
        return unloaded(png) if png else None


def subject_of(sheet: "Sheet", style: str) -> str:
    """A digest that changes whenever the picture would."""
    parts = (VERSION, style, sheet.size, sheet.recipe, sheet.subject)
    return digest(msgspec.msgpack.encode(parts, order="deterministic"))
