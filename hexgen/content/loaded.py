"""The shape of each table, and what packs are read into."""

from collections.abc import MutableMapping
from dataclasses import dataclass, field

from hexgen.content import (
    campaign_entries,
    dungeon_entries,
    entries,
    land_entries,
    moving_entries,
    premise_entries,
    town_entries,
)
from hexgen.content.entries import Entry

SHAPES = entries.SHAPES | land_entries.SHAPES | dungeon_entries.SHAPES | campaign_entries.SHAPES
SHAPES |= premise_entries.SHAPES | town_entries.SHAPES | moving_entries.SHAPES


@dataclass
class Loaded:
    """`entries` and `origins` go by table and id; an origin is a file and line.

    `mistakes` are those met in reading. `own` are the entries that came from the user's packs.
    `unread` are files in a pack that are in no format of ours. `remarks` say what was left out.
    """

    entries: MutableMapping[str, dict[str, Entry]] = field(default_factory=dict)
    origins: MutableMapping[str, dict[str, str]] = field(default_factory=dict)
    own: dict[tuple[str, str], None] = field(default_factory=dict)
    mistakes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
