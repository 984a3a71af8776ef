"""The players' hex map as a background for Foundry VTT, and the settings that line it up."""

from hexgen.draw.atlas import Atlas
from hexgen.draw.hexmap.sheet import bare_sheet, choose_scale
from hexgen.draw.sheet import Sheet
from hexgen.world.player_view import player_view

_SMALLEST_GRID = 50  # pixels; some versions of Foundry refuse less
_SETTINGS = """\
hex-map.png in Foundry VTT

Create a scene, choose hex-map.png as its background image, and set:

  Grid type           Hexagonal Columns - Odd
  Grid size           {scale} pixels
  Scene dimensions    {width} x {height} pixels
  Padding             0
  Background offset   0, 0
  Grid scale          6 miles

The first whole hex, at the top left, is 0101.
The picture shows no dungeon or hidden site, so players may see all of it.
"""


def hex_picture(atlas: Atlas) -> tuple[Sheet, int] | None:
    """A sandbox's picture, and the pixels to a hex."""
    land = player_view(atlas.known).land
    if not land:
        return None
    scale = max(_SMALLEST_GRID, choose_scale(land.country.grid, atlas.scale))
    return bare_sheet(land, atlas.style, scale), scale


def hex_picture_files(atlas: Atlas) -> dict[str, bytes]:
    if not (picture := hex_picture(atlas)):
        return {}
    sheet, scale = picture
    settings = _SETTINGS.format(scale=scale, width=sheet.size[0], height=sheet.size[1])
    return {"vtt/hex-map.png": sheet.png(), "vtt/hex-map-foundry.txt": settings.encode()}
