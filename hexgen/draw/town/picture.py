"""The picture inside the frame. The players' is drawn first, and the referee's is made from it."""

from msgspec.structs import replace

from hexgen.chance.stream import Stream
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect
from hexgen.draw.kit.lettering import paint_label
from hexgen.draw.kit.palette import MapPalette
from hexgen.draw.kit.pen import BroadPen, Pen
from hexgen.draw.sheet import Point
from hexgen.draw.town.buildings import built
from hexgen.draw.town.fittings import LYING
from hexgen.draw.town.ground import draw_ground
from hexgen.draw.town.labels import TownLabeller
from hexgen.draw.town.light import cast_shadows, light_hills
from hexgen.draw.town.numbers import paint_number
from hexgen.draw.town.plants import plant
from hexgen.draw.town.roofs import draw_roof
from hexgen.draw.town.stance import UNIT, Stance, footprint
from hexgen.draw.town.works import draw_works, high_works
from hexgen.draw.town.yards import draw_sails, draw_yard
from hexgen.world.player_town import StreetView
from hexgen.world.town_plan import House, TownPlan
from hexgen.world.town_site import TownSite

_LINE = 0.074  # of the smallest lettering
_STONE = ("temple", "keep", "tower", "gatehouse", "manor")
_IN_USE = ("stall", "awning", "boat", "ship", "cargo", "rick")


def keyed_houses(view: StreetView, plan: TownPlan) -> list[House]:
    """The public buildings, and then for each private one the first free house in its quarter."""
    ordinary = [n for n, h in enumerate(plan.houses) if h.form == "house" and n >= len(view.public)]
    used: list[int] = []
    for address in view.private:
        choices = [*plan.spares.get(address.stands, ()), *ordinary]
        used.append(next((n for n in choices if n not in used), choices[0]))
    return plan.houses[: len(view.public)] + [plan.houses[n] for n in used]


class TownPicture:
    """All that the players' map and the referee's have in common: the `image`, with its names but
    no numbers. `least` is the smallest lettering, in pixels."""

    def __init__(
        self, view: StreetView, plan: TownPlan, palette: MapPalette, scale: int, least: int
    ) -> None:
        self._plan, self._least = plan, least
        canvas = _paint(view, plan, palette, scale, least * _LINE)
        self._labeller = TownLabeller(view, plan, scale, least)
        self._labeller.name_everything()
        for label in self._labeller.labels:
            kind = label.typeface._replace(halo="") if palette.style == "ink" else label.typeface
            paint_label(canvas, label._replace(typeface=kind))
        self.image = canvas.layers[0]

    def number(self, canvas: Canvas, view: StreetView) -> None:
        """On a copy of the image, mark out any private buildings, and add the numbers."""
        houses, least = keyed_houses(view, self._plan), self._least
        for house in houses[len(view.public) :] if not view.ruin else ():
            _key_roof(canvas, view.site, house, least * _LINE)
        discs = self._labeller.numbers(houses)
        for address, disc in zip((*view.public, *view.private), discs, strict=True):
            paint_number(canvas, address.number, disc, address in view.private, least)


def _paint(
    view: StreetView, plan: TownPlan, palette: MapPalette, scale: int, line: float
) -> Canvas:
    site, room = view.site, Rect.around(plan.corners)
    pen = BroadPen(palette, room, scale / UNIT, line, Stream())
    houses = (_left_of(house, n, view.ruin) for n, house in enumerate(plan.houses))
    masons = [built(site, house, n < len(view.public)) for n, house in enumerate(houses)]
    draw_ground(pen, site, plan)
    draw_works(pen, site, plan)
    for mason in masons:
        draw_yard(pen, mason)
    for fitting in plan.fittings:
        if fitting.kind in LYING and not (view.ruin and fitting.kind in _IN_USE):
            LYING[fitting.kind](pen, Stance.of(fitting.at, fitting.turn), fitting.size)
    roofs = [roof for mason in masons[len(view.public) :] for roof in mason.roofs]
    roofs += high_works(site, plan)
    roofs += [roof for mason in masons[: len(view.public)] for roof in mason.roofs]
    for roof in roofs:
        draw_roof(pen, roof)
    for mason in masons:
        if mason.house.form == "windmill":
            draw_sails(pen, mason)
    canvas = Canvas(palette, [pen.picture()], origin_of(plan, scale), scale)
    light_hills(canvas, plan)
    cast_shadows(canvas, roofs)
    plant(canvas, site, plan)
    return canvas


def _left_of(house: House, number: int, ruin: str) -> House:
    """Fire takes the roof of all but the stone buildings, and neglect that of one in three."""
    lost = ruin == "burnt" or (ruin == "abandoned" and number % 3 == 0)
    return replace(house, form="ruin") if lost and house.form not in _STONE else house


def origin_of(plan: TownPlan, scale: int) -> Point:
    """The pixel in the middle of the square."""
    left, top = plan.corners[0]
    return -(left * scale // UNIT), -(top * scale // UNIT)


def _key_roof(canvas: Canvas, site: TownSite, house: House, line: float) -> None:
    room = Rect.around([(x * UNIT, y * UNIT) for x, y in footprint(house)], 10)
    pen = Pen(canvas.palette, room, canvas.scale / UNIT, line, Stream())
    for roof in built(site, house, keyed=True).roofs:
        draw_roof(pen, roof)
    canvas.put(pen.stamp(), (0, 0))
