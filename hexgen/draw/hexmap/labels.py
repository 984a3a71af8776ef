"""Finding a place for every name. Each offers its placings, best first, and takes the first free.

Hex numbers leave two clear bands across each row, and level labels lie along them:

    0507            0707
    ~~~~~~~~~~~~~~~~~~~~~~~~   upper band
            0607
    ~~~~~~~~~~~~~~~~~~~~~~~~   lower band
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import heapify, heappop, heappush
from itertools import chain, product
from math import dist, floor, inf

from hexgen.draw.fonts import tidy
from hexgen.draw.hexmap.buildings import SETTLEMENTS
from hexgen.draw.hexmap.courses import STEPS, RiverLine
from hexgen.draw.hexmap.geometry import HexLayout, cell_at
from hexgen.draw.hexmap.ground import TOWN_FOOT, covers_and_ways
from hexgen.draw.hexmap.marks import PlacedMark
from hexgen.draw.hexmap.numbers import number_box, number_rise, number_size
from hexgen.draw.kit.bows import awkwardness, bowed
from hexgen.draw.kit.geometry import Rect, middle, moved
from hexgen.draw.kit.lettering import MapLabel, Typeface, block, halved
from hexgen.draw.kit.space import LabelSpace
from hexgen.draw.sheet import Point
from hexgen.world.grid import Cell
from hexgen.world.player_land import Country, LandView, Path, Town
from hexgen.world.text import capitalised

_TOWN_TYPES = {
    "city": Typeface(0.26, 700),
    "town": Typeface(0.24, 700),
    "village": Typeface(0.2, 700),
    "hamlet": Typeface(0.18),
}
_DUNGEON = Typeface(0.18, 700, italic=True, colour="secret")
_LANDMARK = Typeface(0.17, italic=True)
_REGION = Typeface(0.24, 700, spacing=0.2, colour="faint")
_WATER = Typeface(0.28, 600, italic=True, spacing=0.14, colour="water_ink")
_RIVER = Typeface(0.18, 600, italic=True, spacing=0.05, colour="water_ink")
_SMALL = 0.15  # two lines of this size fit one band
_HEXES_TRIED = 16
_FINE = 5  # squares to a hex, in the index of rivers and roads


def town_box(town: Town) -> Rect:
    x, y = town.cell.centre()
    half = SETTLEMENTS[town.size][1] / 2 + 0.02
    return Rect(x - half, y - min(0.31, half + 0.05), x + half, y + TOWN_FOOT + 0.035)


def place_labels(
    view: LandView, marks: list[PlacedMark], layout: HexLayout, frame: Rect
) -> list[MapLabel]:
    country, placer = view.country, _HexLabeller(view.country, marks, layout, frame)
    for town, name in zip(country.towns, view.town_names, strict=True):
        placer.place(placer.beside(name, _TOWN_TYPES[town.size], town.cell, town_box(town)))
    for placed in marks:
        kind = _DUNGEON if placed.mark.kind == "dungeon" else _LANDMARK
        placer.place(placer.beside(placed.mark.name, kind, placed.mark.cell, placed.box))
    named = set()
    for path, river, name in zip(country.rivers, placer.rivers, view.river_names, strict=True):
        placings = chain(placer.along(name, river), placer.astride(name, path))
        if name not in named and placer.place(placings):
            named.add(name)
    for name, cells in sorted(view.regions, key=lambda region: len(region[1])):
        placer.place(placer.across(name, cells))
    return placer.labels


class _HexLabeller:
    """Numbers, symbols and names are never covered. Rivers and roads may be, at a cost."""

    def __init__(
        self, country: Country, marks: list[PlacedMark], layout: HexLayout, frame: Rect
    ) -> None:
        self.labels: list[MapLabel] = []
        self.scale, self.least = layout.scale, layout.least
        self.covers, ways = covers_and_ways(country)
        self.rivers = ways.rivers
        self.bands = 0.25 - number_rise(layout), 0.75 - number_rise(layout)
        self.numbered = bool(number_size(layout))
        self.space = LabelSpace(frame)
        self.space.take(number_box(layout, c) for c in layout.numbered() if self.numbered)
        self.space.take([*map(town_box, country.towns), *(mark.box for mark in marks)])
        self.space.take(Rect.about(at, 0.22, 0.22) for at, _, _ in ways.crossings)
        lines = [river.points for river in ways.rivers] + [line for _, line in ways.roads]
        self.lines = {(floor(x * _FINE), floor(y * _FINE)) for line in lines for x, y in line}

    def place(self, placings: Iterable[MapLabel]) -> bool:
        label = next((label for label in placings if self.space.fits(label.boxes)), None)
        if label:
            self.labels.append(label)
            self.space.take(label.boxes)
        return bool(label)

    def sized(self, kind: Typeface, size: float = 0) -> Typeface:
        return kind.sized(max(size or kind.size, self.least))

    def settings(self, words: str, kind: Typeface) -> Iterator[tuple[list[str], Typeface]]:
        """Ever smaller ways to set a place's name. As a last resort it is cut short."""
        small, smallest = self.sized(kind, _SMALL), self.sized(kind, 0.12)
        if kind.width(words, self.scale) < (1.5 if kind.italic else 2.4):
            yield [words], self.sized(kind)
        if small.width(words, self.scale) > 1.1:
            yield halved(words), small
        yield [words], small
        yield halved(words), smallest
        for length in (40, 24, 14, 8):
            if len(words) > length:
                yield halved(words[:length].rstrip() + "…"), smallest

    def beside(self, name: str, kind: Typeface, cell: Cell, box: Rect) -> Iterator[MapLabel]:
        """Under a symbol if it may be, else to one side, else above its hex's number."""
        words, (upper, lower) = capitalised(tidy(name)), self.bands
        x, y = (box.left + box.right) / 2, cell.centre()[1]
        above: list[MapLabel] = []
        for lines, setting in self.settings(words, kind) if words else ():
            if setting.size < _SMALL or lines[-1].endswith("…"):
                yield from above
                above.clear()
            width = max(setting.width(line, self.scale) for line in lines)
            under = y + min(
                lower if self.numbered else inf, 0.19 + setting.size * 0.56 * len(lines)
            )
            aside = (box.right - box.left + width) / 2 + 0.04
            spots = [(x + shift * width, under) for shift in (0, 0.2, -0.2, 0.42, -0.42)]
            for spot in (*spots, (x + aside, y + upper), (x - aside, y + upper)):
                yield block(lines, setting, self.space.slid_inside(spot, width), self.scale)
            # Two lines that are too large for one band take a band each.
            if len(lines) > 1 and setting.size > _SMALL and self.numbered:
                for spot in ((x, y + lower + 0.25), (x, y + lower - 0.5)):
                    at, pitch = self.space.slid_inside(spot, width), 0.5 + 0.5 * (spot[1] < y)
                    above.append(block(lines, setting, at, self.scale, pitch))
            over = y + lower - 1 if self.numbered else box.top - setting.size * 0.56 * len(lines)
            at = self.space.slid_inside((x, over), width)
            above.append(block(lines, setting, at, self.scale))
        yield from above

    def across(self, name: str, cells: Path) -> Iterator[MapLabel]:
        """A region's name: large, central, inside it, and clear of shores, rivers and roads."""
        covers = self.covers
        water = all(covers[cell].water for cell in cells)
        words = capitalised(tidy(name)) if water else tidy(name.upper())
        kind = self.sized(_WATER if water else _REGION)
        centre = middle([cell.centre() for cell in cells])
        nearest = sorted(cells, key=lambda cell: dist(cell.centre(), centre))[:_HEXES_TRIED]
        spots = [moved(cell.centre(), (0, band)) for cell in nearest for band in self.bands]
        inside = {cell for cell in cells if covers[cell].water == water}
        land = {c for cell in cells for c in cell.around() if c in covers and not covers[c].water}
        inshore = {cell for cell in cells if water and not land.isdisjoint(cell.around())}
        lesser = self.sized(kind, 0.2)._replace(spacing=0.1)
        least = self.sized(kind, _SMALL)._replace(spacing=0.06)
        settings = [
            ([words], kind, 0.0, 0.0),
            (halved(words), kind, max(0.5, kind.size * 1.1), 0.9),
        ]
        settings += [([words], lesser, 0, 1.3), (halved(words), least, 0, 3.5)]

        def strays(at: Point, width: float) -> float:
            (x, y), parts = at, (-0.5, -0.25, 0, 0.25, 0.5)
            under = [cell_at((x + width * part, y)) for part in parts]
            outside = [covers.get(cell) for cell in under if cell not in inside]
            wrong = sum(1.1 if cover and cover.water == water else 3 for cover in outside)
            columns = range(floor((x - width / 2) * _FINE), floor((x + width / 2) * _FINE) + 1)
            crossed = sum((column, floor(y * _FINE)) in self.lines for column in columns)
            return wrong + 0.3 * sum(cell in inshore for cell in under) + 0.6 * crossed

        # Straying is slow to measure, so a placing is charged for it only on reaching the front.
        queue: list[tuple[float, int, list[tuple[Point, float]], Callable[[], MapLabel]]] = []
        for lines, setting, pitch, cost in settings:
            widths = [setting.width(line, self.scale) for line in lines]
            rows = list(enumerate(widths)) if pitch else [(0, max(widths))]
            for spot in spots:
                x, y = self.space.slid_inside(spot, max(widths) + 2 * setting.spacing)
                at = x, y + pitch * (len(rows) - 1) / 2
                strips = [((x, y + row * pitch), width) for row, width in rows]
                label = partial(block, lines, setting, at, self.scale, pitch)
                queue.append((cost + 0.6 * dist(at, centre), len(queue), strips, label))
        heapify(queue)
        while queue:
            cost, number, strips, placing = heappop(queue)
            if strips:
                off = sum(strays(*strip) for strip in strips) / len(strips)
                heappush(queue, (cost + off, number, [], placing))
            else:
                yield placing()

    def along(self, name: str, river: RiverLine) -> Iterator[MapLabel]:
        """A river's name, in a gentle bow beside its straightest reach."""
        words, points = capitalised(tidy(name)), river.points
        lesser = self.sized(_RIVER, 0.145)._replace(spacing=0.02)
        for kind in (self.sized(_RIVER), lesser) if words else ():
            span = max(4, round(sum(kind.advances(words, self.scale)) * STEPS))
            reaches = [points[n : n + span + 1] for n in range(0, len(points) - span, 2)]
            centre = points[len(points) * 3 // 5]
            reaches.sort(key=lambda reach: awkwardness(reach) + 0.012 * dist(reach[0], centre))
            for reach, side in product(reaches or [points], (-1, 1)):
                label = bowed(words, kind, reach, side * (0.075 + kind.size * 0.55), self.scale)
                under = [self.covers.get(cell_at(run.at)) for run in label.runs]
                if all(cover and not cover.water for cover in under):
                    yield label

    def astride(self, name: str, path: Path) -> Iterator[MapLabel]:
        """Where a river's name cannot follow it, it is set level in one of the river's hexes."""
        words, kind = capitalised(tidy(name)), self.sized(_RIVER, _SMALL)._replace(spacing=0)
        lines = halved(words) if kind.size == _SMALL else [words]
        for cell, band in product(path[1:-1] if name else (), self.bands):
            if cell in self.covers:
                yield block(lines, kind, moved(cell.centre(), (0, band)), self.scale)
