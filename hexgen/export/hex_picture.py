"""The players' hex map as a background for Foundry VTT, and the settings that line it up."""

from hexgen.draw.atlas import TABLETOP_MAP, Atlas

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


def hex_picture_files(atlas: Atlas) -> dict[str, bytes]:
    if not atlas.tabletop:
        return {}
    sheet, scale = atlas.tabletop
    settings = _SETTINGS.format(scale=scale, width=sheet.size[0], height=sheet.size[1])
    return {TABLETOP_MAP: atlas.png(TABLETOP_MAP), "vtt/hex-map-foundry.txt": settings.encode()}
