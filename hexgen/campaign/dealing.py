"""Edits that deal from the tables: rerolls and new dungeons."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from hexgen.campaign.archive import Archive
from hexgen.chance.stream import Stream
from hexgen.content.packs import pack_files
from hexgen.content.tables import Tables
from hexgen.content.using import check_packs, new_seed, usable
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError
from hexgen.generate.check import check
from hexgen.limits import MAX_DUNGEONS, MAX_LEVEL
from hexgen.options import check_dungeon_size, in_range, pack_paths
from hexgen.play import commands
from hexgen.play.editing import reroll as rerolling
from hexgen.play.editing.changes import changes
from hexgen.play.places import find_hex, find_place
from hexgen.world.dungeon import Dungeon, Request
from hexgen.world.files import WORLD_FILE
from hexgen.world.index import Index, entries
from hexgen.world.keyed import Keyed
from hexgen.world.model import World
from hexgen.world.recipe import Source, clean_seed
from hexgen.world.saving import decode_world, encode_world

_TRIES = 5


def reroll(archive: Archive, command: commands.Reroll) -> tuple[World | None, list[str]]:
    """The new world, unless the tables have nothing else, and what changed."""
    world, index = archive.world, Index(archive.world)
    place = rerolling.rerolled(index, find_place(index, command.place))
    dungeon = next((d for d in world.dungeons if f"{place}/".startswith(f"{d.id}/")), None)
    dealer = _Dealer(archive, command.tables, dungeon)
    stream = Stream(world.recipe.seed, "reroll", world.edits, place, archive.history.serial)
    after, remarks = dealer.deal(stream, place, lambda s, own: rerolling.reroll(s, own, place))
    return after, remarks + rerolling.left_standing(index, place)


def add_dungeon(archive: Archive, command: commands.AddDungeon) -> tuple[World | None, list[str]]:
    world = archive.world
    check_dungeon_size(command.rooms, command.floors)
    hex_id = find_hex(Index(world), command.hex.strip().casefold())
    if not hex_id:
        raise HexgenError(f"`hex` is a hex number, such as 0507, not '{command.hex}'.", "hex")
    if len(world.dungeons) >= MAX_DUNGEONS:
        raise HexgenError(f"This sandbox has {MAX_DUNGEONS} dungeons, which is the limit.")
    if command.tone and command.tone.strip().casefold() != world.recipe.tone:
        raise HexgenError(f"A dungeon takes its sandbox's tone, which is {world.recipe.tone}.")
    level = world.recipe.level if command.level is None else command.level
    in_range("level", level, 1, MAX_LEVEL)
    dealer = _Dealer(archive, command.tables, None)
    seed = clean_seed(new_seed(dealer.tables) if command.seed is None else command.seed)

    def dig(setting: Setting, own: Stream) -> None:
        size = command.rooms, command.floors
        asked = command.theme, command.tenants, command.idea
        rerolling.add_dungeon(setting, own, hex_id, size, level, *asked)

    after, remarks = dealer.deal(Stream(seed, "into"), f"hex:{hex_id}", dig)
    return after, [*remarks, f"The dungeon's seed: {seed}"]


def tables_for_play(archive: Archive) -> Tables:
    """The built-in ones will do, if the folder has no copy of the world's packs."""
    return _Dealer(archive, (), None).tables if archive.packs() else usable(())


class _Dealer:
    """Deals from the folder's copies of the packs that made the world and the dungeon in hand,
    then from any that are given. One that is given again takes the place of its copy."""

    def __init__(self, archive: Archive, given: tuple[str, ...], dungeon: Dungeon | None) -> None:
        self._archive, self._dungeon = archive, dungeon
        recipe, files, others = archive.world.recipe, archive.packs(), pack_paths(given)
        own = dungeon.request.packs if dungeon and dungeon.request else []
        kept = [(str(number), pack) for number, pack in enumerate(recipe.packs, 1)]
        kept += [(pack.fingerprint, pack) for pack in own]
        held = {name.partition("/")[0] for name in files}
        self._extra: dict[str, tuple[Source, dict[str, bytes]]] = {}
        if not held.issuperset(key for key, _ in kept[: len(recipe.packs)]):
            self.tables = usable(others)
            if not others:
                check_packs(recipe, self.tables)
            return
        with TemporaryDirectory() as scratch:
            for name, data in files.items():
                Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, name).write_bytes(data)
            named = {path.resolve().name: path for path in others}
            kept = [(key, pack) for key, pack in kept if key in held]
            paths = [named.get(pack.name, Path(scratch, key)) for key, pack in kept]
            paths += [path for path in others if path not in paths]
            self.tables = usable(paths)
            names = [pack.name for _, pack in kept]
            for at in range(len(recipe.packs), len(paths)):
                source = self.tables.packs[at]
                copies = {name: file.read_bytes() for name, file in pack_files(paths[at]).items()}
                source = replace(source, name=names[at]) if at < len(names) else source
                self._extra[source.fingerprint] = source, copies

    def deal(
        self, stream: Stream, place: str, deal: Callable[[Setting, Stream], None]
    ) -> tuple[World | None, list[str]]:
        """An edit is made on a copy, and kept only if it changes something and brings no fault."""
        world, faults = self._archive.world, list[str]()
        for attempt in range(_TRIES):
            after = decode_world(encode_world(world), WORLD_FILE)
            old = {entry.id: (entry, entry.entry) for entry in entries(after)}
            deal(Setting(after, self.tables), stream.branch(attempt))
            faults = check(after)
            known = check(world) if faults else []
            faults = [fault for fault in faults if fault not in known]
            if not faults and (changed := changes(world, after, place)):
                self._revise(after, old)
                return after, changed
        if not faults:
            return None, ["The tables have nothing else that fits there, so it is as it was."]
        raise HexgenError(
            f"The tables have nothing that fits there ({faults[0]}). Nothing was changed."
        )

    def _revise(self, world: World, old: dict[str, tuple[Keyed, str]]) -> None:
        """Whatever was dealt gets a revision that its id has never had, and a dungeon its packs."""
        for entry in entries(world):
            was, source = old.get(entry.id, (None, ""))
            dealt = was is not entry or source != entry.entry
            if dealt:
                entry.revision = max(self._archive.history.serial, was.revision if was else 0) + 1
            in_hand = dealt or (self._dungeon and self._dungeon.id == entry.id)
            if isinstance(entry, Dungeon) and in_hand and self._extra:
                packs = [source for source, _ in self._extra.values()]
                entry.request = replace(entry.request or Request(), packs=packs)
                for key, (_, copies) in self._extra.items():
                    self._archive.keep_packs({f"{key}/{n}": data for n, data in copies.items()})
