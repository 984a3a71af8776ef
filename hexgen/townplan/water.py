"""The sea or lake, and the rivers, from the sides of the hex that they lie on."""

from cmath import phase, rect
from math import pi
from typing import NamedTuple

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.measures import Measures
from hexgen.townplan.shapes import Array, Shape
from hexgen.world.town_site import TownSite

FAR = 3.4  # radii from the middle, which is well off the map


class Waters(NamedTuple):
    """`area` is all of it. The river passes nearest at the angle `facing`, and what lies within
    `reach` of that angle is on the far bank. With no river, `facing` is towards the shore."""

    area: Shape
    sea: Shape
    river: Array | None
    facing: float | None
    reach: float


def lay_waters(site: TownSite, size: Measures, stream: Stream) -> Waters:
    sea = _sea(site, size, stream.branch("sea"))
    shore = phase(sum(rect(1, s.side_angle(side)) for side in site.shores[:3]))
    ends = [*site.inflows[:1], *([] if site.outflow is None else [site.outflow])]
    if not ends:
        return Waters(sea, sea, None, shore if site.shores else None, 0)
    rises = not site.inflows
    if len(ends) == 1:  # it rises here, or leaves the map
        ends.insert(0 if rises else 1, (ends[0] + 3) % 6)
    start, end = map(s.side_angle, ends)
    turn = s.swing(start, end)
    if abs(turn) > 3:  # straight across: pass on the side with fewer roads and less shore
        wanted = (*site.roads, *site.shores)
        right = sum(np.sin(s.side_angle(side) - start) for side in wanted) + stream.random() - 0.5
        turn = -pi if right > 0 else pi
    course = _course(start, turn, size, stream)
    if rises:
        course = course[np.argmax(abs(course) < size.radius * 1.3) :]
    channels = [_channel(course, size.river * (0.6 if rises else 1), stream)]
    if rises:
        channels.append(s.polygon(s.blob(stream, course[0], size.river * 0.85, 0.25)))
    for side in site.inflows[1:]:
        brook = _tributary(s.side_angle(side), start + turn / 2, course, size, stream)
        channels.append(_channel(brook, size.river * 0.5, stream))
    area = s.grown(s.grown(shapely.union_all([sea, *channels]), 5), -5).simplify(0.15)
    isles = [shapely.Polygon(ring) for part in s.areas(area) for ring in part.interiors]
    area = shapely.union_all([area, *(isle for isle in isles if isle.area < 2500)])
    return Waters(area, sea, course, start + turn / 2, abs(turn) / 2)


def _sea(site: TownSite, size: Measures, stream: Stream) -> Shape:
    """A great round beyond each shore, run together, with a cove at the settlement."""
    if not site.shores:
        return s.NOTHING
    radius, count = size.radius, len(site.shores)
    near = max(radius * (0.6 + 0.09 * count), size.square + 28)
    ways = [rect(1, s.side_angle(side)) for side in site.shores]
    rounds = [s.dot(way * (near + radius * 2.3)).buffer(radius * 2.3) for way in ways]
    rounds.append(s.dot(ways[count // 2] * (near + radius * 0.3)).buffer(radius * 0.42))
    whole = shapely.union_all(rounds).buffer(radius * 0.3).buffer(-radius * 0.3).segmentize(4)

    def roughened(corners: Array) -> Array:
        swollen = s.warped(corners @ (1, 1j), stream, radius * 0.07, radius * 1.3)
        return s.xy(s.warped(swollen, stream, 1.5, 42))

    return shapely.transform(whole, roughened).buffer(0).simplify(0.15)


def _course(start: float, turn: float, size: Measures, stream: Stream) -> Array:
    radius = size.radius
    near = max(radius * 0.6, size.square + 26) + size.river / 2
    out, bow = rect(1, start + turn / 2), radius * 0.09 * (pi - abs(turn))
    bends = [out * near]
    for hand, angle in ((-1, start), (1, start + turn)):
        shoulder = out * (near + bow + 0.62j * radius * hand * np.sign(turn))
        reach = [shoulder, rect(1.9 * radius, angle), rect(FAR * radius, angle)]
        bends = bends + reach if hand > 0 else reach[::-1] + bends
    return _meandering(bends, radius, stream)


def _tributary(angle: float, facing: float, river: Array, size: Measures, stream: Stream) -> Array:
    """It keeps clear of the houses until it meets the river."""
    reach = size.radius * 1.4
    points = [rect(FAR * size.radius, angle), rect(reach * 1.25, angle)]
    for step in np.linspace(0.15, 1, 7):
        if abs(river - points[-1]).min() < size.radius * 0.7:
            break
        points.append(rect(reach, angle + s.swing(angle, facing) * step))
    brook = _meandering([*points, river[abs(river - points[-1]).argmin()]], size.radius, stream)
    return np.append(brook, river[abs(river - brook[-1]).argmin()])


def _meandering(bends: list[complex], radius: float, stream: Stream) -> Array:
    points = s.paced(s.smooth(bends), 5)
    freedom = np.clip(abs(points) / radius - 0.6, 0.2, 1)
    found: Array = (
        points + (s.warped(points, stream, radius * 0.13, radius * 1.7) - points) * freedom
    )
    return found


def _channel(course: Array, width: float, stream: Stream) -> Shape:
    swell = 1 + 0.13 * np.sin(np.arange(len(course)) / 6 + stream.random() * 6)
    across = s.headings(course) * 0.5j * width * swell
    return s.polygon(np.concatenate([course + across, (course - across)[::-1]])).buffer(0)
