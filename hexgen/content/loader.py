"""Applying one pack to the tables in force."""

import hashlib
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from hexgen.content.entries import Entry, MonsterEntry, Words
from hexgen.content.loaded import SHAPES, Loaded
from hexgen.content.packs import (
    TableChange,
    is_yaml,
    pack_files,
    pieces_of,
    read_changes,
    unread_files,
)
from hexgen.content.pasted.changes import picked_tables, read_pasted_file
from hexgen.content.pasted.shaping import MAY_BE_BLANK, Pasted
from hexgen.content.released import current_id, current_ids
from hexgen.content.typed import tidied
from hexgen.errors import HexgenError, suggest
from hexgen.world.index import slug


class _Owner(NamedTuple):
    table: str
    entry: Entry


class Loader:
    """An entry with the id of one from an earlier pack takes its place."""

    def __init__(self, tables: Loaded, by_user: bool) -> None:
        self._tables, self._by_user = tables, by_user
        self._added: set[tuple[str, str]] = set()
        self._said: list[object] = []
        self._pieces: list[tuple[_Owner, TableChange]] = []

    def load(self, pack: Path) -> str:
        """Its fingerprint, which comes from what it says and not from how that was typed."""
        changes: list[TableChange] = []
        files = pack_files(pack)
        known = {*self._tables.entries, *picked_tables(files.values() if self._by_user else ())}
        for name, path in files.items():
            try:
                changes += self._read(
                    path, str(path) if self._by_user else name, known, len(files) == 1
                )
            except HexgenError as error:
                self._tables.mistakes.append(str(error))
        if self._by_user:
            self._tables.unread += map(str, unread_files(pack, files.values()))
        # Whichever file asks for it, a table is cleared before this pack's entries go in.
        changes.sort(key=lambda c: (c.verb == "weights", c.verb not in ("replace", "remove")))
        for table in [change.table for change in changes if change.verb == "replace"]:
            self._tables.entries[table] = {}
            self._said.append(table)
        for change in changes:
            self._apply(change)
        for owner, change in self._pieces:  # last, so that none takes an ordinary entry's id
            self._apply(change, owner)
        return hashlib.sha256(msgspec.json.encode(self._said)).hexdigest()[:12]

    def _read(self, path: Path, name: str, known: set[str], alone: bool) -> list[TableChange]:
        if not self._by_user or is_yaml(path):
            return list(read_changes(path, name, self._by_user))
        changes, remarks = read_pasted_file(path, name, known, alone)
        self._tables.remarks += remarks
        return changes

    def _apply(self, change: TableChange, owner: _Owner | None = None) -> None:
        self._tables.entries.setdefault(change.table, {})
        acts = {"remove": self._remove, "weights": self._weigh}
        act = acts.get(change.verb) or partial(self._add, owner)
        for item, origin in change.items:
            try:
                act(change.table, item, origin)
            except (HexgenError, msgspec.ValidationError) as error:
                self._tables.mistakes.append(f"{origin}: {str(error).replace('`$.', '`')}")

    def _add(self, owner: _Owner | None, table: str, item: Any, origin: str) -> None:
        shape = SHAPES.get(table, Words)
        pieces = pieces_of(item, origin)
        if isinstance(item, Pasted):
            fields = tidied(item.fields, shape, MAY_BE_BLANK)
        elif self._by_user or isinstance(item, str):
            fields = tidied(item, shape)
        else:
            fields = item  # the tests hold the built-in tables to the tidy form
        entry = msgspec.convert(fields, shape, strict=False)
        words = fields.get("id") or fields.get("name") or fields.get("text") or ""
        entry.id = slug(words) if words.isascii() or slug(words) else ""
        if owner:
            _adopt(owner, entry)
        elif self._by_user:
            entry.id = current_id(table, entry.id) or entry.id
        self._pieces += [(_Owner(table, entry), change) for change in pieces]
        if not entry.id or (table, entry.id) in self._added:
            mark = hashlib.sha256(msgspec.json.encode(entry)).hexdigest()[:6]
            entry.id = f"{entry.id}-{mark}".lstrip("-")
        self._added.add((table, entry.id))
        self._said.append((table, entry))
        self._tables.entries[table][entry.id] = entry
        self._tables.origins.setdefault(table, {})[entry.id] = origin
        if self._by_user:
            self._tables.own[table, entry.id] = None

    def _remove(self, table: str, name: Any, _: str) -> None:
        for entry in self._called(table, name):
            del self._tables.entries[table][entry.id]
            self._said.append((table, entry.id))

    def _weigh(self, table: str, item: Any, _: str) -> None:
        if not isinstance(item, dict):
            raise HexgenError("a weight is a name and a number, as in 'bandit: 3'.")
        for name, weight in item.items():
            number = msgspec.convert(tidied({"weight": weight}, Entry), Entry, strict=False).weight
            for entry in self._called(table, name):
                self._tables.entries[table][entry.id] = replace(entry, weight=number)
                self._said.append((table, entry.id, number))

    def _called(self, table: str, name: Any) -> list[Entry]:
        """By id, name or text; monsters also by their plural, kind or tag."""
        known = {entry.id: _names(entry) for entry in self._tables.entries[table].values()}
        wanted = slug(str(name))
        released = current_ids(table, wanted)
        found = [key for key, names in known.items() if wanted in names or key in released]
        if not found:
            hint = suggest(str(name), {word for names in known.values() for word in names})
            raise HexgenError(f"'{table}' has no entry '{name}'.{hint}")
        return [self._tables.entries[table][entry_id] for entry_id in found]


def _adopt(owner: _Owner, piece: Entry) -> None:
    """A piece's id starts with its owner's, except a monster's, which casts ask for by name."""
    piece.of = f"{owner.table}/{owner.entry.id}"
    piece.tone = piece.tone or owner.entry.tone
    if piece.id and not isinstance(piece, MonsterEntry):
        piece.id = f"{owner.entry.id}-{piece.id}"


def _names(entry: Entry) -> list[str]:
    words = [entry.id, getattr(entry, "name", ""), getattr(entry, "text", "")]
    if isinstance(entry, MonsterEntry):
        words += [entry.plural, entry.kind, *entry.tags]
    names = list(filter(None, map(slug, words)))
    return names + [name.removeprefix("the-") for name in names]
