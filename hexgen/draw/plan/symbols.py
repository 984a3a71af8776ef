"""Every symbol by name, as a stamp."""

from collections.abc import Callable
from functools import lru_cache
from typing import get_args

from hexgen.chance.stream import Stream
from hexgen.draw.kit.canvas import Canvas, Stamp
from hexgen.draw.kit.palette import MapPalette
from hexgen.draw.kit.pen import Pen
from hexgen.draw.plan import centrepieces, furniture, signs, wild
from hexgen.draw.plan.floor import Sign
from hexgen.draw.plan.grain import grain
from hexgen.draw.plan.signs import sign_pen
from hexgen.world.plan import CentrepieceKind, Side

_VARIANTS = 3
_FILLS_ITS_SQUARES = (
    "cave pit", "cave pool", "circle", "crawlway", "dais", "hidden pit", "pit", "pool", "slope",
    "stairs",
)  # fmt: skip
_UPRIGHT = (
    "bones", "brazier", "cauldron", "crystal", "fire", "fungus", "pillar", "pool", "cave pool",
    "statue", *get_args(CentrepieceKind),
)  # fmt: skip
_TURNED_FROM: dict[Side, Side] = {"east": "south", "north": "east", "west": "north"}


def _drawer(name: str) -> Callable[[Pen], None]:
    """A symbol is drawn by the function of its name."""
    name = name.replace(" ", "_").replace("-", "_")
    drawer: Callable[[Pen], None] = next(
        vars(module)[name]
        for module in (signs, furniture, wild, centrepieces)
        if name in vars(module)
    )
    return drawer


@lru_cache(maxsize=512)
def symbol(
    name: str,
    scale: int,
    palette: MapPalette,
    facing: Side = "south",
    size: tuple[int, int] = (1, 1),
    variant: int = 0,
) -> Stamp:
    if facing != "south":
        return symbol(name, scale, palette, _TURNED_FROM[facing], size[::-1], variant).turned()
    zoom = 1 if name in _FILLS_ITS_SQUARES else 1 + 0.45 * (min(size) - 1)
    pen = sign_pen(palette, scale, Stream("symbol", name, variant), size, zoom)
    _drawer(name)(pen)
    return pen.stamp()


def draw_sign(canvas: Canvas, sign: Sign) -> None:
    varies = _drawer(sign.name).__module__ == wild.__name__
    variant = int(abs(grain(int(sign.at[0]), int(sign.at[1]))) * _VARIANTS) if varies else 0
    facing = "south" if sign.name in _UPRIGHT else sign.facing
    scale = round(canvas.scale * sign.zoom)
    canvas.put(symbol(sign.name, scale, canvas.palette, facing, sign.size, variant), sign.at)
