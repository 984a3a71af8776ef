"""Edits to a saved world. Each rewrites the folder's files, and each can be undone."""

from os import PathLike
from typing import Unpack

from hexgen.campaign.campaign import Campaign
from hexgen.campaign.exporting import Saved
from hexgen.options import OutputOptions, Packs, pack_paths
from hexgen.play import commands


def rename(folder: str | PathLike[str], place: str, name: str) -> Saved:
    """Give anything named a new name, in every mention and on every map."""
    return _do(folder, commands.Rename(place, name), {})


def note(folder: str | PathLike[str], place: str, text: str) -> Saved:
    """Add the referee's own note to a place. It survives rerolls."""
    return _do(folder, commands.Note(place, text), {})


def reroll(folder: str | PathLike[str], place: str, *, tables: Packs = ()) -> Saved:
    """Deal a place again, with whatever refers to it."""
    return _do(folder, commands.Reroll(place, _named(tables)), {})


def add_dungeon(
    folder: str | PathLike[str],
    hex_id: str,
    seed: str | int | None = None,
    *,
    rooms: int = 15,
    floors: int = 1,
    level: int | None = None,
    theme: str | None = None,
    tenants: str | None = None,
    idea: str | None = None,
    tone: str | None = None,
    tables: Packs = (),
    **options: Unpack[OutputOptions],
) -> Saved:
    """Add a dungeon to a land hex, with a rumour that leads there. `level` is the sandbox's own."""
    edit = commands.AddDungeon(
        hex_id, seed, rooms, floors, level, theme, tenants, tone, _named(tables), idea
    )
    return _do(folder, edit, options)


def undo(folder: str | PathLike[str]) -> Saved:
    """Take back the last thing done: an edit, or an action of play."""
    return _do(folder, commands.Undo(), {})


def redo(folder: str | PathLike[str]) -> Saved:
    """Put back what was last undone."""
    return _do(folder, commands.Redo(), {})


def _named(tables: Packs) -> tuple[str, ...]:
    return tuple(map(str, pack_paths(tables)))


def _do(folder: str | PathLike[str], command: commands.Command, options: OutputOptions) -> Saved:
    campaign = Campaign(folder)
    events = campaign.do(command, **options)
    assert campaign.saved
    campaign.saved.remarks = list(map(campaign.word, events))
    return campaign.saved
