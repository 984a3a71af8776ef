"""The tables in force: the built-in pack, then the user's packs in order."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from msgspec import Raw
from msgspec.msgpack import decode, encode
from platformdirs import user_cache_path

from hexgen.compiled import compiled
from hexgen.content.entries import Entry, Words
from hexgen.content.loaded import SHAPES, Loaded
from hexgen.content.mentions import Mentions, find_mentions
from hexgen.content.on_demand import OnDemand
from hexgen.content.premise_entries import PremiseEntry
from hexgen.content.released import current_id
from hexgen.errors import HexgenError, suggest
from hexgen.world.recipe import Source

E = TypeVar("E", bound=Entry)
_Packed = dict[str, Raw]

BUILT_IN = Path(str(files("hexgen_tables")))

_CODE = Path(__file__).parents[1]
_SOURCES = BUILT_IN, _CODE / "content", _CODE / "world"  # the words, and the code that shapes them


@dataclass
class Tables(Loaded):
    """`mentions` are where the built-in tables use each word that a built-in premise bans."""

    fingerprint: str = ""
    packs: list[Source] = field(default_factory=list)
    mentions: Mentions = field(default_factory=dict)

    def all(self, table: str, shape: type[E]) -> list[E]:
        if table not in self.entries:
            raise HexgenError(f"There is no table '{table}'.{suggest(table, self.entries)}")
        return [entry for entry in self.entries[table].values() if isinstance(entry, shape)]

    def recorded(self, source: str, shape: type[E]) -> E | None:
        """The entry that a world records as `table/id`, if the tables still have it."""
        table, _, entry_id = source.partition("/")
        entries = self.entries.get(table, {})
        entry = entries.get(entry_id) or entries.get(current_id(table, entry_id))
        return entry if isinstance(entry, shape) else None


def emptied(table: str) -> HexgenError:
    return HexgenError(f"The table '{table}' has no entries left. Give it at least one.")


def load_tables(packs: Sequence[Path] = ()) -> Tables:
    base = built_in()
    tables = Tables(
        entries=OnDemand(base.entries, lambda name: dict(base.entries[name])),
        origins=OnDemand(base.origins, lambda name: dict(base.origins[name])),
        mistakes=list(base.mistakes),
        fingerprint=base.fingerprint,
    )
    for pack in packs:
        fingerprint = _apply(pack, tables, by_user=True)
        tables.packs.append(Source(name=pack.resolve().name, fingerprint=fingerprint))
    return tables


@cache
def built_in() -> Tables:
    # Not beside the tables: pip would leave it behind, as an empty package that hides the next one.
    copy = user_cache_path("hexgen", False) / f"tables-{crc32(bytes(BUILT_IN)):08x}.msgpack"
    data = compiled(copy, _SOURCES, _compile)
    tables, entries, origins = decode(data, type=tuple[Tables, _Packed, _Packed])

    def unpacked(name: str) -> dict[str, Entry]:
        return decode(entries[name], type=dict[str, SHAPES.get(name, Words)])  # type: ignore

    tables.entries = OnDemand(entries, unpacked)
    tables.origins = OnDemand(origins, lambda name: decode(origins[name], type=dict[str, str]))
    return tables


def _compile() -> bytes:
    """The entries and origins go apart from the rest, to be unpacked a table at a time."""
    tables = Tables()
    tables.fingerprint = _apply(BUILT_IN, tables, by_user=False)
    bans = [
        word.casefold() for entry in tables.all("premises", PremiseEntry) for word in entry.bans
    ]
    tables.mentions = find_mentions(tables.entries, dict.fromkeys(bans))
    return encode((replace(tables, entries={}, origins={}), tables.entries, tables.origins))


def _apply(pack: Path, tables: Tables, by_user: bool) -> str:
    from hexgen.content.loader import Loader  # YAML is slow to import, and seldom needed

    return Loader(tables, by_user).load(pack)
