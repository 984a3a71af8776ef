"""One dungeon or settlement of a sandbox, as a world of its own."""

from typing import Any, Literal

from msgspec.structs import asdict, replace

from hexgen.world.dungeon import Dungeon
from hexgen.world.grid import cell_of
from hexgen.world.index import Index, references
from hexgen.world.keyed import Named, Record
from hexgen.world.land import Hex, River, Road, Settlement
from hexgen.world.model import FORMAT, World
from hexgen.world.plan import Furnishing, Outline, Route
from hexgen.world.player_land import veiled_name
from hexgen.world.recipe import Recipe
from hexgen.world.text import Due, Ref, Way
from hexgen.world.town_site import LONE_CELL, LONE_GRID, neighbours_of, river_name, town_site

_LONE_ID = "dungeon"


def lone_dungeon(index: Index, dungeon: Dungeon) -> World:
    """It keeps the ages and its monsters. Whatever else it speaks of is left as plain words."""
    world, old, cutter = index.world, index.world.recipe, _Cutter(index, dungeon.id, _LONE_ID)
    alone = cutter.copy(replace(dungeon, hex="", talk=[]))
    ages = cutter.copy(world.ages)
    met = {
        found for entry in (alone, *alone.wings, *alone.rooms, *ages) for found in references(entry)
    }
    recipe = replace(_cut_from(old, "dungeon"), level=dungeon.level)
    return World(
        format=FORMAT, recipe=recipe, name=dungeon.name, hexes=[], dungeons=[alone], ages=ages,
        monsters=[cutter.copy(monster) for monster in world.monsters if monster.id in met],
    )  # fmt: skip


def lone_town(index: Index, town: Settlement) -> World:
    """It keeps the hexes round it, for its map, and the ages, gods and monsters it speaks of."""
    world, here, site = index.world, LONE_GRID.id_of(LONE_CELL), town_site(index, town)
    cutter = _Cutter(index, town.id, town.id.replace(town.hex, here))
    alone = cutter.copy(replace(town, hex=here, rumours=[]))
    kept = {"ages": cutter.copy(world.ages), "gods": cutter.copy(world.gods)}
    entries = (alone, *alone.buildings, *kept["ages"], *kept["gods"])
    met = {found for entry in entries for found in references(entry)}
    sides = [LONE_GRID.id_of(cell) for cell in LONE_CELL.around()]
    old = dict(zip(sides, neighbours_of(world, town), strict=True))
    hexes = [
        Hex(id=hex_id, terrain=index.hexes[old.get(hex_id) or town.hex].terrain)
        for hex_id in map(LONE_GRID.id_of, LONE_GRID.cells())
    ]
    hexes[len(hexes) // 2].crossing = site.crossing
    courses = [[sides[side], here] for side in site.inflows] or [[here]]
    courses[0] += [] if site.outflow is None else [sides[site.outflow]]
    name = river_name(world, town)
    return World(
        format=FORMAT,
        recipe=replace(_cut_from(world.recipe, "town"), climate=site.climate),
        name=town.name, columns=LONE_GRID.columns, rows=LONE_GRID.rows, home=alone.id, hexes=hexes,
        terrains=[t for t in world.terrains if any(place.terrain == t.id for place in hexes)],
        rivers=[
            River(id=f"river:{number}", name=name, hexes=course)
            for number, course in enumerate(courses, 1)
            if len(course) > 1
        ],
        roads=[Road(kind="road", hexes=[here, sides[side]]) for side in site.roads],
        settlements=[alone], dungeons=[], townsfolk=world.townsfolk, **kept,
        monsters=[cutter.copy(monster) for monster in world.monsters if monster.id in met],
    )  # fmt: skip


def _cut_from(old: Recipe, kind: Literal["dungeon", "town"]) -> Recipe:
    return Recipe(
        kind=kind, seed=old.seed, version=old.version, tables=old.tables, packs=old.packs,
        level=old.level, climate=old.climate, tone=old.tone, cut_from=old.command(),
    )  # fmt: skip


class _Cutter:
    def __init__(self, index: Index, old_id: str, new_id: str) -> None:
        self._index, self._stem, self._new = index, f"{old_id}/", new_id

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
        if "promises" in fields:
            fields["promises"] = [promise for promise in fields["promises"] if promise.at]
        return kind(**fields)

    def _moved(self, old: str) -> str:
        """An id in the new world, or "" for what is left behind."""
        if f"{old}/".startswith(self._stem):
            return self._new + old[len(self._stem) - 1 :]
        return old if old.startswith(("monster:", "age:", "god:")) else ""

    def _name(self, ref: Ref) -> str:
        thing = self._index.named.get(ref.id)
        name = thing.name if thing else self._index.title(ref.id.removeprefix("hex:"))
        name = veiled_name(self._index, ref.id) or name
        return name.partition(" ")[0] if ref.form == "first" else name
