"""Geometry for the layout. A point is a complex number, x + yj, and an angle is in radians."""

from cmath import rect
from math import pi, tau
from typing import Any, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from hexgen.chance.stream import Stream
from hexgen.world.town_plan import Place, Surface, Tract

Array: TypeAlias = NDArray[Any]
Shape: TypeAlias = Any  # one of shapely's

NOTHING: Shape = shapely.Polygon()


def side_angle(side: int) -> float:
    return (side - 1.5) * pi / 3


def swing(start: float, end: float) -> float:
    """The shorter turn from one angle to another."""
    return (end - start + pi) % tau - pi


def spread(stream: Stream, least: float, most: float) -> float:
    return least + (most - least) * stream.random()


def randoms(stream: Stream, count: int) -> Array:
    return np.array([stream.random() for _ in range(count)])


def xy(points: Any) -> Array:
    array = np.asarray(points, complex)
    return np.stack([array.real, array.imag], axis=-1)


def points_of(shape: Shape) -> Array:
    found: Array = shapely.get_coordinates(shape).view(complex)[:, 0]
    return found


def line(points: Any) -> Shape:
    return shapely.linestrings(xy(points))


def polygon(points: Any) -> Shape:
    """Or one for each row."""
    return shapely.polygons(xy(points))


def dot(point: Any) -> Shape:
    return shapely.points(xy(point))


def grown(shape: Shape, by: Any) -> Shape:
    return shapely.buffer(shape, by, quad_segs=3)


def inside(shape: Shape, points: Array) -> Array:
    shapely.prepare(shape)
    found: Array = shapely.contains_xy(shape, points.real, points.imag)
    return found


def areas(shape: Shape, least: float = 1) -> list[Shape]:
    parts = shapely.get_parts(shape)
    return list(parts[shapely.area(parts) >= least])


def nearest_area(shape: Shape, point: complex = 0) -> Shape:
    return min(areas(shape), key=dot(point).distance)


def strands(shape: Shape, least: float = 1) -> list[Array]:
    """The lines in it, joined end to end wherever they run on."""
    parts = shapely.get_parts(shape)
    lines = shapely.multilinestrings(parts[np.isin(shapely.get_type_id(parts), (1, 2))])
    joined = shapely.get_parts(shapely.line_merge(lines, directed=True))
    return [points_of(part) for part in joined if part.length >= least]


def longest(lines: list[Array]) -> Array:
    return max(lines, key=lambda points: abs(np.diff(points)).sum())


def rims(shape: Shape) -> list[Array]:
    """Its outlines. Multiplying a step along one by -1j points out of the shape."""
    return list(map(points_of, shapely.get_rings(shapely.orient_polygons(areas(shape)))))


def solid(shape: Shape) -> list[Shape]:
    """Its areas, cut so that none has a hole."""
    whole = []
    for part in areas(shape):
        if not part.interiors:
            whole.append(part)
            continue
        holes = sorted(shapely.Polygon(ring).point_on_surface().x for ring in part.interiors)
        x = holes[len(holes) // 2]
        for half in (shapely.box(-9e3, -9e3, x, 9e3), shapely.box(x, -9e3, 9e3, 9e3)):
            whole += solid(part.intersection(half))
    return whole


def smooth(points: Any, times: int = 3) -> Array:
    """A curve with the same ends, made by cutting corners (Chaikin)."""
    curve = np.asarray(points, complex)
    for _ in range(times):
        cuts = np.stack([curve[:-1] * 3 + curve[1:], curve[:-1] + curve[1:] * 3], axis=1) / 4
        curve = np.concatenate([curve[:1], cuts.ravel()[1:-1], curve[-1:]])
    return curve


def paced(points: Array, step: float) -> Array:
    """Points at even steps along a line, from one end to the other."""
    along = np.concatenate([[0], np.cumsum(abs(np.diff(points)))])
    found: Array = np.interp(
        np.linspace(0, along[-1], max(2, round(along[-1] / step) + 1)), along, points
    )
    return found


def headings(points: Array) -> Array:
    found: Array = unit(np.gradient(points))
    return found


def unit(steps: Any) -> Any:
    return steps / np.maximum(abs(steps), 1e-9)


def warped(points: Array, stream: Stream, by: float, wave: float) -> Array:
    """Moved by a smooth, random swell."""
    shift = np.zeros_like(points)
    for length in (wave, wave * 0.61, wave * 0.33):
        for push in (1, 1j):
            way, start = rect(tau / length, stream.random() * tau), stream.random() * tau
            shift += push * np.sin((points * way).real + start) * length / wave
    found: Array = points + shift * by * 0.6
    return found


def blob(stream: Stream, centre: complex, radius: float, rough: float, corners: int = 40) -> Array:
    """The corners of a lopsided round."""
    angles = np.linspace(0, tau, corners, endpoint=False)
    swell = sum(np.sin(angles * n + stream.random() * tau) / n for n in (2, 3, 5))
    found: Array = centre + radius * (1 + rough * swell) * np.exp(1j * angles)
    return found


def oblongs(doors: Any, backs: Any, wide: Any, deep: Any) -> Shape:
    """Rectangles that run back from the middle of one side."""
    half, rear = backs * 0.5j * wide, doors + backs * deep
    return polygon(np.stack([doors - half, doors + half, rear + half, rear - half], axis=-1))


def sown(stream: Stream, shape: Shape, gap: float, jitter: float = 0.9, turn: float = 0) -> Array:
    """Points in a shape, about `gap` apart."""
    if shape.is_empty:
        return np.zeros(0, complex)
    way = rect(1, turn)
    corners = points_of(shape.convex_hull) / way
    xs, ys = (np.arange(axis.min(), axis.max(), gap) for axis in (corners.real, corners.imag))
    grid = (xs + 1j * ys[:, None] + gap / 2 * (np.arange(len(ys)) % 2)[:, None]).ravel()
    noise = np.sin((grid.real * 12.99 + grid.imag * 78.23)[:, None] * (1, 1.7) + stream.random())
    points = (grid + ((noise * 43758.5) % 1 - 0.5) @ (1, 1j) * gap * jitter) * way
    found: Array = points[inside(shape, points)]
    return found


def places(points: Any) -> list[Place]:
    """As a plan holds them."""
    return [(x, y) for x, y in xy(points).round(1).tolist()]


def tracts_of(surface: Surface, area: Shape) -> list[Tract]:
    return [Tract(surface, places(points_of(part)[:-1])) for part in solid(area)]


def place(point: complex) -> Place:
    return round(float(point.real), 1), round(float(point.imag), 1)


def degrees(way: complex) -> float:
    return round(float(np.angle(way, deg=True)), 1)
