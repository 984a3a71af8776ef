"""A map that is laid out but not yet drawn, and the PNG that it becomes."""

import io
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, TypeAlias

from PIL import Image, PngImagePlugin

from hexgen.world.recipe import PNG_KEY, Recipe

Style: TypeAlias = Literal["colour", "ink"]
Point: TypeAlias = tuple[float, float]


@dataclass(frozen=True)
class Sheet:
    """Making one is cheap: the work waits for `draw`.

    `subject` is all that the picture depends on, as plain data or saved structs, so that an
    unchanged map need not be drawn again. `spots` outlines each hex (`hex:0507`) or room, in
    pixels. Only a referee's sheet has a `recipe`.

    `plate` lays the map out again for print, with no title, and with no lettering smaller than so
    many hexes or squares, on a page at least so many times as wide as that lettering is high.
    A plate's `lettering` is that height in pixels.
    """

    size: tuple[int, int]
    subject: object
    draw: Callable[[], Image.Image]
    spots: dict[str, list[Point]] = field(default_factory=dict)
    recipe: Recipe | None = None
    squares: tuple[float, float, float] = (0, 0, 0)  # a plan's origin, x and y, and a square's side
    plate: Callable[[float, float], "Sheet"] | None = None
    lettering: int = 0

    @property
    def png(self) -> Callable[[], bytes]:
        """It can be pickled, without the rest of the sheet."""
        return partial(_png, self.draw, self.recipe.as_json() if self.recipe else "")


def _png(draw: Callable[[], Image.Image], recipe: str) -> bytes:
    notes = PngImagePlugin.PngInfo()
    if recipe:
        notes.add_text(PNG_KEY, recipe)
    file = io.BytesIO()
    draw().save(file, "PNG", pnginfo=notes, compress_level=2)
    return file.getvalue()
