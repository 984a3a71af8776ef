"""Whether the parts of a world fit together well enough for it to be drawn and written out."""

from collections.abc import Iterator
from itertools import pairwise

from hexgen.chance.dice import read_dice
from hexgen.errors import HexgenError
from hexgen.limits import MAX_SIDE
from hexgen.world.dungeon import Dungeon
from hexgen.world.grid import distance
from hexgen.world.index import Index, references
from hexgen.world.land import Region, River, Road, Settlement
from hexgen.world.model import World


def breaks(index: Index) -> Iterator[str]:
    world = index.world
    yield from _land(world)
    for dungeon in world.dungeons:
        yield from _dungeon(dungeon)
    yield from _dice(world)
    yield from _dangling(index)


def _land(world: World) -> Iterator[str]:
    grid, ids = world.grid, [place.id for place in world.hexes]
    if max(grid) > MAX_SIDE or ids != list(map(grid.id_of, grid.cells())):
        yield f"the hexes are not those of a {grid.columns}x{grid.rows} map"
    if not ids and len(world.dungeons) != 1:
        yield "there is neither land nor one dungeon"
    terrains = {place.terrain for place in world.hexes} | {r.terrain for r in world.regions}
    for terrain in sorted(terrains - {terrain.id for terrain in world.terrains}):
        yield f"the terrain '{terrain}' is not described"
    lines: list[River | Road | Region] = [*world.rivers, *world.roads, *world.regions]
    places: list[Settlement | Dungeon] = [*world.settlements, *world.dungeons]
    used = {hex_id for line in lines for hex_id in line.hexes or [""]}
    used |= {place.hex for place in places if ids}
    used |= {at for p in world.premises for at in (p.source, p.outpost or p.source)}
    for hex_id in sorted(used.difference(ids)):
        yield f"something stands in hex '{hex_id}', which is not there"
    ways: list[River | Road] = [*world.rivers, *world.roads]
    for way in ways if used.issubset(ids) else ():
        noun = "river" if isinstance(way, River) else "road"
        for one, other in pairwise(way.hexes):
            if distance(one, other) != 1:
                yield f"a {noun} leaps from {one} to {other}, which do not adjoin"
        if len(way.hexes) < 2:
            yield f"a {noun} has only the hex {way.hexes[0]}"


def _dungeon(dungeon: Dungeon) -> Iterator[str]:
    numbers = {room.number for room in dungeon.rooms if room.outline.squares}
    joined = {number for passage in dungeon.passages for number in passage.rooms}
    floors = {room.floor for room in dungeon.rooms} == {floor.number for floor in dungeon.floors}
    keys = {key for room in dungeon.rooms for key in room.keys}
    locks = {passage.key for passage in dungeon.passages if passage.key}
    entered = any(room.entrance for room in dungeon.rooms)
    if not (entered and floors and joined == numbers and locks <= keys):
        yield f"the rooms and passages of {dungeon.id} do not match"


def _dice(world: World) -> Iterator[str]:
    dice = [row.number for region in world.regions for row in region.encounters]
    dice += [row.number for d in world.dungeons for table in d.tables for row in table.encounters]
    try:
        for text in dice + [monster.damage for monster in world.monsters]:
            read_dice(text)
    except HexgenError as error:
        yield str(error).rstrip(".")


def _dangling(index: Index) -> Iterator[str]:
    world = index.world
    wanted = {target: sources[0] for target, sources in index.mentions.items()}
    wanted |= dict.fromkeys(
        references((world.hooks, world.edges, world.monsters)), "the first page"
    )
    wanted |= {place.region: f"hex {place.id}" for place in world.hexes if not world.is_town}
    wanted |= {} if world.is_dungeon else {world.home: "home"}
    for target, source in wanted.items():
        if target not in index.named and target.removeprefix("hex:") not in index.hexes:
            yield f"{source} refers to {target or 'nothing'}, which is not there"
