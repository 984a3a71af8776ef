"""A format 1 folder's hidden edits, play, packs and choices, as a history."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

import msgspec

from hexgen.campaign.history import Chosen, EditStep, History, PlayStep, Start, Step
from hexgen.errors import HexgenError
from hexgen.play.moving.changes import Passed
from hexgen.play.state import Place
from hexgen.store.folder import LEDGER, SCRATCH, Folder, Ledger, digest
from hexgen.store.output import Output
from hexgen.store.packing import unpacked
from hexgen.world.dungeon import Dungeon
from hexgen.world.index import Index
from hexgen.world.model import World
from hexgen.world.saving import decode_world

Data: TypeAlias = dict[str, Any]

OLD_LEDGER, _PLAY = f"{SCRATCH}/ledger.json", f"{SCRATCH}/play.json"
_PACKS, _UNDO = f"{SCRATCH}/packs", f"{SCRATCH}/undo"
_GONE = -1  # the revision of a place that was rerolled after the party knew it
# Format 1's defaults, which never change.
_OUTPUT: Data = {"formats": [], "rules": "nsx", "style": "colour", "scale": None, "paper": "a4"}
_PLAIN: Data = {
    "hex": "", "day": 1, "shift": 0, "rested": False, "laden": False, "hungry": False,
    "unsheltered": False, "room": 0, "turn": 0, "torch": 0,
}  # fmt: skip
_STATE: Data = _PLAIN | {
    "clue": None, "clue_above": None, "seen": [], "found": [], "cleared": [], "looted": [],
    "dungeon": "", "rooms": {}, "doors": {},
}  # fmt: skip


class Migrated(NamedTuple):
    """`worlds` are the earlier ones, by digest, and `packs` go by their names within the packs."""

    history: History
    worlds: dict[str, bytes]
    packs: dict[str, bytes]


def old_files(folder: Folder) -> list[str]:
    single = [name for name in (OLD_LEDGER, _PLAY) if folder.at(name).is_file()]
    return [*folder.names(_PACKS), *folder.names(_UNDO), *single]


def migrate(folder: Folder, world: World, data: bytes) -> Migrated:
    """Old edits go before old play. A folder with no hidden files gives an empty history."""
    worlds, edits = _edits(folder, world.edits, data)
    first = edits[0].before if edits else digest(data)
    history = History(Start(world=first, first=first))
    history.add(Chosen(_choices(folder)))
    steps: list[Step] = [*edits, *_play(folder, Index(world))]
    for step in steps:
        history.add(step)
    packs = {
        name.removeprefix(f"{_PACKS}/"): folder.read(name) or b"" for name in folder.names(_PACKS)
    }
    return Migrated(history, worlds, packs)


def last_edited_from(folder: Folder) -> bytes | None:
    """The newest world that format 1 kept for undo."""
    kept = [folder.at(name) for name in folder.names(_UNDO) if name.endswith(".json.gz")]
    newest = max(
        kept, key=lambda path: (path.stat().st_mtime_ns, len(path.name), path), default=None
    )
    return unpacked(newest.read_bytes(), str(newest)) if newest else None


def _choices(folder: Folder) -> Output:
    """The old ledger also tells which files are hexgen's own, until there is a new one."""
    with suppress(msgspec.DecodeError):
        ledger = msgspec.json.decode(folder.read(OLD_LEDGER) or b"", type=dict[str, Data])
        if not folder.at(LEDGER).exists():
            folder.ledger.files = msgspec.convert(ledger, Ledger).files
        return msgspec.convert(_OUTPUT | ledger.get("output", {}), Output)
    return Output()


def _edits(folder: Folder, count: int, data: bytes) -> tuple[dict[str, bytes], list[EditStep]]:
    """As far back as their files go. An edit's receipt names the world that it left."""
    worlds, steps, after = {}, [], digest(data)
    for number in reversed(range(count)):
        name = f"{_UNDO}/{number}.json.gz"
        if (kept := folder.read(name)) is None:
            break
        old = unpacked(kept, str(folder.at(name)))
        receipt = (folder.read(f"{_UNDO}/{number}.txt") or b"").decode(errors="replace")
        left, _, title = receipt.partition("\n")
        steps.append(
            EditStep(
                title=title or "An edit.", before=digest(old), after=after,
                words=_new_notes(old, data, title), by_hand=left not in ("", after),
            )
        )  # fmt: skip
        worlds[digest(old)], after, data = old, digest(old), old
    return worlds, steps[::-1]


def _new_notes(before: bytes, after: bytes, title: str) -> str:
    old, new = (
        [note for notes in decode_world(data, "An earlier world").notes.values() for note in notes]
        for data in (before, after)
    )
    return "\n\n".join(note for note in new if note not in old) or title * title.startswith(
        "Renamed"
    )


def _play(folder: Folder, index: Index) -> list[PlayStep]:
    """Each old step holds what it overwrote, so the states are worked out from the last back."""
    data = folder.read(_PLAY)
    if data is None:
        return []
    try:
        log, steps = msgspec.json.decode(data), []
        after = _STATE | log["state"]
        for old in reversed(log["steps"]):
            before = after | old["before"]
            steps.append(msgspec.convert(_step(index, old, before, after), PlayStep))
            after = before
    except (ValueError, msgspec.DecodeError, LookupError, TypeError, AttributeError) as error:
        raise HexgenError(
            f"{folder.at(_PLAY)} is damaged: {error}.\n"
            "Restore it from a copy, or move it away to start again."
        ) from None
    if steps:  # its factions took their steps in words alone, and are not to take them again
        steps[0].changes += [
            Passed(at=Place(faction.id), day=step.day, due=step.day)
            for faction in index.world.factions
            for step in faction.steps
            if step.day <= steps[0].position.day
        ]
    return steps[::-1]


def _step(index: Index, old: Data, before: Data, after: Data) -> Data:
    known = set(_facts(index, before))
    position = {name: after[name] for name in _PLAIN}
    position |= {name: _clue(after[name]) for name in ("clue", "clue_above")}
    position["dungeon"] = _place(index, after["dungeon"]) if after["dungeon"] else None
    noted = old["action"].casefold().startswith("note ")
    return {
        "is": "play", "title": old["action"], "when": old["when"], "day": old["day"],
        "said": [("key", "referee", line) for line in old["said"]], "position": position,
        "facts": [fact for fact in _facts(index, after) if fact not in known],
        "changes": [
            {"is": change, "at": _place(index, mark), "day": old["day"]}
            for marks, change in (("cleared", "emptied"), ("looted", "looted"))
            for mark in after[marks]
            if mark not in before[marks]
        ],
        "words": old["action"][len("note ") :] * noted,
    }  # fmt: skip


def _facts(index: Index, state: Data) -> Iterator[tuple[str, tuple[str, int], tuple[int, ...]]]:
    yield from (("seen", (hex_id, 0), ()) for hex_id in state["seen"])
    yield from (("found", _place(index, mark), ()) for mark in state["found"])
    for mark, rooms in state["rooms"].items():
        dungeon = _place(index, mark)
        yield from (("entered", dungeon, (number,)) for number in rooms)
        yield from (("door", dungeon, tuple(pair)) for pair in state["doors"].get(mark, ()))


def _clue(old: Data | None) -> Data | None:
    if old is None:
        return None
    table, _, floor = old["table"].rpartition("/") if "@" in old["table"] else (old["table"], "", 0)
    return {"who": ""} | old | {"region": "" if floor else table, "floor": int(floor)}


def _place(index: Index, mark: str) -> tuple[str, int]:
    """A mark is an id and what stood there; a room's is followed by its dungeon's."""
    parts = mark.split("@")
    holds = all(
        _seal(index, found) == seal for found, seal in zip(parts[::2], parts[1::2], strict=False)
    )
    return parts[0], 0 if holds else _GONE


def _seal(index: Index, found: str) -> str | None:
    thing = index.named.get(found)
    if isinstance(thing, Dungeon):
        plan = [(passage.rooms, passage.route.ends[0].square) for passage in thing.passages]
        return f"{zlib.crc32(repr(plan).encode()):x}"
    return thing.entry if thing else None
