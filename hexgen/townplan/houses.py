"""Lining the streets with houses: wall to wall in the heart of a town, and apart elsewhere."""

from typing import get_args

import numpy as np
from msgspec.structs import replace

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.lots import Frontage, Lots, house_at, stances
from hexgen.townplan.measures import Measures, enclosure_of
from hexgen.townplan.network import Network
from hexgen.townplan.quarters import outness, remoteness
from hexgen.townplan.shapes import Array
from hexgen.world.town import Quarter
from hexgen.world.town_plan import House, HouseForm
from hexgen.world.town_site import TownSite

_MOST = {"hamlet": 11, "village": 46}  # ordinary houses
_SPARES = 8  # for each quarter
_LOOSE = {"temperate": 0, "cold": 0.12, "arid": -0.15, "tropical": 0.18}  # more odds of a gap


def build_houses(
    site: TownSite, network: Network, frontage: Frontage, lots: Lots, stream: Stream
) -> list[House]:
    out = outness(network.ring, frontage.points)
    houses = _long_house(frontage, out, lots) if "long-house" in site.features else []
    most = _MOST[site.size] // (2 if houses else 1) if site.size in _MOST else None
    rows = np.array(_walk(site, frontage, out, stream)).reshape(-1, 5)
    rows = rows[np.argsort(out[rows[:, 0].astype(int)], kind="stable")]
    for shrunk in (1, 0.68):
        rows[:, 2] = np.maximum(rows[:, 2] * shrunk, 5)
        houses += _built(rows, frontage, lots, most and most - len(houses))
    within = np.flatnonzero(out < (0.8 if site.large else 1))
    for wide, deep in ((7, 8), (5, 6)) if site.large else ((9, 6),):
        starts = within[::2]
        fillers = np.stack([starts, *(np.full(len(starts), v) for v in (wide, deep, 0))], axis=1)
        gaps = np.full((len(starts), 1), 0 if site.large and not _detached(site) else 4)
        wanted = None if most is None else max(0, most * 3 // 4 - len(houses))
        houses += _built(np.hstack([fillers, gaps]), frontage, lots, wanted)
    return _altered(site, _winged(site, houses, lots, stream), stream)


def _detached(site: TownSite) -> bool:
    return not {"round-houses", "hull-roofs", "stilts"}.isdisjoint(site.features)


def _walk(
    site: TownSite, frontage: Frontage, out: Array, stream: Stream
) -> list[tuple[float, ...]]:
    """Houses that might stand: the start, width, depth, path and room to spare of each."""
    rows: list[tuple[float, ...]] = []
    walled = enclosure_of(site) not in ("unwalled", "broken-wall")
    reach = 1.5 if site.large else 1 if walled else 1.35
    points, outs, at = frontage.points.tolist(), out.tolist(), 0
    while at < len(points) - 14:
        far = outs[at]
        close = (
            site.large and far < 1 and stream.random() > far * 0.45 - 0.15 + _LOOSE[site.climate]
        )
        wide, deep = _footprint(site, close, stream)
        if far > reach or abs(points[at + wide] - points[at]) < wide * 0.94:
            at += 1 if far <= reach else 9
            continue
        if close:
            rows.append((at, wide, deep, stream.random() * 0.5, 1.5 * _detached(site)))
            at += wide + 2 * _detached(site)
            continue
        town = site.large and far < 1.3
        if far < 1 or stream.random() > ((far - 1) / (reach - 1)) ** 2:
            path = s.spread(stream, 0, 1.5) if town else s.spread(stream, 1.2, 4)
            rows.append((at, wide, deep, path, 1 if town else 3))
        at += wide + (stream.between(1, 4) if town else stream.between(4, 10))
    return rows


def _footprint(site: TownSite, close: bool, stream: Stream) -> tuple[int, float]:
    if "round-houses" in site.features:
        across = stream.between(6, 9)
        return across, across
    if site.climate == "arid":
        return stream.between(7, 12), s.spread(stream, 8, 13 if close else 10)
    longer = 2 * (site.climate == "cold")
    if stream.chance(0.68 if close else 0.25):
        return stream.between(6, 8), s.spread(stream, 10, 14 if close else 12) + longer
    return stream.between(9, 12) + longer, s.spread(stream, 6, 7.8)


def _built(rows: Array, frontage: Frontage, lots: Lots, most: int | None) -> list[House]:
    doors, backs, straight = frontage.facing(rows[:, 0].astype(int), rows[:, 1], rows[:, 3])
    doors, backs = doors[straight], backs[straight]
    _, wide, deep, path, spare = rows[straight].T
    shapes = s.oblongs(doors, backs, wide, deep)
    snug = s.oblongs(doors - backs * path, backs, wide - 0.9 + spare, deep + path + spare / 2)
    taken = lots.take(shapes, snug, most)
    return [house_at("house", doors[n], backs[n], wide[n], deep[n], path[n]) for n in taken]


def _long_house(frontage: Frontage, out: Array, lots: Lots) -> list[House]:
    starts = np.argsort(out, kind="stable")[:600:2]
    for wide in (52, 40, 30):
        rows = np.array([(start, wide, 8, 2, 2) for start in starts], float)
        if found := _built(rows, frontage, lots, 1):
            return found
    return []


def _winged(site: TownSite, houses: list[House], lots: Lots, stream: Stream) -> list[House]:
    """Some run on behind."""
    odds = 0 if _detached(site) else 0.6 if site.large else 0.3
    chosen = [n for n, house in enumerate(houses) if house.wide < 20 and stream.chance(odds)]
    doors, backs, wide, deep = stances([houses[n] for n in chosen])
    wings = np.array([s.spread(stream, 3.5, 7) * stream.pick((-1, 1)) for _ in chosen])
    roots = doors + backs * (deep + 1.7 + 1j * np.sign(wings) * (wide / 2 - 2.3))
    winged = list(houses)
    for n in lots.take(s.oblongs(roots, backs, 4.4, abs(wings) - 1.5)):
        winged[chosen[n]] = replace(houses[chosen[n]], wing=round(float(wings[n]), 1))
    return winged


def _altered(site: TownSite, houses: list[House], stream: Stream) -> list[House]:
    """Some are ruins, or towers, if the settlement is known for them."""
    forms: dict[int, HouseForm] = {}
    order = stream.shuffled(range(len(houses)))
    if "ruins" in site.features:
        forms |= dict.fromkeys(order[: len(order) // 3], "ruin")
    if "towers" in site.features:
        forms |= dict.fromkeys(order[::-1][: min(19, len(order) // 4)], "tower")
    return [replace(house, form=forms.get(n, house.form)) for n, house in enumerate(houses)]


def spare_houses(
    houses: list[House], keyed: int, network: Network, size: Measures, stream: Stream
) -> dict[Quarter, list[int]]:
    """The ordinary houses that best suit each quarter, apart from one another and the keyed."""
    doors = stances(houses)[0]
    unfit = np.array([n < keyed or house.form != "house" for n, house in enumerate(houses)]) * 1e6
    far, spares = remoteness(network, size, doors), {}
    crowding = (24 - abs(doors[:, None] - doors[:keyed])).clip(0).sum(axis=1)
    for quarter in get_args(Quarter):
        cost = far[quarter] + unfit + crowding + s.randoms(stream, len(doors)) * 12
        chosen: list[int] = []
        while len(chosen) < _SPARES and cost.min() < 1e6:
            chosen.append(int(cost.argmin()))
            cost += (30 - abs(doors - doors[chosen[-1]])).clip(0)
            cost[chosen[-1]] = 1e6
        spares[quarter] = chosen
    return spares
