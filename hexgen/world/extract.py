"""One dungeon of a sandbox, as a world of its own."""

from typing import Any

from msgspec.structs import asdict, replace

from hexgen.world.dungeon import Dungeon
from hexgen.world.grid import cell_of
from hexgen.world.index import Index, references
from hexgen.world.keyed import Named, Record
from hexgen.world.model import FORMAT, World
from hexgen.world.plan import Furnishing, Outline, Route
from hexgen.world.player_land import veiled_name
from hexgen.world.recipe import Recipe
from hexgen.world.text import Due, Ref, Way

_LONE_ID = "dungeon"


def lone_dungeon(index: Index, dungeon: Dungeon) -> World:
    """It keeps the ages and its monsters. Whatever else it speaks of is left as plain words."""
    world, old, cutter = index.world, index.world.recipe, _Cutter(index, dungeon.id)
    alone = cutter.copy(replace(dungeon, hex="", talk=[]))
    ages = cutter.copy(world.ages)
    met = {found for entry in (alone, *alone.rooms, *ages) for found in references(entry)}
    recipe = Recipe(
        kind="dungeon", seed=old.seed, version=old.version, tables=old.tables, packs=old.packs,
        level=dungeon.level, climate=old.climate, tone=old.tone, cut_from=old.command(),
    )  # fmt: skip
    return World(
        format=FORMAT, recipe=recipe, name=dungeon.name, hexes=[], dungeons=[alone], ages=ages,
        monsters=[cutter.copy(monster) for monster in world.monsters if monster.id in met],
    )  # fmt: skip


class _Cutter:
    def __init__(self, index: Index, dungeon_id: str) -> None:
        self._index, self._stem = index, f"{dungeon_id}/"

    def copy(self, part: Any) -> Any:
        kind = type(part)
        if kind is list or kind is tuple:
            return kind([span if type(span) is str else self.copy(span) for span in part])
        if kind is Ref:
            return Ref(moved, part.form) if (moved := self._moved(part.id)) else self._name(part)
        if kind is Due:
            return Due(self._moved(part.matter), part.bare)
        if kind is Way:
            bearing = cell_of(part.origin).bearing(cell_of(part.to))
            return f"to the {bearing}" if part.origin != part.to else "close by"
        if not isinstance(part, Record) or kind in (Outline, Route, Furnishing):
            return part
        fields = {name: self.copy(value) for name, value in asdict(part).items()}
        for name in (*part.POINTERS, *["id"] * isinstance(part, Named)):
            held = fields[name]
            fields[name] = (
                [*map(self._moved, held)] if isinstance(held, list) else self._moved(held)
            )
        return kind(**fields)

    def _moved(self, old: str) -> str:
        """An id in the new world, or "" for what is left behind."""
        if f"{old}/".startswith(self._stem):
            return _LONE_ID + old[len(self._stem) - 1 :]
        return old if old.startswith(("monster:", "age:")) else ""

    def _name(self, ref: Ref) -> str:
        thing = self._index.named.get(ref.id)
        name = thing.name if thing else self._index.title(ref.id.removeprefix("hex:"))
        name = veiled_name(self._index, ref.id) or name
        return name.partition(" ")[0] if ref.form == "first" else name
