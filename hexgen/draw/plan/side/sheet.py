"""The side view as a sheet: the floors' names in its margin, its legend, and the page round it."""

from dataclasses import replace
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from PIL import Image

from hexgen.draw.fonts import tidy
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect, moved, rectangle
from hexgen.draw.kit.lettering import Typeface, write
from hexgen.draw.kit.page import WORDS, LegendKey, MapPage, plate_scale
from hexgen.draw.kit.tints import tinted
from hexgen.draw.plan.side.fittings import prize
from hexgen.draw.plan.side.layout import PITCH, SideView, side_view
from hexgen.draw.plan.side.paint import paint_sample, paint_side
from hexgen.draw.sheet import Point, Sheet, Style
from hexgen.world.dungeon import Dungeon
from hexgen.world.text import capitalised

_LONE_SCALE, _SANDBOX_SCALE, _MOST_SCALE = 45, 30, 60
_WORDS = 0.6  # squares, unless a plate needs them larger
_LEADING, _LETTER = 1.25, 0.56  # of the lettering's size
_LINE_LENGTH = 24  # letters
_SKY, _RIM = 3.0, 1.5
_RISE = 3.4  # the most that names start above their floor, which keeps them under the ground
_SAMPLE = 0.21  # of the page's unit, to a square
_KEYS = {"chute": "Chute, one way", "shaft": "Open shaft", "tunnel": "Way in"}


class Caption(NamedTuple):
    """A line in the margin. Its `size` is a multiple of the smallest lettering's."""

    words: str
    size: float = 1
    weight: int = 400
    italic: bool = False


def side_sheet(dungeon: Dungeon, style: Style, credit: str) -> Sheet:
    place = [f"Hex {dungeon.hex}"] * bool(dungeon.hex)
    scale = _SANDBOX_SCALE if dungeon.hex else _LONE_SCALE
    subtitle = " · ".join([*place, "Side view of the ways between floors, not to scale"])
    sheet = _sheet(dungeon, style, scale, _WORDS, (dungeon.name, subtitle, credit))
    return replace(sheet, plate=partial(_plate, dungeon, style))


def _plate(dungeon: Dungeon, style: Style, least: float, _wide: float) -> Sheet:
    """It keeps every word however small it is, so it has no spots to be enlarged."""
    scale, lettering = plate_scale(max(least, _WORDS), _MOST_SCALE)
    return replace(_sheet(dungeon, style, scale, lettering / scale), lettering=lettering, spots={})


def captions(dungeon: Dungeon) -> dict[int, list[Caption]]:
    """By floor: its number and level, and each wing's name and rooms."""
    found = {}
    for floor in dungeon.floors:
        numbers = [room.number for room in dungeon.rooms if room.floor == floor.number]
        first, last = min(numbers), max(numbers)
        wings = [wing for wing in dungeon.wings if wing.first <= last and first <= wing.last]
        level = f"Level {floor.level}, room{'s' * (first < last)} {_range(first, last)}"
        lines = [Caption(f"Floor {floor.number}", 1.1 if wings else 1.4, 700)]
        for wing in wings:
            name = capitalised(tidy(wing.name))
            if len(wings) == 1:
                lines += [Caption(line, 1.35, 600) for line in _wrapped(name, 1.35)]
            else:
                rooms = _range(max(first, wing.first), min(last, wing.last))
                lines += [Caption(line, 1, 600) for line in _wrapped(f"{rooms} {name}", 1)]
        found[floor.number] = [*lines, Caption(level, italic=True)]
    return found


def _range(first: int, last: int) -> str:
    return f"{first}–{last}" if first < last else str(first)


def _wrapped(words: str, size: float) -> list[str]:
    return wrap(words, int(_LINE_LENGTH / size), max_lines=2, placeholder="…")


def _height(lines: list[Caption]) -> float:
    return _LEADING * sum(line.size for line in lines)


def _sheet(
    dungeon: Dungeon,
    style: Style,
    scale: int,
    words: float,
    heading: tuple[str, ...] = ("", "", ""),
) -> Sheet:
    named = captions(dungeon)
    tallest = words * max(map(_height, named.values()))
    view = side_view(dungeon, max(PITCH, tallest + 1))
    longest = max(len(line.words) * line.size for lines in named.values() for line in lines)
    highs = {floor: words * _height(lines) for floor, lines in named.items()}
    tops = {floor: view.depths[floor] - min(high / 2 + 0.7, _RISE) for floor, high in highs.items()}
    last = max(named)
    bottom = max(view.depths[last] + _RIM + 0.4, tops[last] + highs[last] + 0.6)
    frame = Rect(
        -_RIM - words * _LETTER * longest - 0.3, -_SKY - 1.3 * words, view.wide + _RIM, bottom
    )
    inner = round((frame.right - frame.left) * scale), round((frame.bottom - frame.top) * scale)
    unit, (title, subtitle, imprint) = round(words * scale / WORDS.size), heading
    page = MapPage(inner, unit, _legend(view), 0.55, None, title, subtitle, imprint, breadth=0)
    origin = moved(page.origin, frame[:2], -scale)
    spots = {
        hall.id: [
            moved(origin, at, scale)
            for at in rectangle(
                (hall.west + hall.east) / 2,
                view.depths[hall.floor] - hall.high / 2,
                hall.east - hall.west,
                hall.high,
            )
        ]
        for hall in view.halls
    }
    subject = view.halls, view.ways, list(named.values()), heading, style
    draw = partial(_draw, view, named, tops, frame, page, style, scale, words)
    return Sheet(page.size, subject, draw, spots, squares=(*origin, scale))


def _draw(
    view: SideView,
    named: dict[int, list[Caption]],
    tops: dict[int, float],
    frame: Rect,
    page: MapPage,
    style: Style,
    scale: int,
    words: float,
) -> Image.Image:
    """`tops` says where each floor's captions start."""
    palette = tinted(style)
    section = Canvas(palette, palette.blank(page.inner), moved((0, 0), frame[:2], -scale), scale)
    paint_side(section, view, frame, words)
    for floor, lines in named.items():
        _write_lines(section, lines, (frame.left + 0.7, tops[floor]), words)
    canvas = Canvas(palette, palette.blank(page.size))
    for layer, painted in zip(canvas.layers, section.layers, strict=True):
        layer.paste(painted, page.origin)
    page.paint(canvas)
    return canvas.picture()


def _write_lines(canvas: Canvas, lines: list[Caption], corner: Point, words: float) -> None:
    for place, line in enumerate(lines):
        down = words * (_height(lines[:place]) + _height([line]) / 2)
        kind = Typeface(words * line.size, line.weight, line.italic)
        write(canvas, line.words, kind, moved(corner, (0, down)), align=1)


def _legend(view: SideView) -> list[LegendKey]:
    looks = sorted({way.look for way in view.ways})
    keys = [LegendKey(_KEYS.get(look, capitalised(look)), partial(_sample, look)) for look in looks]
    return [*keys, LegendKey("Prize", partial(_sample, ""))]


def _sample(look: str, page: Canvas) -> None:
    canvas = page.view(page.origin, round(_SAMPLE * page.scale))
    if look:
        paint_sample(canvas, look)
    else:
        prize(canvas, (0, 0.3))
