"""The Campaign: it takes commands and gives events."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from threading import RLock
from typing import Literal, Unpack

from msgspec.structs import astuple

from hexgen.campaign.archive import Archive
from hexgen.campaign.exporting import Export, Saved
from hexgen.campaign.history import Chosen, EditStep, PlayStep, Redone, Step, Undone
from hexgen.chance.stream import Stream
from hexgen.errors import HexgenError
from hexgen.guide.plain import Plain
from hexgen.options import OutputOptions, user_path
from hexgen.play import commands as c
from hexgen.play.editing import words
from hexgen.play.events import Event
from hexgen.play.parsing import parse
from hexgen.play.places import find_place
from hexgen.play.present import Present
from hexgen.play.state import Position
from hexgen.store.folder import STEPS, Folder, folder_of, open_folder
from hexgen.store.output import Output, choose
from hexgen.world.files import WORLD_FILE
from hexgen.world.index import Index
from hexgen.world.model import World
from hexgen.world.player_view import PlayerView, player_view
from hexgen.world.saving import decode_world

_Changed = Literal["nothing", "play", "world"]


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
        self._plain: tuple[World, str, Plain] | None = None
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
        with self._opened() as archive:
            return self._present(archive)

    def player_view(self) -> PlayerView:
        """All that the players know, and nothing else."""
        return _view(self.present())

    def steps(self) -> list[Step]:
        """The edits and actions that stand, the oldest first."""
        with self._opened() as archive:
            return list(archive.history.steps)

    def do(
        self, command: c.Command | str, *, export: bool = True, **options: Unpack[OutputOptions]
    ) -> list[Event]:
        """Carry out a command, or the words for one, and commit it to the history.

        Without `export`, the guides, maps and journal wait for a call of `export`.
        """
        title = " ".join(command.split()) if isinstance(command, str) else _title(command)
        command = parse(command) if isinstance(command, str) else command
        with self._opened(repairing=command == c.Undo()) as archive:
            _choose(archive, options)
            events, changed = self._carry_out(archive, command, title)
            self.saved = None
            if changed != "nothing":
                self.saved = self._write(archive, export, export and changed == "world")
                events += [Event("remark", [remark]) for remark in self.saved.remarks]
            return events

    def export(self, **options: Unpack[OutputOptions]) -> Saved:
        """Bring every file in the folder up to date."""
        with self._opened() as archive:
            _choose(archive, options)
            self.saved = self._write(archive, play=True, guides=True)
            return self.saved

    def word(self, event: Event) -> str:
        """An event that has just happened, in plain words under the folder's rules."""
        assert self._archive
        if len(event.text) == 1 and isinstance(event.text[0], str) and event.kind != "seen":
            return event.text[0]
        return self._wording(self._archive).text(event.text)

    @contextmanager
    def _opened(self, repairing: bool = False) -> Iterator[Archive]:
        with self._lock, open_folder(self.folder) as folder:
            archive, self._archive = self._archive, None
            if archive is None or self._stamp != _stamp(folder):
                archive = Archive.read(folder)
            if archive.broken and not repairing:
                raise HexgenError(
                    f"{archive.broken}\n"
                    "'hexgen undo' restores the last sound world, and keeps this file in set-aside."
                )
            self._archive = archive
            try:
                yield archive
            except BaseException:
                self._archive = None  # it may be ahead of the disk
                raise
            self._stamp = _stamp(folder)

    def _carry_out(
        self, archive: Archive, command: c.Command, title: str
    ) -> tuple[list[Event], _Changed]:
        if isinstance(command, c.Action):
            return self._act(archive, command, title)
        if isinstance(command, c.Undo | c.Redo):
            return (
                _undo(archive, command.play_only) if isinstance(command, c.Undo) else _redo(archive)
            )
        assert isinstance(command, c.Edit)
        world, remarks, own = _edit(archive, command)
        if world:
            world.edits += 1
            archive.edit(world, remarks[0], own)
        return [Event("edit", [remark]) for remark in remarks], "world"

    def _act(self, archive: Archive, action: c.Action, title: str) -> tuple[list[Event], _Changed]:
        from hexgen.play.exploring.actions import act
        from hexgen.play.exploring.play import Play

        present, history = self._present(archive), archive.history
        when, day = present.when(), present.position.day
        play = Play(present, Stream(archive.world.recipe.seed, "play", len(history.play())))
        act(play, action)
        if isinstance(action, c.Look | c.Help):
            return play.events, "nothing"
        said = [(event.audience, self.word(event)) for event in play.events]
        archive.take(
            PlayStep(
                title=title, when=when, day=day, said=said, position=play.position,
                facts=play.learnt, words=action.text if isinstance(action, c.Write) else "",
            )
        )  # fmt: skip
        return play.events, "play"

    def _write(self, archive: Archive, play: bool, guides: bool) -> Saved:
        export = Export(archive)
        if play and archive.history.played:
            export.add_play(_view(self._present(archive)))
        return export.write(guides)

    def _present(self, archive: Archive) -> Present:
        steps = archive.history.play()
        position = steps[-1].position if steps else Position()
        return Present(self._wording(archive), position, (f for step in steps for f in step.facts))

    def _wording(self, archive: Archive) -> Plain:
        world, rules = archive.world, archive.history.output.rules
        if not (self._plain and self._plain[0] is world and self._plain[1] == rules):
            self._plain = world, rules, Plain(world, rules)
        return self._plain[2]


def _view(present: Present) -> PlayerView:
    return player_view(present.world, present.knowledge())


def _stamp(folder: Folder) -> object:
    """It changes whenever the history or the world's file does."""
    paths = (folder.at(name) for name in (STEPS, WORLD_FILE))
    return [(s.st_ino, s.st_size, s.st_mtime_ns) for s in (p.stat() for p in paths if p.exists())]


def _title(command: c.Command) -> str:
    given = [str(value) for value in astuple(command) if value and not isinstance(value, tuple)]
    return " ".join([str(command.__struct_config__.tag), *given])


def _choose(archive: Archive, options: OutputOptions) -> None:
    output = choose(options, archive.history.output)
    if output != archive.history.output:
        archive.history.add(Chosen(output))


def _edit(archive: Archive, edit: c.Edit) -> tuple[World | None, list[str], str]:
    """The new world if there is one, what changed, and the referee's own words in it."""
    if isinstance(edit, c.Reroll | c.AddDungeon):
        from hexgen.campaign.dealing import add_dungeon, reroll  # the tables are slow to load

        dealt = reroll(archive, edit) if isinstance(edit, c.Reroll) else add_dungeon(archive, edit)
        return *dealt, ""
    index = Index(decode_world(archive.data, WORLD_FILE))
    change, own = (
        (words.rename, edit.name) if isinstance(edit, c.Rename) else (words.note, edit.text)
    )
    return index.world, change(index, find_place(index, edit.place), own), own


def _undo(archive: Archive, play_only: bool) -> tuple[list[Event], _Changed]:
    if archive.broken:
        archive.broken = None
        return [Event("history", ["Restored the last sound world."])], "world"
    steps = archive.history.steps
    places = [at for at, step in enumerate(steps) if isinstance(step, PlayStep) or not play_only]
    if not places:
        raise HexgenError(f"There is {'no play' if play_only else 'nothing'} to undo.")
    step = steps[places[-1]]
    if isinstance(step, EditStep) and step.by_hand:
        archive.aside.append((WORLD_FILE, archive.data))
    archive.history.add(Undone(places[-1]))
    return _moved(archive, "Took back", step)


def _redo(archive: Archive) -> tuple[list[Event], _Changed]:
    if not archive.history.undone:
        raise HexgenError("There is nothing to redo.")
    _, step = archive.history.undone[-1]
    archive.history.add(Redone())
    return _moved(archive, "Put back", step)


def _moved(archive: Archive, verb: str, step: Step) -> tuple[list[Event], _Changed]:
    if isinstance(step, EditStep):
        archive.follow()
    changed: _Changed = "world" if isinstance(step, EditStep) else "play"
    return [Event("history", [f"{verb}: {step.title}"])], changed
