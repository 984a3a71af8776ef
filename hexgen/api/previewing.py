"""Showing what was understood of a pack."""

from functools import cache
from typing import NamedTuple

from hexgen.api.making import sandbox
from hexgen.api.tables import check_tables
from hexgen.chance.stream import Stream
from hexgen.content.borrowing import borrowings
from hexgen.content.check import Checker
from hexgen.content.entries import Entry
from hexgen.content.tables import load_tables
from hexgen.engine.setting import Setting
from hexgen.generate.samples import filled, written
from hexgen.guide.plain import Plain
from hexgen.options import Packs, pack_paths

_SHOWN = 3


class TablePreview(NamedTuple):
    """How many entries the packs give a table, and the first few as they will print."""

    name: str
    entries: int
    first: list[str]


class PackPreview(NamedTuple):
    """`remarks` say what was left out or is borrowed. `mistakes` are those of `check_tables`."""

    tables: list[TablePreview]
    remarks: list[str]
    mistakes: list[str]


def preview_tables(tables: Packs) -> PackPreview:
    """Slots are filled as they might be in a sandbox, unless a mistake stops one being made."""
    packs = pack_paths(tables)
    loaded = load_tables(packs)
    sound = not Checker(loaded).mistakes()

    @cache
    def setting() -> Setting:
        return Setting(sandbox("preview", size="8x6", dungeons=1, tables=packs), loaded)

    def shown(entry: Entry) -> str:
        fields = written(entry)
        if sound and any("<" in words for words in fields.values()):
            lines = filled(setting(), Stream("preview", entry.id), entry).lines
            plain = Plain(setting().world, "nsx")
            fields |= {
                x.label: plain.text(x.text, opening=False) for x in lines if x.label in fields
            }
        name = fields.pop("name", "")
        parts = [
            words if len(fields) == 1 else f"({label}) {words}" for label, words in fields.items()
        ]
        odds = f" [weight {entry.weight:g}]" if entry.weight != 1 else ""
        return ": ".join(filter(None, [name, " ".join(parts)])).replace("**", "") + odds

    own: dict[str, list[Entry]] = {}
    for table, entry_id in loaded.own:
        if entry := loaded.entries[table].get(entry_id):
            own.setdefault(table, []).append(entry)
    return PackPreview(
        [
            TablePreview(name, len(some), list(map(shown, some[:_SHOWN])))
            for name, some in own.items()
        ],
        [*loaded.remarks, *borrowings(loaded)],
        check_tables(packs),
    )
