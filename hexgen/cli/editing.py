"""The commands that change a saved world."""

from typing import Annotated

import hexgen
from hexgen.cli import options as o
from hexgen.cli.report import report
from hexgen.cli.watching import progress_bar

_Place = Annotated[
    str, o.argument("PLACE", "A hex (0507), a room (0507/3, or 3 in a lone dungeon) or a name.")
]


def reroll(folder: o.Folder, place: _Place, tables: o.Tables = None) -> None:
    """Roll one hex, room or dungeon again."""
    with progress_bar():
        saved = hexgen.reroll(folder, place, tables=tables or ())
    report(saved)


def rename(
    folder: o.Folder, place: _Place, name: Annotated[str, o.argument("NAME", "The new name.")]
) -> None:
    """Rename a place, person, faction or monster everywhere."""
    with progress_bar():
        saved = hexgen.rename(folder, place, name)
    report(saved)


def note(
    folder: o.Folder, place: _Place, text: Annotated[str, o.argument("TEXT", "Your words.")]
) -> None:
    """Add a note of your own to a place."""
    with progress_bar():
        saved = hexgen.note(folder, place, text)
    report(saved)


def undo(folder: o.Folder) -> None:
    """Take back the last thing done: an edit, or an action of play."""
    with progress_bar():
        saved = hexgen.undo(folder)
    report(saved)


def redo(folder: o.Folder) -> None:
    """Put back what was last undone."""
    with progress_bar():
        saved = hexgen.redo(folder)
    report(saved)
