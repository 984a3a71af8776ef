"""Hex sandboxes and dungeons for old-school tabletop games, from a seed. See docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from hexgen.errors import HexgenError
from hexgen.version import VERSION

__version__ = VERSION

# Each name's module is imported when the name is first used, so that small commands start fast.
_HOMES = {
    "api.making": ("sandbox", "dungeon", "town"),
    "api.reproducing": ("reproduce",),
    "api.writing": ("load", "save", "render"),
    "api.editing": ("reroll", "rename", "note", "add_dungeon", "undo", "redo"),
    "api.exploring": ("explore", "Outcome"),
    "api.tables": ("check_tables",),
    "api.previewing": ("preview_tables",),
    "api.trying": ("roll_table",),
    "convert.reading": ("read_bestiary",),
    "api.checking": ("check",),
    "campaign.campaign": ("Campaign",),
    "campaign.exporting": ("Saved",),
    "play.events": ("Event",),
    "world.model": ("World",),
}

if TYPE_CHECKING:
    from hexgen.api.checking import check
    from hexgen.api.editing import add_dungeon, note, redo, rename, reroll, undo
    from hexgen.api.exploring import Outcome, explore
    from hexgen.api.making import dungeon, sandbox, town
    from hexgen.api.previewing import preview_tables
    from hexgen.api.reproducing import reproduce
    from hexgen.api.tables import check_tables
    from hexgen.api.trying import roll_table
    from hexgen.api.writing import load, render, save
    from hexgen.campaign.campaign import Campaign
    from hexgen.campaign.exporting import Saved
    from hexgen.convert.reading import read_bestiary
    from hexgen.play.events import Event
    from hexgen.world.model import World
else:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"hexgen.{module}"), name)
        raise AttributeError(f"module 'hexgen' has no attribute '{name}'")


__all__ = [
    "Campaign", "Event", "HexgenError", "Outcome", "Saved", "World", "add_dungeon", "check",
    "check_tables", "dungeon", "explore", "load", "note", "preview_tables", "read_bestiary",
    "redo", "rename", "render", "reproduce", "reroll", "roll_table", "sandbox", "save", "town",
    "undo",
]  # fmt: skip
