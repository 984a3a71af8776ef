"""The Campaign: it takes commands and gives events."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from threading import RLock
from typing import Literal, Unpack

from msgspec.structs import astuple, replace

from hexgen.campaign.archive import Archive
from hexgen.campaign.editing import edit
from hexgen.campaign.exporting import Export, Saved
from hexgen.campaign.history import Chosen, History, PlayStep, Step
from hexgen.campaign.playing import Playthrough
from hexgen.campaign.screen import Screen, screen_of
from hexgen.campaign.undoing import redo, undo
from hexgen.errors import HexgenError
from hexgen.options import OutputOptions, user_path
from hexgen.play import commands as c
from hexgen.play.events import Event
from hexgen.play.parsing import parse
from hexgen.play.present import Present
from hexgen.store.exporter import Exporter
from hexgen.store.folder import STEPS, folder_of, open_folder
from hexgen.store.output import Output, choose
from hexgen.world.files import WORLD_FILE
from hexgen.world.model import World
from hexgen.world.player_view import PlayerView
from hexgen.world.town_plan import TownPlan
from hexgen.world.town_site import TownSite

_Changed = Literal["nothing", "play", "world"]


class OvertakenError(HexgenError):
    def __init__(self) -> None:
        super().__init__("Something else was done first, so that was not. Look, and try again.")


class Campaign:
    """A saved world, its history, and where play stands.

    It stays in memory, and reads its folder again only when something else has written there.
    `saved` tells what the last command or export left in the folder.
    """

    def __init__(self, folder: str | PathLike[str]) -> None:
        self.folder = folder_of(user_path(folder))
        self.saved: Saved | None = None
        self._archive: Archive | None = None
        self._stamp: object = None
        self._playthrough: Playthrough | None = None
        self._lock = RLock()

    @property
    def world(self) -> World:
        """As edited, on its first day. Change it only by commands."""
        with self._opened() as archive:
            return archive.world

    @property
    def output(self) -> Output:
        """The formats, rules and look that the folder remembers."""
        with self._opened() as archive:
            return archive.history.output

    def present(self) -> Present:
        """The world as play has left it, and where the party is. Change it only by commands."""
        with self._opened() as archive:
            return self._playing(archive).present

    def player_view(self) -> PlayerView:
        """All that the players know, and nothing else."""
        with self._opened() as archive:
            return self._playing(archive).player_view()

    def screen(self) -> Screen:
        """What is on the players' screen: their view, and what they have been told."""
        with self._opened() as archive:
            return screen_of(self._playing(archive), archive.history.play())

    @property
    def history(self) -> History:
        """Change it only by commands."""
        with self._opened() as archive:
            return archive.history

    def steps(self) -> list[Step]:
        """The edits and actions that stand, the oldest first."""
        with self._opened() as archive:
            return list(archive.history.steps)

    def do(
        self,
        command: c.Command | str,
        *,
        export: bool = True,
        after: int | None = None,
        title: str = "",
        **options: Unpack[OutputOptions],
    ) -> list[Event]:
        """Carry out a command, or the words for one, and commit it to the history.

        Without `export`, the guides, maps and journal wait for a call of `export`. With `after`, it
        is refused unless that is still the history's `serial`. `title` heads it in the journal.
        """
        title = " ".join(
            (command if isinstance(command, str) else title or _title(command)).split()
        )
        command = parse(command) if isinstance(command, str) else command
        with self._opened(repairing=command == c.Undo()) as archive:
            if after not in (None, archive.history.serial) and not archive.broken:
                raise OvertakenError
            self._choose(archive, options)
            events, changed = self._carry_out(archive, command, title)
            self.saved = None
            if changed != "nothing":
                self.saved = self._write(archive, export, export and changed == "world")
                events += [Event("remark", [remark]) for remark in self.saved.remarks]
            return events

    def export(self, **options: Unpack[OutputOptions]) -> Saved:
        """Bring every file in the folder up to date."""
        with self._opened() as archive:
            self._choose(archive, options)
            self.saved = self._write(archive, play=True, guides=True)
            return self.saved

    def export_meanwhile(self) -> list[str]:
        """As `export`, but others may use the folder until the files are made. If they change it,
        nothing is written. It gives any remarks."""
        with self._opened() as archive:
            export = Export(archive, self._playing(archive))
        if archive.history.played:
            export.add_play()
        with suppress(OvertakenError):
            return export.write(True, self._still(archive)).remarks
        return []

    def exporter(self, **options: Unpack[OutputOptions]) -> Exporter:
        """For making files of the present that are not to be written in the folder."""
        with self._opened() as archive:
            output = choose(options, replace(archive.history.output, formats=()))
            return Export(archive, self._playing(archive)).exporter(output, self.town_plan)

    def town_plan(self, site: TownSite) -> TownPlan:
        """It is saved when it is first laid out."""
        with self._opened() as archive:
            pass
        plan = archive.town_plan(site)
        with suppress(OvertakenError), self._still(archive):
            if archive.stored:
                archive.commit({}, {})
        return plan

    def is_stale(self) -> bool:
        """Whether something else has changed the folder since it was last read."""
        return self._stamp != _stamp(self.folder)

    @contextmanager
    def _still(self, archive: Archive) -> Iterator[list[str]]:
        with self._opened() as now:
            if now is not archive:
                raise OvertakenError
            yield []

    def word(self, event: Event) -> str:
        """An event that has just happened, in plain words under the folder's rules."""
        assert self._archive
        return self._playing(self._archive).word(event)

    @contextmanager
    def _opened(self, repairing: bool = False) -> Iterator[Archive]:
        with self._lock, open_folder(self.folder) as folder:
            archive, self._archive = self._archive, None
            if archive is None or self.is_stale():
                self._stamp, self._playthrough = _stamp(self.folder), None
                archive = Archive.read(folder)
            archive.folder = folder  # another may have written its guides and maps
            if archive.broken and not repairing:
                raise HexgenError(
                    f"{archive.broken}\n"
                    "'hexgen undo' restores the last sound world, and keeps this file in set-aside."
                )
            self._archive, before, commits = archive, archive.history.data, archive.commits
            try:
                yield archive
            except BaseException as error:
                refused = isinstance(error, HexgenError) and archive.history.data is before
                if not refused or archive.stored or repairing:
                    self._archive = None  # it may be ahead of the disk
                raise
            if archive.commits != commits:
                self._stamp = _stamp(self.folder)

    def _playing(self, archive: Archive) -> Playthrough:
        self._playthrough = self._playthrough or Playthrough(archive)
        return self._playthrough

    def _choose(self, archive: Archive, options: OutputOptions) -> None:
        output = choose(options, archive.history.output)
        if output != archive.history.output:
            archive.history.add(Chosen(output))
            self._playthrough = None

    def _carry_out(
        self, archive: Archive, command: c.Command, title: str
    ) -> tuple[list[Event], _Changed]:
        step: Step | None
        if isinstance(command, c.Action):
            events, step = self._playing(archive).act(command, title)
            if step is None:
                return events, "nothing"
        elif isinstance(command, c.Edit):
            events, step = edit(archive, command, self._playing(archive)), None
            self._playthrough = None
        else:
            events, step = (
                undo(archive, command.play_only) if isinstance(command, c.Undo) else redo(archive)
            )
            self._playthrough = None
        slight = isinstance(step, PlayStep) and not self._playing(archive).shows_in_guide(step)
        return events, "play" if slight else "world"

    def _write(self, archive: Archive, play: bool, guides: bool) -> Saved:
        export = Export(archive, self._playing(archive))
        if play and archive.history.played:
            export.add_play()
        return export.write(guides)


def _stamp(folder: Path) -> object:
    """It changes whenever the history or the world's file does."""
    paths = (folder / name for name in (STEPS, WORLD_FILE))
    return [(s.st_ino, s.st_size, s.st_mtime_ns) for s in (p.stat() for p in paths if p.exists())]


def _title(command: c.Command) -> str:
    if isinstance(command, c.Torch):
        return "torch" if command.lit else "torch out"
    if isinstance(command, c.Show | c.Reword):
        return str(command.__struct_config__.tag)
    given = [str(value) for value in astuple(command) if value and not isinstance(value, tuple)]
    return " ".join([str(command.__struct_config__.tag), *given])
