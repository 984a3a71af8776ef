"""The World: all that world.json holds, and all that maps and guides are made from."""

from functools import cached_property

from hexgen.world.calendar import Season
from hexgen.world.campaign import Age, Faction, Party, Thread
from hexgen.world.dungeon import Dungeon
from hexgen.world.grid import Grid, PaddedGrid
from hexgen.world.keyed import Line, Monster, Record
from hexgen.world.land import Hex, Region, River, Road, Settlement, Terrain
from hexgen.world.premise import Premise
from hexgen.world.recipe import Recipe
from hexgen.world.text import Text
from hexgen.world.town import God

FORMAT = 2


class World(Record, kw_only=True, dict=True):
    """A sandbox, a lone town, or a lone dungeon with no hexes. `hexes` go column by column.

    `premise` is the one nearest home. `hooks` are three things to do at the start, and `edges` say
    what lies beyond the map. `notes` are the referee's own, by the id of a place (`hex:0507` for
    a hex), and `later_names` their names for what play has brought.
    `edits` counts the changes made since the recipe was run.

    Play works on a copy, which has a `today` and a `chronicle`. It is never saved.
    """

    format: int
    recipe: Recipe
    name: str = ""
    columns: int = 0
    rows: int = 0
    padded_ids: bool = False
    home: str = ""
    premise: Premise | None = None
    far_premises: list[Premise] = []
    hooks: list[Text] = []
    edges: list[Line] = []
    seasons: list[Season] = []
    terrains: list[Terrain] = []
    hexes: list[Hex]
    rivers: list[River] = []
    roads: list[Road] = []
    regions: list[Region] = []
    settlements: list[Settlement] = []
    dungeons: list[Dungeon]
    ages: list[Age] = []
    factions: list[Faction] = []
    parties: list[Party] = []
    threads: list[Thread] = []
    monsters: list[Monster] = []
    gods: list[God] = []
    townsfolk: list[Monster] = []
    notes: dict[str, list[str]] = {}
    later_names: dict[str, str] = {}
    edits: int = 0
    today: int = 0
    chronicle: list[Line] = []

    @cached_property
    def town_plans(self) -> dict[str, bytes]:
        """Any that came with it from a map or a folder, packed, by their sites' digests. They are
        saved beside world.json, not in it."""
        return {}

    @property
    def is_sandbox(self) -> bool:
        return self.recipe.kind == "sandbox"

    @property
    def is_town(self) -> bool:
        """A lone settlement. Its few hexes only give its map a setting."""
        return self.recipe.kind == "town"

    @property
    def is_dungeon(self) -> bool:
        return self.recipe.kind == "dungeon"

    @property
    def subject(self) -> Dungeon | Settlement | None:
        """The one place of a world that is not a sandbox."""
        if self.is_sandbox:
            return None
        return self.settlements[0] if self.is_town else self.dungeons[0]

    @property
    def premises(self) -> list[Premise]:
        return [self.premise, *self.far_premises] if self.premise else []

    @property
    def land_roads(self) -> list[Road]:
        """All but the ways by boat."""
        return [road for road in self.roads if road.kind != "boat"]

    @property
    def grid(self) -> Grid:
        return (PaddedGrid if self.padded_ids else Grid)(self.columns, self.rows)
