"""What lies beyond each edge of the map."""

from collections import Counter

from hexgen.chance.stream import Stream
from hexgen.content.entries import Words
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.world.grid import Cell
from hexgen.world.keyed import Keyed, Line


def tell_edges(setting: Setting, stream: Stream) -> None:
    """An island has the sea on every side, and something different over it on each."""
    grid = setting.world.grid
    columns, rows = range(1, grid.columns + 1), range(1, grid.rows + 1)
    sides = {
        "north": [Cell(column, 1) for column in columns],
        "east": [Cell(grid.columns, row) for row in rows],
        "south": [Cell(column, grid.rows) for column in columns],
        "west": [Cell(1, row) for row in rows],
    }
    told = {
        side: _edge(setting, stream.branch(side), side, list(map(grid.id_of, sides[side])))
        for side in stream.shuffled(sides)
    }
    setting.world.edges = [line for side in sides if (line := told[side])]


def _edge(setting: Setting, stream: Stream, side: str, hexes: list[str]) -> Line | None:
    """It goes by the sea if that is half of the edge, and otherwise by its commonest land."""
    terrains = [setting.hexes[hex_id].terrain for hex_id in hexes]
    land = Counter(terrain for terrain in terrains if not setting.terrains[terrain].water)
    at_sea = 2 * terrains.count("sea") >= len(hexes) or not land
    ground = {"sea", "water"} if at_sea else {"land", *setting.ground[land.most_common(1)[0][0]]}
    facts = setting.facts("") | ground | setting.world_facts
    scene = Scene(setting, Keyed(id="world"), stream, hex_id=setting.home, facts=facts)
    unused = setting.decks.unused("edges")

    def tell(scene: Scene, entry: Words) -> Line:
        return Line(label=side, text=scene.fill(entry.text), entry=f"edges/{entry.id}")

    return scene.deal("edges", Words, tell, lambda e: unused(e) and bool(e.where or not at_sea))
