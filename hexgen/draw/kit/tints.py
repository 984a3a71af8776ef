"""A palette of two layers: flat tints, and the ink over them.

A pixel is its tint plus its depth of ink, and the PNG's own palette turns that into colour. One
byte a pixel is what makes large plans quick to draw and to save.
"""

from enum import StrEnum
from functools import cache

from PIL import Image, ImageChops, ImageColor

from hexgen.draw.kit.palette import Coat, Layers, MapPalette
from hexgen.draw.sheet import Style

TINTS, INK = 0, 1  # the layers
BLACK = 15  # the full depth of ink


class Tint(StrEnum):
    """The ink over a WARNING or a PERSON is red."""

    PAPER, ROCK, FLOOR, SHADOW = "#f2ead7", "#d6c7a8", "#fffcf3", "#e6dfcf"
    STONE, WOOD, WATER, DEEP = "#d9d6cf", "#dcb583", "#bfdde4", "#93c2d2"
    FLAME, MOSS, CLOTH, GOLD = "#f4a04e", "#b5c98a", "#c9756a", "#eecb62"
    GLASS, WHITE, WARNING, PERSON = "#cdbbe8", "#ffffff", "#fffcf2", "#fffcf4"


LEVELS: dict[str, int] = {tint: place * (BLACK + 1) for place, tint in enumerate(Tint)}
_COLOURED_INKS = {Tint.WARNING: "#a8261b", Tint.PERSON: "#7d1f19"}
_GREYS = {Tint.WATER: "#efefef", Tint.DEEP: "#e2e2e2"}
_ANY = [0] + [255] * 255
_DEPTHS = [min(255, level * 255 // BLACK) for level in range(256)]


class TintPalette(MapPalette):
    """A tint hides what is under it. Any other colour is ink, as deep as the colour is dark."""

    def blank(self, size: tuple[int, int]) -> Layers:
        return [Image.new("L", size), Image.new("L", size)]

    clear = blank

    def values(self, colour: str) -> list[tuple[int, str | int]]:
        if colour in LEVELS:
            return [(TINTS, LEVELS[colour]), (INK, 0)]
        return [(INK, BLACK - ImageColor.getrgb(colour)[0] * BLACK // 255)]

    def coats(self, colour: str, mask: Image.Image) -> list[Coat]:
        """Tints cannot be blended, so their mask is all or nothing."""
        return [
            Coat(layer, value, mask if layer == INK else mask.point(_ANY, "1"))
            for layer, value in self.values(colour)
        ]

    def reduced(self, layers: Layers, times: int) -> list[Coat]:
        ink = layers[INK].reduce(times).point(_DEPTHS)
        tints = layers[TINTS].resize(ink.size, Image.Resampling.NEAREST)
        cover = tints.point(_ANY, "1")
        return [Coat(TINTS, tints, cover), Coat(INK, 0, cover), Coat(INK, BLACK, ink)]

    def picture(self, layers: Layers) -> Image.Image:
        picture = ImageChops.add_modulo(*layers)
        picture.putpalette(_colours(self.style))
        return picture


@cache
def tinted(style: Style) -> MapPalette:
    return TintPalette(style, "P", Tint.PAPER, secret=Tint.CLOTH)


@cache
def _colours(style: Style) -> list[int]:
    colours = []
    for tint in Tint:
        if style == "colour":
            ends: tuple[str, str] = tint, _COLOURED_INKS.get(tint, "#241d1a")
        else:
            ends = _GREYS.get(tint, "white"), "black"
        bare, inked = map(ImageColor.getrgb, ends)
        for depth in range(BLACK + 1):
            colours += [a + (b - a) * depth // BLACK for a, b in zip(bare, inked, strict=True)]
    return colours
