"""A site becomes a plan: water, streets, walls, keyed buildings, houses, gardens and fields."""

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan import shore
from hexgen.townplan.country import lay_country
from hexgen.townplan.gardens import lay_gardens
from hexgen.townplan.harbour import Harbour
from hexgen.townplan.houses import build_houses, spare_houses
from hexgen.townplan.keyed import Keyer, on_the_bank
from hexgen.townplan.lanes import cut_lanes
from hexgen.townplan.lots import Frontage, Lots, stances
from hexgen.townplan.measures import enclosure_of, measures_of
from hexgen.townplan.network import STRAND, lay_network, paving
from hexgen.townplan.relief import raise_hills
from hexgen.townplan.shapes import Shape
from hexgen.townplan.sights import aqueduct, centrepiece, furnish_square, street_sights
from hexgen.townplan.streets import Thoroughfare
from hexgen.townplan.walls import build_defences, dig_moat
from hexgen.townplan.water import lay_waters
from hexgen.world.town_plan import Edging, House, Street, TownPlan, Tract
from hexgen.world.town_site import TownSite

_MILLS = 5  # besides any that are keyed


def lay_out(site: TownSite) -> TownPlan:
    return _Surveyor(site).plan()


class _Surveyor:
    """Each step takes its room from the `lots`, and adds what it made to the plan."""

    def __init__(self, site: TownSite) -> None:
        self.site, self.size = site, measures_of(site)
        self.stream = Stream(site.seed, "town plan").branch
        self.waters = lay_waters(site, self.size, self.stream("water"))
        self.network = lay_network(site, self.size, self.waters, self.stream("streets"))
        moat = dig_moat(site, self.network, self.waters, self.stream("moat"))
        self.water = self.waters.area.union(moat).intersection(s.grown(self.network.frame, 40))
        self.paved = paving(self.network.square, self.network.ways)
        left, top, right, bottom = self.network.frame.bounds
        self.made = TownPlan(corners=((left, top), (right, bottom)))
        self.lots = Lots(self.network.frame, [])
        self.works: Shape = s.NOTHING  # the ground under walls and arches
        self.circuit: Shape = s.NOTHING

    def plan(self) -> TownPlan:
        site, made, stream = self.site, self.made, self.stream
        made.fittings += centrepiece(site, self.size, self.network.square, self.lots)
        self._lay_streets_and_keyed()
        frontage = Frontage(self.paved)
        if "mills" in site.features:
            order = np.argsort(abs(frontage.points - self._bank()), kind="stable")
            made.houses += on_the_bank("mill", frontage, order, self.waters, self.lots, _MILLS)
        afloat = self._lay_harbour()
        self.lots.barred.append(s.grown(self.waters.area, STRAND - 1))
        made.houses += build_houses(site, self.network, frontage, self.lots, stream("houses"))
        keyed = len(site.buildings)
        made.spares = spare_houses(made.houses, keyed, self.network, self.size, stream("spares"))
        made.houses += afloat
        ways, limit = self.network.ways, self.network.limit
        made.fittings += street_sights(site, ways, limit, made.houses, stream("sights"))
        self._lay_ground()
        self._flood()
        self._pave()
        return made

    def _lay_harbour(self) -> list[House]:
        """Gives the houses that are over the water."""
        site, size, network, waters = self.site, self.size, self.network, self.waters
        spans, houses = shore.crossings(site, size, network, waters, self.water)
        offing = shore.offing(waters, network.frame, size)
        harbour = Harbour(site, size, network, waters, self.lots, self.stream("harbour"))
        harbour.build(self.paved, self.water, offing)
        self.made.edgings += spans + harbour.edgings
        self.made.fittings += harbour.fittings
        self.made.offing = s.places(offing)
        return houses + harbour.houses

    def _flood(self) -> None:
        made, waters, frame = self.made, self.waters, self.network.frame
        made.tracts += shore.strand(self.site, self.network, waters)
        made.tracts += shore.depths(self.water, made.edgings)
        made.edgings += [Edging("bank", s.places(rim)) for rim in s.rims(self.water)]
        made.scatters += shore.ripples_and_rocks(waters, frame, self.size, self.stream("ripples"))
        if (river := waters.river) is not None:
            made.river = s.places(river[s.inside(frame, river) & ~s.inside(waters.sea, river)])

    def _bank(self) -> complex:
        """One end of the waterfront, or the middle if there is none."""
        fronts = [way.points for way in self.network.ways if way.kind == "waterfront"]
        return complex(fronts[0][0]) if fronts else 0

    def _lay_streets_and_keyed(self) -> None:
        """Great buildings come before the lanes, which then go round them."""
        site, size, network, made = self.site, self.size, self.network, self.made
        made.edgings += aqueduct(site, network, self.water, self.stream("aqueduct"))
        arches = [s.grown(s.line([complex(*at) for at in e.line]), 3.5) for e in made.edgings]
        ways = [*network.ways, *self._wall_lane()]
        self.paved = paving(network.square, ways)
        walls = build_defences(site, network, self.waters, self.paved).ground
        strand = s.grown(self.waters.area, STRAND)
        self.lots.barred = [self.paved, walls, strand, self.water, *arches]
        keyer = Keyer(site, size, self.waters, self.lots, self.stream("keyed"))
        keyer.place(network, self.paved, precincts=True)
        if site.plan != "grid":
            land = s.grown(network.limit, -4).difference(strand)
            kept = shapely.union_all(self.lots.taken)
            ways += cut_lanes(land, self.paved, kept, size, self.stream("lanes"))
        self.paved = paving(network.square, ways)
        shapely.prepare(self.paved)
        reached = [way for way in ways if self.paved.intersects(s.line(way.points))]
        self.network = network._replace(ways=reached)
        defences = build_defences(site, network, self.waters, self.paved)
        made.edgings += defences.edgings
        made.fittings += defences.fittings
        self.works, self.circuit = shapely.union_all([defences.ground, *arches]), defences.circuit
        self.lots.barred = [self.paved, self.works, s.grown(self.water, 0.3)]
        keyer.place(self.network, self.paved, precincts=False)
        made.houses += [house for _, house in sorted(keyer.placed.items())]

    def _wall_lane(self) -> list[Thoroughfare]:
        """It runs round inside the wall of a town."""
        if not self.site.large or self.site.plan in ("hill", "street"):
            return []
        inset = -6.5 if enclosure_of(self.site) != "unwalled" else -12
        rim = s.grown(s.polygon(self.network.ring).buffer(0), inset).boundary
        inland = self.network.limit.difference(s.grown(self.waters.area, STRAND + 3))
        runs = s.strands(rim.intersection(inland), 30)
        return [Thoroughfare("lane", run, self.size.lane * 0.72) for run in runs]

    def _lay_ground(self) -> None:
        site, network, made, stream = self.site, self.network, self.made, self.stream
        view = s.grown(network.frame, 6)
        used = shapely.union_all([self.paved, self.works, s.grown(self.water, 3)])
        land = view.difference(used)
        town = self.circuit or (network.limit if site.large else s.NOTHING)
        gardens = lay_gardens(site, made.houses, land, town, self.lots, stream("gardens"))
        doors, backs, wide, deep = stances(made.houses[: len(site.buildings)])
        grounds = s.oblongs(doors - backs * 9, backs, wide + 4, deep + 11)
        settled = shapely.union_all([gardens.ground, *grounds, town])
        near = self.paved.intersection(s.grown(settled.simplify(2), 8))
        settled = s.grown(s.grown(settled.union(near).simplify(0.5), 8), -7.5)
        settled = shapely.union_all([shapely.Polygon(part.exterior) for part in s.areas(settled)])
        free = land.difference(settled)
        relief = raise_hills(site, self.size, network, self.water, stream("relief"))
        banks = s.grown(self.water.simplify(1), 8 + self.size.river * 0.45)
        free = free.difference(s.grown(self.waters.sea, 7))
        free = free.difference(relief.steep) if relief.terraces else free
        country = lay_country(
            site, self.size, network.frame, free, banks, relief.steep, stream("country")
        )
        made.tracts += [
            *country.tracts,
            *relief.terraces,
            *s.tracts_of("town", town),
            *gardens.tracts,
        ]
        hedges = settled.boundary.difference(s.grown(used.union(town).simplify(0.5), 5))
        made.edgings += [Edging("hedge", s.places(run)) for run in s.strands(hedges, 10)]
        made.edgings += country.edgings + relief.edgings
        made.hills += relief.hills
        made.houses += gardens.sheds
        made.fittings += gardens.fittings
        made.scatters += [some for some in gardens.scatters + country.scatters if some.places]

    def _pave(self) -> None:
        site, square, made = self.site, self.network.square, self.made
        dry = self.paved.difference(self.water).simplify(0.1)
        grassy = not site.large and site.plan != "grid"
        green = s.grown(s.grown(square, -self.size.street - 1.5), 2.5) if grassy else s.NOTHING
        made.tracts += s.tracts_of("street", dry)
        made.tracts += s.tracts_of("square", s.NOTHING if green.area else s.grown(square, -1.2))
        made.tracts += [Tract("green", s.places(rim)) for rim in s.rims(green)]
        made.edgings += [Edging("kerb", s.places(rim)) for rim in s.rims(dry)]
        fittings, trees = furnish_square(site, square, green, self.lots, self.stream("square"))
        made.fittings += fittings
        made.scatters += trees
        made.streets += [
            Street(way.kind, s.places(way.points), round(way.width, 1), way.side)
            for way in self.network.ways
        ]
