"""The shapes of the land tables' entries. docs/own-map.md describes each field."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from hexgen.content.entries import Entry, Part
from hexgen.world.land import Symbol, Terrain

Share: TypeAlias = Annotated[int, Meta(ge=1, le=1000)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=50)]


class TerrainEntry(Entry, kw_only=True):
    name: str
    like: str = ""
    groups: list[str] = []
    symbol: Symbol = "grass"
    colour: Annotated[str, Meta(pattern="^#?[0-9a-fA-F]{6}$")] = "d9dca2"
    road_cost: Annotated[int, Meta(ge=1, le=100)] = 3
    appeal: Annotated[int, Meta(ge=0, le=10)] = 3
    cleared: str = ""
    inland: str = ""
    mapper: list[str] = []
    mapper_colours: list[str] = []

    @property
    def water(self) -> bool:
        return "water" in self.groups

    def saved(self) -> Terrain:
        return Terrain(
            id=self.id,
            name=self.name,
            groups=self.groups,
            symbol=self.symbol,
            colour=f"#{self.colour[-6:].lower()}",
            mapper=self.mapper[0] if self.mapper else "",
        )


class Band(Part, kw_only=True):
    """A share of the land by height, divided among terrains from the driest to the wettest."""

    share: Share
    terrains: Annotated[dict[str, Share], Meta(min_length=1)]


class Patch(Part, kw_only=True):
    """Lone hexes of one terrain, deep inside another."""

    terrain: str
    inside: str
    one_in: Share


class ClimateEntry(Entry, kw_only=True):
    """`bands` run from the lowest to the highest. `rivers` and `lakes` are percent of the land."""

    name: str
    like: str = ""
    rivers: Percent = 15
    lakes: Percent = 2
    bands: Annotated[list[Band], Meta(min_length=1)]
    patches: list[Patch] = []


SHAPES: dict[str, type[Entry]] = {"terrains": TerrainEntry, "climates": ClimateEntry}
