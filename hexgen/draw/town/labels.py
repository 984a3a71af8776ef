"""Where the names and the numbers go. Places are in the map's unit, of UNIT metres."""

from collections.abc import Iterator
from math import ceil, dist, fsum

from hexgen.draw.fonts import tidy
from hexgen.draw.kit.bows import awkwardness, bowed
from hexgen.draw.kit.geometry import Rect, between, polar
from hexgen.draw.kit.lettering import MapLabel, Typeface, block
from hexgen.draw.kit.space import LabelSpace
from hexgen.draw.sheet import Point
from hexgen.draw.town.buildings import built
from hexgen.draw.town.numbers import DISC, NumberDisc, place_number
from hexgen.draw.town.roofs import Roof
from hexgen.draw.town.stance import UNIT, Stance, footprint, in_units, stances_along
from hexgen.draw.town.styles import KEYED, VERNACULARS, lit
from hexgen.world.player_town import StreetView
from hexgen.world.text import capitalised
from hexgen.world.town_plan import House, Street, TownPlan
from hexgen.world.town_site import TownSite

_STEP = 3  # metres between the places where words might start


def _keyed_roofs(site: TownSite, house: House) -> list[Roof]:
    """The largest first."""
    roofs = [roof for roof in built(site, house, keyed=True).roofs if roof.colour == KEYED]
    return sorted(roofs, key=lambda roof: -roof.long * roof.broad)


class TownLabeller:
    """Nothing that it places touches anything that it placed before.

    `least` is the smallest lettering, in pixels.
    """

    def __init__(self, view: StreetView, plan: TownPlan, scale: int, least: int) -> None:
        self._view, self._plan, self._scale, self._least = view, plan, scale, least
        frame = Rect.around(in_units(list(plan.corners)))
        self._space, self._busy = LabelSpace(frame), LabelSpace(frame)
        self._style = VERNACULARS[view.site.climate]
        self.labels: list[MapLabel] = []
        for house in plan.houses[: len(view.public)]:
            roofs = _keyed_roofs(view.site, house)
            self._busy.take((Rect.around(in_units(roof.outline())) for roof in roofs), 3)
        spares = {number for numbers in plan.spares.values() for number in numbers}
        self._busy.take((Rect.around(footprint(plan.houses[n])) for n in sorted(spares)), 0.3)
        for fitting in plan.fittings:
            if fitting.kind not in ("bed", "awning", "grave"):
                (at,), across = in_units([fitting.at]), fitting.size / UNIT * 0.8
                self._busy.take([Rect.about(at, across, across)], 2)
        for edging in plan.edgings:
            if edging.kind in ("bridge", "ford", "ferry", "pier", "mole", "aqueduct"):
                spots = in_units([at[:2] for at in stances_along(edging.line, 4)])
                self._busy.take(Rect.about(at, 0.3, 0.3) for at in spots)

    def name_everything(self) -> None:
        view, plan = self._view, self._plan
        self._square()
        fronts = [street for street in plan.streets if street.kind == "waterfront"]
        any(self._street(view.waterfront, street) for street in fronts)
        names = list(view.streets)
        ranks = ("chief", "street", "lane")
        for street in sorted(
            (street for street in plan.streets if street.kind in ranks),
            key=lambda street: (ranks.index(street.kind), -street.width),
        ):
            if fitted := next((name for name in names[:3] if self._street(name, street)), None):
                names.remove(fitted)
        for street in plan.streets:
            if street.side is not None and (place := view.signposts[street.side]):
                kind = self._type(17, 600, True, 0.02, "road")
                self._along(f"To {place}", kind, street.line[::-1], keen=0.004)
        water = self._type(24, 500, True, 0.14, "water_ink", self._style.water[1])
        self._along(
            view.river, water.sized(water.size * (0.9 if view.site.large else 0.8)), plan.river, 1
        )
        self._along(view.shore, water, plan.offing, 1)
        self._fields()

    def numbers(self, houses: list[House]) -> list[NumberDisc]:
        """Any first few go where they would have gone without the rest."""
        space = self._space.copy()
        radius = DISC * self._least / self._scale
        roofs = [_keyed_roofs(self._view.site, house)[0] for house in houses]
        return [place_number(roof, radius, space, self._busy) for roof in roofs]

    def _type(
        self, pixels: int, weight: int, italic: bool, spacing: float, colour: str, halo: str = ""
    ) -> Typeface:
        """`pixels` is its size where the smallest is 15."""
        return Typeface(
            round(pixels * self._least / 15) / self._scale,
            weight,
            italic,
            spacing,
            colour,
            halo or self._style.street,
        )

    def _put(self, label: MapLabel) -> bool:
        if fits := self._space.fits(label.boxes):
            self._space.take(label.boxes)
            self.labels.append(label)
        return fits

    def _square(self) -> None:
        name = capitalised(tidy(self._view.square))
        grounds = [t.outline for t in self._plan.tracts if t.surface in ("square", "green")]
        if not (name and grounds):
            return
        box, kind = (
            Rect.around(in_units(grounds[0])),
            self._type(18, 700, False, 0, "ink", lit(self._style.street, 0.5)),
        )
        centre = between(box[:2], box[2:])
        spots = [polar(n * 0.1, turn / 8 + 0.25, *centre) for n in range(7) for turn in range(8)]
        _, at = self._busy.clearest(spots, kind.width(name, self._scale), kind.size)
        self._put(block([name], kind, at, self._scale))

    def _street(self, name: str, street: Street) -> bool:
        broad = street.kind != "lane"
        kind = self._type(17 if broad else 15, 650 if broad else 600, False, 0.03, "ink")
        square = [
            Rect.around(t.outline) for t in self._plan.tracts if t.surface in ("square", "green")
        ]
        return self._along(name, kind, street.line, clear_of=square[0] if square else None)

    def _along(
        self,
        name: str,
        kind: Typeface,
        line: list[Point],
        bends: float = 0.14,
        keen: float = 0,
        clear_of: Rect | None = None,
    ) -> bool:
        """On the straightest stretch that is free. `keen` favours the start of the line."""
        words = capitalised(tidy(name))
        count = ceil(kind.width(words, self._scale) * UNIT / _STEP) + 2
        points = [at[:2] for at in stances_along(line, _STEP)]
        if not words or count + 2 > len(points):
            return False
        ranked = sorted(self._reaches(points, count, bends, keen, clear_of))
        return any(self._put(bowed(words, kind, reach, 0, self._scale)) for _, reach in ranked[:8])

    def _reaches(
        self, points: list[Point], count: int, bends: float, keen: float, clear_of: Rect | None
    ) -> Iterator[tuple[float, list[Point]]]:
        left, top, right, bottom = clear_of or (0, 0, 0, 0)
        inside = [left < x < right and top < y < bottom for x, y in points]
        points, last = in_units(points), len(points) - count
        covered = [self._busy.covered(Rect.about(at, 0.12, 0.12)) * 9 for at in points]
        for start in range(1, last, 2):
            reach = points[start : start + count]
            crooked = awkwardness(reach)
            if crooked < bends + 0.32 and self._space.fits(
                [Rect.about(reach[n], 0.2, 0.2) for n in (0, -1)]
            ):
                cost = fsum(covered[start : start + count]) + 0.1 * sum(
                    inside[start : start + count]
                )
                aside = keen * start if keen else 0.06 * abs(start / last - 0.5)
                yield crooked + cost + aside, reach

    def _fields(self) -> None:
        names = list(self._view.fields)
        fields = [tract for tract in self._plan.tracts if tract.surface == "crops"]
        boxes = [(Rect.around(field.outline), field) for field in fields]
        done: list[Point] = []
        for box, field in sorted(boxes, key=lambda b: -min(b[0][2] - b[0][0], b[0][3] - b[0][1])):
            centre = between(box[:2], box[2:])
            if not names or any(dist(centre, other) < 130 for other in done):
                continue
            kind = self._type(16, 500, True, 0.1, "faint", lit(self._style.crops[0][0], 0.45))
            words, at = capitalised(tidy(names[0])), Stance.of(centre, field.turn)
            half = kind.width(words, self._scale) * UNIT / 2 + 4
            reach = at.path((-half, 0), (0, 0), (half, 0))
            rim = [at.at(half * n / 4, side) for n in range(-4, 5) for side in (-4, 4)]
            within = all(_holds(field.outline, point) for point in rim)
            if within and self._put(bowed(words, kind, in_units(reach), 0, self._scale)):
                done.append(centre)
                names.pop(0)


def _holds(outline: list[Point], point: Point) -> bool:
    x, y = point
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    crossed = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
        for (x0, y0), (x1, y1) in edges
    )
    return crossed % 2 == 1
