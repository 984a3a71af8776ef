"""Edits to a saved world. Each rewrites the folder's files, and each can be undone."""

import gzip
import zlib
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from hexgen.api.writing import resave
from hexgen.chance.stream import Stream
from hexgen.errors import HexgenError
from hexgen.limits import MAX_DUNGEONS, MAX_LEVEL
from hexgen.options import OutputOptions, check_dungeon_size, in_range
from hexgen.play.editing import words
from hexgen.play.places import find_hex, find_place
from hexgen.store.folder import Folder, digest, open_folder
from hexgen.store.output import choose
from hexgen.store.worlds import PACKS, UNDO, Saved, read_world
from hexgen.world.files import WORLD_FILE
from hexgen.world.index import Index
from hexgen.world.model import World
from hexgen.world.recipe import clean_seed
from hexgen.world.saving import DamagedError, decode_world, encode_world

if TYPE_CHECKING:
    from hexgen.content.tables import Tables
    from hexgen.engine.setting import Setting

_TRIES = 5
_UNDONE = f"{UNDO}/count"

Edit = Callable[[Folder, World], tuple[World, list[str]]]


def rename(folder: str | PathLike[str], place: str, name: str) -> Saved:
    """Give anything named a new name, in every mention and on every map."""
    return _edit(folder, _wording(words.rename, place, name), {})


def note(folder: str | PathLike[str], place: str, text: str) -> Saved:
    """Add the referee's own note to a place. It survives rerolls."""
    return _edit(folder, _wording(words.note, place, text), {})


def reroll(
    folder: str | PathLike[str], place: str, *, tables: Iterable[str | PathLike[str]] = ()
) -> Saved:
    """Deal a hex, room or dungeon again, with whatever refers to it."""
    from hexgen.play.editing.reroll import left_standing, reroll, rerolled

    def edit(opened: Folder, world: World) -> tuple[World, list[str]]:
        index = Index(world)
        found = rerolled(index, find_place(index, place))
        stream = Stream(world.recipe.seed, "reroll", world.edits, found, _undone(opened))
        loaded = _tables(opened, world, tables)
        after, remarks = _deal(world, loaded, stream, found, lambda s, own: reroll(s, own, found))
        return after, remarks + left_standing(index, found)

    return _edit(folder, edit, {})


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
    tone: str | None = None,
    tables: Iterable[str | PathLike[str]] = (),
    **options: Unpack[OutputOptions],
) -> Saved:
    """Add a dungeon to a land hex, with a rumour that leads there. `level` is the sandbox's own."""
    from hexgen.api.making import new_seed
    from hexgen.play.editing.reroll import add_dungeon

    check_dungeon_size(rooms, floors)

    def edit(opened: Folder, world: World) -> tuple[World, list[str]]:
        found = find_hex(Index(world), hex_id.strip().casefold())
        if not found:
            raise HexgenError(f"--hex is a hex number, such as 0507, not '{hex_id}'.")
        if len(world.dungeons) >= MAX_DUNGEONS:
            raise HexgenError(f"This sandbox has {MAX_DUNGEONS} dungeons, which is the limit.")
        if tone and tone.strip().casefold() != world.recipe.tone:
            raise HexgenError(f"A dungeon takes its sandbox's tone, which is {world.recipe.tone}.")
        party = in_range("level", world.recipe.level if level is None else level, 1, MAX_LEVEL)
        loaded = _tables(opened, world, tables)
        chosen = clean_seed(new_seed(loaded) if seed is None else seed)

        def deal(setting: "Setting", own: Stream) -> None:
            add_dungeon(setting, own, found, (rooms, floors), party, theme, tenants)

        after, remarks = _deal(world, loaded, Stream(chosen, "into"), f"hex:{found}", deal)
        return after, [*remarks, f"The dungeon's seed: {chosen}"]

    return _edit(folder, edit, options)


def undo(folder: str | PathLike[str]) -> Saved:
    """Take back the last reroll, rename, note or added dungeon."""
    with open_folder(Path(folder)) as opened:
        number = read_world(opened.path).edits - 1
        name = f"{UNDO}/{number}.json.gz"
        packed = opened.read(name)
        if packed is None:
            raise HexgenError(f"{opened.path} has no edit to undo.")
        try:
            data = gzip.decompress(packed)
        except (OSError, EOFError, zlib.error) as error:
            raise DamagedError(str(opened.at(name)), str(error)) from None
        world = decode_world(data, str(opened.at(name)))
        receipt = (opened.read(f"{UNDO}/{number}.txt") or b"").decode(errors="replace")
        left, _, done = receipt.partition("\n")
        if left != digest(opened.read(WORLD_FILE) or b""):  # changed by hand since that edit
            opened.keep_copy(WORLD_FILE)
        own = {_UNDONE: str(_undone(opened) + 1).encode()}
        saved = resave(opened, world, choose({}, opened.ledger.output), data=data, own=own)
        saved.remarks.insert(0, f"Undid the last edit: {done}" if done else "Undid the last edit.")
        return saved


def _undone(folder: Folder) -> int:
    """Counting undos makes a reroll after an undo give something new."""
    count = (folder.read(_UNDONE) or b"").strip()
    return int(count) if count.isdigit() else 0


def _edit(folder: str | PathLike[str], edit: Edit, options: OutputOptions) -> Saved:
    with open_folder(Path(folder)) as opened:
        output = choose(options, opened.ledger.output)
        world = read_world(opened.path)
        old, record = opened.read(WORLD_FILE) or b"", f"{UNDO}/{world.edits}"
        whole = old == encode_world(world)  # or it holds additions that a World cannot carry
        world, remarks = edit(opened, world)
        world.edits += 1
        data = encode_world(world)
        own = {
            f"{record}.json.gz": gzip.compress(old, compresslevel=1),
            f"{record}.txt": "\n".join([digest(data), *remarks[:1]]).encode(),
        }
        if not whole:
            opened.keep_copy(WORLD_FILE)
        saved = resave(opened, world, output, data=data, own=own)
        saved.remarks[:0] = remarks
        return saved


def _wording(change: Callable[[Index, str, str], list[str]], place: str, text: str) -> Edit:
    def edit(_: Folder, world: World) -> tuple[World, list[str]]:
        index = Index(world)
        return world, change(index, find_place(index, place), text)

    return edit


def _tables(folder: Folder, world: World, given: Iterable[str | PathLike[str]]) -> "Tables":
    """The folder's copies of the packs that made the world, then any that are given.

    A pack that is given again takes the place of its copy, since it cannot be applied twice.
    """
    from hexgen.api.making import check_packs
    from hexgen.api.tables import pack_paths, usable

    copies = [folder.at(f"{PACKS}/{n + 1}") for n in range(len(world.recipe.packs))]
    if all(copy.is_dir() for copy in copies):
        others = pack_paths(given)
        for number, source in enumerate(world.recipe.packs):
            if again := next((path for path in others if path.resolve().name == source.name), None):
                copies[number] = others.pop(others.index(again))
        return usable([*copies, *others])
    loaded = usable(given)
    if not loaded.packs:
        check_packs(world.recipe, loaded)
    return loaded


def _deal(
    world: World,
    tables: "Tables",
    stream: Stream,
    place: str,
    deal: Callable[["Setting", Stream], None],
) -> tuple[World, list[str]]:
    """An edit is made on a copy, and kept only if it changes something and brings no fault."""
    from hexgen.engine.setting import Setting
    from hexgen.generate.check import check
    from hexgen.play.editing.changes import changes

    faults: list[str] = []
    for attempt in range(_TRIES):
        after = decode_world(encode_world(world), WORLD_FILE)
        deal(Setting(after, tables), stream.branch(attempt))
        faults = check(after)
        known = check(world) if faults else []
        faults = [fault for fault in faults if fault not in known]
        if not faults and (changed := changes(world, after, place)):
            return after, changed
    if not faults:
        return world, ["The tables have nothing else that fits there, so it is as it was."]
    raise HexgenError(
        f"The tables have nothing that fits there ({faults[0]}). Nothing was changed."
    )
