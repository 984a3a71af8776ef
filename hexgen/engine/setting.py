"""A world in the making, with the tables that fill it and what has been used of them."""

from functools import cached_property

from hexgen.content.campaign_entries import Figure
from hexgen.content.entries import Entry, texts_in
from hexgen.content.land_entries import TerrainEntry
from hexgen.content.likeness import like_climate, terrain_facts
from hexgen.content.piece_decks import PieceDecks
from hexgen.content.pieces import with_bans
from hexgen.content.tables import Tables
from hexgen.content.tones import EARNEST, Palette
from hexgen.engine.bestiary import WorldBestiary
from hexgen.engine.gazetteer import Gazetteer
from hexgen.engine.roster import Roster
from hexgen.errors import HexgenError
from hexgen.world.dungeon import Dungeon
from hexgen.world.grid import distance
from hexgen.world.index import Index, entries, hex_of, table_in
from hexgen.world.land import River, Settlement, Site
from hexgen.world.model import World
from hexgen.world.premise import Premise
from hexgen.world.walking import steps_from

NEAR_HOME = 3  # nothing overwhelming lives within this many hexes of the home base
_SETTLED = 2


class Setting:
    """It can be made over a saved world as well as a new one, which is how edits work."""

    def __init__(self, world: World, tables: Tables) -> None:
        tables = with_bans(tables, [premise.entry for premise in world.premises])
        self.world, self.tables = world, tables
        self.decks = PieceDecks(tables, Palette(world.recipe.tone, world.recipe.seed))
        if world.premise and world.premise.tone in EARNEST:
            self.decks.palette.lean = world.premise.tone
        self.level, self.climate = world.recipe.level, like_climate(world.recipe.climate, tables)
        index = Index(world)
        self.hexes, self.terrains, self.regions = index.hexes, index.terrains, index.regions
        self.land = [place for place in world.hexes if not self.terrains[place.terrain].water]
        self.home = hex_of(world.home)
        self.names = {thing.name.casefold() for thing in index.named.values()}
        self.towns: Gazetteer[Settlement] = Gazetteer()
        self.lairs: Gazetteer[Site] = Gazetteer()
        self.dungeons: Gazetteer[Dungeon] = Gazetteer()
        self._facts: dict[str, frozenset[str]] = {
            "": frozenset([self.climate, world.recipe.climate])
        }
        self._premise_at: dict[str, Premise] = {}
        self._recall()

    def _recall(self) -> None:
        for entry in entries(self.world):
            if isinstance(entry, Settlement):
                self.towns.add(entry)
            elif isinstance(entry, Dungeon) and entry.hex:
                self.dungeons.add(entry)
            elif isinstance(entry, Site) and entry.kind.endswith("lair") and entry.groups:
                self.lairs.add(entry)
            rows = entry.street_life if isinstance(entry, Settlement) else []
            parts = (entry, *entry.lines, *rows, *entry.items, *entry.steps)
            self._dealt([part.entry for part in parts], hex_of(entry.id))
        self._dealt([line.entry for line in self.world.chronicle], "")

    def _dealt(self, sources: list[str], at: str) -> None:
        for source in filter(None, sources):
            if (used := self.tables.recorded(source, Entry)) and not used.is_local:
                self.decks.take(table_in(source), used.id, at)

    @cached_property
    def bestiary(self) -> WorldBestiary:
        palette, most = self.decks.palette, self.figure("kinds-of-monster")
        return WorldBestiary(self.tables, palette, Roster(self.world, palette, most), self.climate)

    @cached_property
    def ground(self) -> dict[str, frozenset[str]]:
        """The facts of each terrain. A pack's own has those of a built-in one too."""
        return {
            t.id: terrain_facts(
                self.tables.recorded(f"terrains/{t.id}", TerrainEntry)
                or TerrainEntry(id=t.id, name=t.name, groups=t.groups)
            )
            for t in self.world.terrains
        }

    @cached_property
    def own_words(self) -> frozenset[str]:
        """The texts of the user's own entries, whose sums are printed as typed."""
        own = [self.tables.entries[table].get(entry_id) for table, entry_id in self.tables.own]
        return frozenset(texts_in(own))

    @cached_property
    def river_at(self) -> dict[str, River]:
        """At a confluence, the river that carries on."""
        rivers = self.world.rivers
        mouths = {river.hexes[-1]: river for river in rivers}
        return mouths | {hex_id: river for river in rivers for hex_id in river.hexes[:-1]}

    @cached_property
    def _on_road(self) -> frozenset[str]:
        return frozenset(h for road in self.world.land_roads for h in road.hexes)

    @cached_property
    def _settled(self) -> frozenset[str]:
        grid = self.world.grid
        return frozenset(h for t in self.world.settlements for h in grid.within(t.hex, _SETTLED))

    def facts(self, hex_id: str) -> frozenset[str]:
        """What entries are matched against. With no hex, the climate alone."""
        if hex_id not in self._facts:
            terrain = self.terrains[self.hexes[hex_id].terrain]
            beside = {self.hexes[other].terrain for other in self.world.grid.neighbours(hex_id)}
            holding = {
                "land": True,
                "river": hex_id in self.river_at,
                "road": hex_id in self._on_road,
                "islet": all(self.terrains[other].water for other in beside),
                "coast": "sea" in beside,
                "shore": "lake" in beside,
                "settled" if hex_id in self._settled else "wild": True,
            }
            features = [] if terrain.water else [fact for fact, holds in holding.items() if holds]
            ground = self.ground[terrain.id]
            self._facts[hex_id] = self._facts[""].union(ground, features, self.own_facts(hex_id))
        return self._facts[hex_id]

    def own_facts(self, hex_id: str) -> frozenset[str]:
        """Those of the hex's premise and region, which let their pieces fit."""
        premise = self.premise_at(hex_id)
        region = self.regions.get(self.hexes[hex_id].region) if hex_id else None
        facts = premise.facts_at(hex_id) if premise else frozenset()
        return facts | {region.entry} if region and region.entry else facts

    def renew_facts(self, hexes: list[str]) -> None:
        """For when their region has been dealt."""
        for hex_id in hexes:
            self._facts.pop(hex_id, None)

    def premise_at(self, hex_id: str) -> Premise | None:
        """The one whose source is nearest."""
        if hex_id and hex_id not in self._premise_at and (premises := self.world.premises):
            self._premise_at[hex_id] = min(premises, key=lambda p: distance(hex_id, p.source))
        return self._premise_at.get(hex_id)

    def add_premise(self, premise: Premise) -> None:
        """The first is the world's own."""
        if self.world.premise:
            self.world.far_premises.append(premise)
        else:
            self.world.premise = premise
        self._premise_at.clear()

    @property
    def world_facts(self) -> frozenset[str]:
        """The facts of the premise nearest home, for what belongs to the world as a whole."""
        return self.world.premise.facts if self.world.premise else frozenset()

    def figure(self, name: str) -> int:
        if figure := self.tables.recorded(f"figures/{name}", Figure):
            return figure.value
        raise HexgenError(f"The table 'figures' needs an entry with the id '{name}'.")

    def monsters_of(self, owner: str) -> list[str]:
        """The ids of the monsters that are an entry's own pieces."""
        return [species.id for species in self.bestiary.by_id.values() if species.entry.of == owner]

    def from_home(self, hex_id: str) -> int:
        return distance(self.home, hex_id)

    def is_country(self, hex_id: str) -> bool:
        """Land that goes by its landmark's name, having no settlement, dungeon or label."""
        keyed = hex_id in self.towns.hexes or hex_id in self.dungeons.hexes
        return "land" in self.facts(hex_id) and not keyed and not self.hexes[hex_id].labelled

    def on_foot(self, hex_id: str, reach: int) -> list[str]:
        """The hexes that can be walked to in so many steps, nearest first."""

        def onward(here: str) -> list[str]:
            return [h for h in self.world.grid.neighbours(here) if "land" in self.facts(h)]

        return list(steps_from([hex_id], onward, reach))

    def add_site(self, site: Site) -> None:
        """A site takes the place of any other with its id."""
        sites = self.hexes[hex_of(site.id)].sites
        ids = [other.id for other in sites]
        if site.id in ids:
            sites[ids.index(site.id)] = site
        else:
            sites.append(site)
            sites.sort(key=lambda other: (other.hidden, other.kind != "landmark"))
        if site.kind.endswith("lair"):
            self.lairs.add(site)

    def remove_sites(self, *sites: Site) -> None:
        for site in sites:
            self.hexes[hex_of(site.id)].sites.remove(site)

    def site_id(self, hex_id: str, word: str) -> str:
        return free_id(f"hex:{hex_id}/{word}", [site.id for site in self.hexes[hex_id].sites])


def free_id(stem: str, taken: list[str]) -> str:
    return next(f"{stem}:{n}" for n in range(1, len(taken) + 2) if f"{stem}:{n}" not in taken)
