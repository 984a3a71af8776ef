"""The colours of the two styles. In ink, a picture is grey levels and every fill is white."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from PIL import Image

from hexgen.draw.sheet import Style

Layers: TypeAlias = list[Image.Image]

_SAMPLE = 800  # pixels each way


class Coat(NamedTuple):
    """A picture or flat colour, laid on one layer through a mask."""

    layer: int
    paint: Image.Image | str | int
    mask: Image.Image


@dataclass(frozen=True, eq=False)
class MapPalette:
    """It holds any colours, on one layer. See tints.py for a quicker one that holds few."""

    style: Style
    mode: str = "L"
    paper: str = "#ffffff"
    ink: str = "#000000"
    faint: str = "#000000"
    shallows: str = "#c8c8c8"
    bank: str = "#000000"
    water_ink: str = "#000000"
    road: str = "#000000"
    secret: str = "#000000"

    def blank(self, size: tuple[int, int]) -> Layers:
        return [Image.new(self.mode, size, self.paper)]

    def clear(self, size: tuple[int, int]) -> Layers:
        """Transparent layers, for a pen."""
        return [Image.new("RGBA", size)]

    def values(self, colour: str) -> list[tuple[int, str | int]]:
        """The layers that a colour goes on, and its value on each."""
        return [(0, colour)]

    def coats(self, colour: str, mask: Image.Image) -> list[Coat]:
        return [Coat(0, colour, mask)]

    def reduced(self, layers: Layers, times: int) -> list[Coat]:
        """What a pen drew, made so many times smaller."""
        small = layers[0].reduce(times)
        return [Coat(0, small.convert(self.mode), small.getchannel("A"))]

    def picture(self, layers: Layers) -> Image.Image:
        """In 256 colours a map looks the same, and saves in a fifth of the time and a third of the
        space. The colours are chosen from a sample of the pixels, to spare memory."""
        (image,) = layers
        if image.mode != "RGB":
            return image
        size = min(image.width, _SAMPLE), min(image.height, _SAMPLE)
        sample = image.resize(size, Image.Resampling.NEAREST)
        colours = sample.quantize(256, Image.Quantize.FASTOCTREE)
        return image.quantize(palette=colours, dither=Image.Dither.NONE)


PALETTES: dict[Style, MapPalette] = {
    "colour": MapPalette(
        "colour", "RGB", paper="#f5eed9", ink="#33281e", faint="#4d4030", shallows="#b6dbe3",
        bank="#3b6478", water_ink="#1f4c68", road="#8a4524", secret="#8e1c1c",
    ),
    "ink": MapPalette("ink"),
}  # fmt: skip
