"""What must hold of every settlement's map.

`python -m tests.townplan.faults 300` checks so many, of every size, plan, site and feature.
"""

import sys
from cmath import phase
from collections import Counter
from itertools import combinations
from typing import get_args

import shapely

from hexgen.chance.stream import Stream
from hexgen.draw.kit.geometry import Rect
from hexgen.draw.town.labels import TownLabeller
from hexgen.draw.town.numbers import DISC
from hexgen.draw.town.picture import keyed_houses
from hexgen.draw.town.sheet import LEAST, SCALES
from hexgen.draw.town.stance import UNIT, Stance, footprint
from hexgen.store.town_plans import packed_plan, unpacked_plan
from hexgen.townplan.keyed import PRECINCTS
from hexgen.townplan.layout import lay_out
from hexgen.townplan.shapes import side_angle, swing
from hexgen.world.town import TownFeature
from hexgen.world.town_plan import PRECINCT
from tests.townplan.towns import a_site, a_view


def ground(plan, *surfaces):
    outlines = [tract.outline for tract in plan.tracts if tract.surface in surfaces]
    return shapely.union_all([shapely.Polygon(outline).buffer(0.05) for outline in outlines])


def outline_of(house):
    if house.form in PRECINCTS:
        corners = ((u * house.deep, v * house.wide) for u, v in PRECINCT)
        return shapely.Polygon(Stance.of(house.door, house.turn).path(*corners))
    return shapely.Polygon([(x * UNIT, y * UNIT) for x, y in footprint(house)])


def walkable(plan):
    """The streets, bridges and piers that join the square."""
    ways = [e for e in plan.edgings if e.kind in ("bridge", "ford", "ferry", "pier")]
    spans = [shapely.LineString(way.line).buffer(way.width / 2) for way in ways]
    parts = shapely.get_parts(shapely.union_all([ground(plan, "street"), *spans]))
    return min(parts, key=shapely.Point(0, 0).distance)


def house_faults(plan):
    """Only a market hall, and what is on an arch or on piles, may be over a street or water."""
    streets, water, joined = ground(plan, "street"), ground(plan, "water"), walkable(plan)
    outlines = [outline_of(house) for house in plan.houses]
    tree = shapely.STRtree(shapely.buffer(outlines, -0.7))
    shapely.prepare([streets, water, joined])
    for number, (house, outline) in enumerate(zip(plan.houses, outlines, strict=True)):
        for name, area in (("street", streets), ("water", water)):
            excused = house.raised or (house.form, name) == ("stall", "street")
            if not excused and area.intersects(outline.buffer(-0.25)):
                yield f"a {house.form} stands in the {name}"
        if any(other != number for other in tree.query(tree.geometries[number], "intersects")):
            yield f"a {house.form} stands in another"
        at = Stance.of(house.door, house.turn)
        path = shapely.LineString([house.door, at.at(-house.path - 3, 0)])
        own = shapely.LineString([house.door, at.at(-house.path - 0.1, 0)])
        if house.form != "shed" and (
            not joined.intersects(path) or len(tree.query(own, "intersects"))
        ):
            yield f"the door of a {house.form} cannot be reached"


def road_faults(site, plan):
    joined, frame = walkable(plan), shapely.box(*plan.corners[0], *plan.corners[1])
    for side in site.roads:
        ends = [street.line[-1] for street in plan.streets if street.side == side]
        if not ends or frame.contains(shapely.Point(ends[0])):
            yield "a road does not leave the map"
        elif joined.distance(shapely.Point(ends[0])) > 1:
            yield "a road does not join the streets"
        elif abs(swing(side_angle(side), phase(complex(*ends[0])))) > 0.62:
            yield "a road leaves by the wrong side"


def label_faults(view, plan):
    scale, houses = SCALES[view.site.size], keyed_houses(view, plan)
    if len(set(houses)) != len(view.public) + len(view.private):
        yield "a keyed building is not drawn"
    labeller, across = TownLabeller(view, plan, scale, LEAST), 2 * DISC * LEAST / scale
    labeller.name_everything()
    labels = [label.boxes for label in labeller.labels]
    labels += [[Rect.about(disc.at, across, across)] for disc in labeller.numbers(houses)]
    shapes = [shapely.union_all([shapely.box(*box) for box in boxes]) for boxes in labels]
    if any(one.intersection(other).area for one, other in combinations(shapes, 2)):
        yield "labels collide"
    if not shapely.box(*(side / UNIT for at in plan.corners for side in at)).contains(shapes).all():
        yield "a label is off the map"


def faults(site):
    plan = unpacked_plan(packed_plan(lay_out(site)), site, "the plan")
    return [*house_faults(plan), *road_faults(site, plan), *label_faults(a_view(site), plan)]


def any_site(seed):
    stream = Stream(seed, "features")
    features = stream.shuffled(get_args(TownFeature))[: stream.below(3)]
    return a_site(seed, features=tuple(sorted(features)))


if __name__ == "__main__":
    failed = 0
    for seed in range(int(sys.argv[1])):
        if found := faults(site := any_site(seed)):
            failed += 1
            print(seed, site.size, site.plan, site.features, dict(Counter(found)))
    print(f"{failed} of {sys.argv[1]} have faults")
