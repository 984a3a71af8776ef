"""All that a folder holds and cannot make again: its history, worlds, packs and town plans.

The history is the truth. world.json is written from it, and a change made to that file by hand
becomes a step like any other. Changes wait in memory until they are committed.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from hexgen.campaign import migration
from hexgen.campaign.history import EditStep, History, Start, Step, read_history
from hexgen.errors import HexgenError
from hexgen.store.folder import HISTORY, STEPS, Batch, Folder, digest
from hexgen.store.packing import packed, unpacked
from hexgen.store.town_plans import plan_for
from hexgen.world.files import WORLD_FILE
from hexgen.world.index import Index
from hexgen.world.integrity import breaks
from hexgen.world.model import World
from hexgen.world.saving import DamagedError, decode_world, encode_world
from hexgen.world.town_plan import TownPlan
from hexgen.world.town_site import TownSite

WORLDS, PACKS, TOWNS = f"{HISTORY}/worlds", f"{HISTORY}/packs", f"{HISTORY}/towns"
_PACKED = ".json.gz"
_UNDONE_WORDS = "undone-words.txt"


def sound_world(data: bytes, name: str) -> World:
    world = decode_world(data, name)
    if fault := next(breaks(Index(world)), None):
        raise DamagedError(name, fault)
    return world


class Archive:
    """`data` is world.json as it should be. `broken` is why the one on disk cannot be used."""

    def __init__(self, folder: Folder, history: History, world: World, data: bytes) -> None:
        self.folder, self.history, self.world, self.data = folder, history, world, data
        self.broken: DamagedError | None = None
        self.stored: dict[str, bytes] = {}
        self.aside: list[tuple[str, bytes]] = []
        self._obsolete: list[str] = []
        self.commits = 0
        self._written = b""  # the world that it last put in the folder

    @classmethod
    def new(cls, folder: Folder, world: World, first: bytes | None = None) -> "Archive":
        """`first` is the world as first made, if this one has been edited since."""
        data = encode_world(world)
        start = Start(world=digest(data), first=digest(first or data))
        archive = cls(folder, History(start), world, data)
        archive.stored = {_file(digest(kept)): packed(kept) for kept in (first or data, data)}
        return archive

    @classmethod
    def read(cls, folder: Folder) -> "Archive":
        """Nothing is written, even if the folder is of an older format."""
        steps, data = folder.read(STEPS), folder.read(WORLD_FILE)
        name = str(folder.at(WORLD_FILE))
        if steps is None:
            return cls._migrated(folder, data or b"", name)
        history = read_history(steps, str(folder.at(STEPS)))
        if data is not None and digest(data) == history.world:
            archive = cls(folder, history, decode_world(data, name), data)
            if not folder.at(_file(history.world)).exists():
                archive._keep(data)
            return archive
        last = _kept(folder, history.world)
        archive = cls(folder, history, decode_world(last, name), last)
        if data is not None and not folder.wrote(WORLD_FILE, digest(data)):
            archive._adopt(data, name)  # else a write was cut short, and the next will finish it
        return archive

    @classmethod
    def _migrated(cls, folder: Folder, data: bytes, name: str) -> "Archive":
        damaged, broken = data, None
        try:
            world = sound_world(data, name)
        except DamagedError as error:
            if (last := migration.last_edited_from(folder)) is None:
                raise
            data, world, broken = last, decode_world(last, name), error
        history, worlds, packs = migration.migrate(folder, world, data)
        archive = cls(folder, history, world, data)
        for kept in (*worlds.values(), data):
            archive._keep(kept)
        archive.keep_packs(packs)
        archive._obsolete = migration.old_files(folder)
        if broken:
            archive.broken, archive.aside = broken, [(WORLD_FILE, damaged)]
        return archive

    def first(self) -> bytes:
        """The world as first made."""
        return self._version(self.history.start.first)

    def first_world(self) -> World:
        same = self.history.start.first == self.history.world
        return self.world if same else decode_world(self.first(), "The first world")

    def packs(self) -> dict[str, bytes]:
        """By their names within the folder of packs."""
        names = dict.fromkeys([*self.folder.names(PACKS), *self.stored])
        return {
            name.removeprefix(f"{PACKS}/"): self.stored.get(name) or self.folder.read(name) or b""
            for name in names
            if name.startswith(f"{PACKS}/")
        }

    def keep_packs(self, files: Mapping[str, bytes]) -> None:
        self.stored |= {f"{PACKS}/{name}": data for name, data in files.items()}

    def town_plan(self, site: TownSite) -> TownPlan:
        name = _plan_file(site.digest)
        saved = self.stored.get(name) or self.folder.read(name)
        plan, data = plan_for(site, saved, str(self.folder.at(name)))
        if saved is None:
            self.stored[name] = data
        return plan

    def town_plans(self) -> dict[str, bytes]:
        """All that are saved, still packed, by their sites' digests."""
        names = [name for name in self.folder.names(TOWNS) if name.endswith(_PACKED)]
        return {
            Path(name).name.removesuffix(_PACKED): self.folder.read(name) or b"" for name in names
        }

    def keep_town_plans(self, plans: Mapping[str, bytes]) -> None:
        self.stored |= {_plan_file(found): data for found, data in plans.items()}

    def take(self, step: Step) -> None:
        """A new step ends all hope of redoing, so undone words are set aside."""
        undone = [step for _, step in reversed(self.history.undone)]
        if words := [f"{step.title}\n\n{step.words}\n" for step in undone if step.words]:
            self.aside.append((_UNDONE_WORDS, "\n\n".join(words).encode()))
        reachable = set(self.history.worlds())
        self.history.add(step)
        self._obsolete += map(_file, sorted(reachable.difference(self.history.worlds())))

    def edit(self, world: World, title: str, words: str = "") -> None:
        last = next((s for s in reversed(self.history.steps) if isinstance(s, EditStep)), None)
        if last and last.by_hand and not _alike(self.data, encode_world(self.world)):
            self.aside.append((WORLD_FILE, self.data))  # it holds what a World cannot carry
        data = encode_world(world)
        self.take(
            EditStep(title=title, before=self._keep(self.data), after=self._keep(data), words=words)
        )
        self.world, self.data = world, data

    def follow(self) -> None:
        """After an undo or redo of an edit, take up the world that the history now stands at."""
        self.data = self._version(self.history.world)
        self.world = decode_world(self.data, str(self.folder.at(_file(self.history.world))))

    def commit(
        self, groups: dict[str, Mapping[str, bytes]], subjects: dict[str, str]
    ) -> list[Path]:
        """Write all that has changed, with these other files. Gives what was set aside."""
        world = None if self.data is self._written else self.data
        aside = self.folder.write(
            Batch(self.history.data, self.stored, world, groups, subjects, self.aside)
        )
        self._written, self.commits = self.data, self.commits + 1
        wanted = set(map(_file, self.history.worlds()))
        for name in self._obsolete:
            with suppress(OSError):
                if name not in wanted:
                    self.folder.remove(name)
        self.stored, self.aside, self._obsolete = {}, [], []
        return aside

    def _adopt(self, data: bytes, name: str) -> None:
        try:
            world = sound_world(data, name)
        except DamagedError as error:
            self.broken, self.aside = error, [(WORLD_FILE, data)]
            return
        if not _alike(data, self.data):
            title, before = f"Changed {WORLD_FILE} by hand.", self.history.world
            self.take(EditStep(title=title, before=before, after=self._keep(data), by_hand=True))
        self.world, self.data = world, data

    def _keep(self, data: bytes) -> str:
        found = digest(data)
        if not self.folder.at(_file(found)).exists():
            self.stored[_file(found)] = packed(data)
        return found

    def _version(self, found: str) -> bytes:
        waiting = self.stored.get(_file(found))
        return unpacked(waiting, found) if waiting else _kept(self.folder, found)


def _file(found: str) -> str:
    return f"{WORLDS}/{found}{_PACKED}"


def _plan_file(found: str) -> str:
    return f"{TOWNS}/{found}{_PACKED}"


def _kept(folder: Folder, found: str) -> bytes:
    path, data = folder.at(_file(found)), folder.read(_file(found))
    if data is None:
        raise HexgenError(
            f"{path} is missing. Restore it from a copy, or move {folder.at(STEPS)} away to keep"
            " the world and start a new history."
        )
    return unpacked(data, str(path))


def _alike(one: bytes, other: bytes) -> bool:
    """Whether two files differ only in their spacing."""
    first, second = (msgspec.json.decode(data.decode("utf-8-sig")) for data in (one, other))
    return bool(first == second)
