"""What lies behind the houses: plots, with their sheds, beds and trees."""

from typing import NamedTuple

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.lots import Lots, house_at, stances
from hexgen.townplan.shapes import Array, Shape
from hexgen.world.town_plan import Fitting, FittingKind, House, Scatter, Tract
from hexgen.world.town_site import TownSite

_PLOTTED = ("house", "shop", "ruin", "tower", "forge", "inn", "hall", "barn")
_TRADES: dict[str, FittingKind] = {"kilns": "kiln", "vats": "vats", "ricks": "rick"}


class Gardens(NamedTuple):
    ground: Shape
    tracts: list[Tract]
    sheds: list[House]
    fittings: list[Fitting]
    scatters: list[Scatter]


def lay_gardens(
    site: TownSite, houses: list[House], land: Shape, within: Shape, lots: Lots, stream: Stream
) -> Gardens:
    """`land` is all the ground that is not street, water or wall. Whatever is left `within` a
    town or a wall is planted too."""
    doors, backs, wide, deep = stances([h for h in houses if h.form in _PLOTTED and not h.raised])
    count = len(doors)
    close = s.inside(within, doors) & site.large
    reach = _reach(land, doors, backs, np.where(close, 40, 25 + 12 * s.randoms(stream, count)))
    reach = np.maximum(reach, deep + 1)
    broad = wide + np.where(close, 0.6, 8)
    plots = _clipped(s.oblongs(doors - backs * 5, backs, broad, reach + 5), doors + backs, land)
    tracts = [
        Tract("garden", s.places(s.points_of(plot.exterior)[:-1])) for plot in plots[::-1] if plot
    ]

    def behind(share: float, odds: float, long: float) -> tuple[Array, Array, Array]:
        """Some places in the plots, so far down them, with the way and the width of each plot."""
        chosen = (s.randoms(stream, count) < odds) & (reach - deep > long + 1.5)
        down = deep + 1.5 + (reach - deep - long - 2) * (share + 0.3 * s.randoms(stream, count))
        aside = (s.randoms(stream, count) - 0.5) * (broad - 6).clip(0)
        return (doors + backs * (down + 1j * aside))[chosen], backs[chosen], broad[chosen]

    fittings = []
    for feature, kind in _TRADES.items():
        if feature in site.features:
            at, way, _ = behind(0.1, 0.35 if site.large else 0.8, 6)
            taken = lots.take(s.oblongs(at, way, 6, 6))
            fittings += [
                Fitting(kind, s.place(at[n] + way[n] * 3), s.degrees(way[n]), 6) for n in taken
            ]
    at, way, _ = behind(0.15, 0.42, 5)
    sizes = 3.2 + s.randoms(stream, len(at)) * 1.2, 4 + s.randoms(stream, len(at)) * 2.5
    taken = lots.take(s.oblongs(at, way, sizes[0] + 1, sizes[1]))
    sheds = [house_at("shed", at[n], way[n], sizes[0][n], sizes[1][n]) for n in taken]
    for long in (11, 7):
        at, way, room = behind(0.35, 0.55, long)
        at, way = at[room > long * 0.8], way[room > long * 0.8]
        for n in lots.take(s.oblongs(at, way, long * 0.7, long)):
            fittings.append(
                Fitting("bed", s.place(at[n] + way[n] * long / 2), s.degrees(way[n]), long)
            )
    ground = shapely.union_all([plot for plot in plots if plot])
    at = s.sown(stream, within - ground, 10, 0.4)
    way = s.unit(at) * 1j
    for n in lots.take(s.oblongs(at - way * 5.5, way, 8, 11))[::2]:
        fittings.append(Fitting("bed", s.place(at[n]), s.degrees(way[n]), 11))
    return Gardens(ground, tracts, sheds, fittings, _trees(site, ground | within, lots, stream))


def _reach(land: Shape, doors: Array, backs: Array, most: Array) -> Array:
    """Halfway across the block, or up to `most`."""
    steps = np.arange(2, 82, 2)
    open_ = s.inside(land, doors[:, None] + backs[:, None] * steps)
    across = np.where(open_.all(axis=1), 999, steps[open_.argmin(axis=1)])
    found: Array = np.minimum(across / 2, most)
    return found


def _clipped(plots: Array, anchors: Array, land: Shape) -> list[Shape | None]:
    """Each cut to the block that its house stands in."""
    blocks = np.array(s.areas(land.simplify(0.2)))
    whose, block = shapely.STRtree(blocks).query(s.dot(anchors), "within")
    cut = shapely.intersection(plots[whose], blocks[block])
    return [
        p if p.geom_type == "Polygon" else max(s.areas(p), key=shapely.area, default=None)
        for p in cut
    ]


def _trees(site: TownSite, ground: Shape, lots: Lots, stream: Stream) -> list[Scatter]:
    fruitful, sparse = "orchards" in site.features, site.climate in ("arid", "cold")
    scatters = []
    kinds = (
        Scatter("tree", 8, []), Scatter("fruit", 5.2, []), Scatter("bush", 3, []),
    )  # fmt: skip
    for kind, gap in zip(kinds, (21, 7 if fruitful else 13, 17), strict=True):
        at = s.sown(stream, ground, gap * (1.25 if sparse else 1), 1.3, stream.random())
        taken = lots.take(s.oblongs(at - kind.size * 0.35, 1, kind.size * 0.7, kind.size * 0.7))
        scatters.append(Scatter(kind.kind, kind.size, s.places(at[taken])))
    return scatters
