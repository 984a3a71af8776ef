"""A settlement's map as a sheet. It is drawn from a StreetView and a plan, and shows no more."""

from dataclasses import replace
from functools import partial
from math import ceil, floor

from PIL import Image

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import moved
from hexgen.draw.kit.page import WORDS, LegendKey, MapPage, ScaleBar, imprint_of, plate_scale
from hexgen.draw.kit.palette import PALETTES
from hexgen.draw.sheet import Sheet, Style
from hexgen.draw.town.numbers import NumberDisc, paint_number
from hexgen.draw.town.picture import TownPicture, keyed_houses, origin_of
from hexgen.draw.town.stance import UNIT, footprint
from hexgen.world.land import Size
from hexgen.world.player_town import StreetView
from hexgen.world.recipe import Recipe
from hexgen.world.town_plan import TownPlan

SCALES = {"hamlet": 130, "village": 112, "town": 86, "city": 78}  # pixels to the map's unit
LEAST = 15  # pixels, in the smallest lettering
_PAGE_UNIT, _KEY_HEIGHT, _KEY_WORDS = 80, 0.56, 2.7
_PLATE_SPAN = 17  # a plate's lettering is measured as if the map were so many hexes wide
_LOOSE_TOWERS = 5  # a mole or a broken wall may have so many
_FEET = 3.2808  # in a metre


class DrawnTowns(dict[str, TownPicture]):
    """Keeps the last picture, so that a settlement's second map costs little."""

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """Another process is sent an empty one."""
        return DrawnTowns, ()


def town_sheet(
    view: StreetView, plan: TownPlan, style: Style, drawn: DrawnTowns, recipe: Recipe | None = None
) -> Sheet:
    """With no `recipe`, a players' map."""
    scale = SCALES[view.site.size]
    page = replace(
        _page(view, plan, scale, _PAGE_UNIT),
        title=view.name,
        subtitle=_subtitle(view, plan),
        imprint=imprint_of(recipe),
    )
    sheet = _sheet(view, plan, style, page, scale, LEAST, drawn)
    return replace(sheet, recipe=recipe, plate=partial(_plate, view, plan, style))


def feet_to_a_pixel(size: Size) -> float:
    """On the sheet of a settlement of this size."""
    return _FEET * UNIT / SCALES[size]


def _subtitle(view: StreetView, plan: TownPlan) -> str:
    site, water = view.site, view.river or view.shore
    towers = sum(fitting.kind == "turret" for fitting in plan.fittings)
    walled = "walled " * (towers > _LOOSE_TOWERS)
    hill = "hill " * (site.plan == "hill" and "bowl" not in site.features)
    place = f" on {water}" * bool(water) + f", in hex {view.hex}" * bool(view.hex)
    return f"A {walled}{hill}{site.size}{place}" + f", now {view.ruin}" * bool(view.ruin)


def _plate(view: StreetView, plan: TownPlan, style: Style, least: float, wide: float) -> Sheet:
    (left, top), (right, bottom) = plan.corners
    span = max(right - left, (bottom - top) * 1.25) / UNIT
    scale, lettering = plate_scale(least * span / _PLATE_SPAN, SCALES[view.site.size] * 5 // 4)
    page = _page(view, plan, scale, round(lettering / WORDS.size)).filling(wide * WORDS.size)
    return replace(
        _sheet(view, plan, style, page, scale, lettering, DrawnTowns()), lettering=lettering
    )


def _page(view: StreetView, plan: TownPlan, scale: int, unit: int) -> MapPage:
    (left, top), (right, bottom), pixels = *plan.corners, scale / UNIT
    inner = ceil(right * pixels) - floor(left * pixels), ceil(bottom * pixels) - floor(top * pixels)
    sample = partial(paint_number, disc=NumberDisc((0, 0), (0, 0)), least=round(unit * 0.19))
    keys = [
        LegendKey(a.name, partial(sample, number=a.number, private=a in view.private), a.note)
        for a in sorted((*view.public, *view.private), key=lambda address: address.number)
    ]
    if view.private:
        keys.append(LegendKey("Not on the players' map", partial(sample, number="", private=True)))
    feet = 100 if view.site.large else 50
    bar = ScaleBar(feet / _FEET * pixels, feet, "feet")
    return MapPage(inner, unit, keys, _KEY_HEIGHT, bar, key_words=_KEY_WORDS)


def _sheet(
    view: StreetView,
    plan: TownPlan,
    style: Style,
    page: MapPage,
    scale: int,
    least: int,
    drawn: DrawnTowns,
) -> Sheet:
    left, top = moved(page.origin, origin_of(plan, scale))
    keyed = zip((*view.public, *view.private), keyed_houses(view, plan), strict=True)
    spots = {
        address.id: [(left + x * scale, top + y * scale) for x, y in footprint(house)]
        for address, house in keyed
    }
    draw = partial(_draw, view, plan, style, page, scale, least, drawn)
    return Sheet(page.size, (view, plan, style, page.imprint), draw, spots)


def _draw(
    view: StreetView,
    plan: TownPlan,
    style: Style,
    page: MapPage,
    scale: int,
    least: int,
    drawn: DrawnTowns,
) -> Image.Image:
    palette, key = PALETTES[style], view.site.digest + view.ruin
    if key not in drawn:
        drawn.clear()
        drawn[key] = TownPicture(view, plan, palette, scale, least)
    layers = palette.blank(page.size)
    layers[0].paste(drawn[key].image, page.origin)
    canvas = Canvas(palette, layers, moved(page.origin, origin_of(plan, scale)), scale)
    drawn[key].number(canvas, view)
    page.paint(canvas)
    return canvas.picture()
