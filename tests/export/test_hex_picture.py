import io
from math import sqrt

from PIL import Image, ImageStat

from hexgen.draw.atlas import Atlas
from hexgen.export.hex_picture import hex_picture_files
from hexgen.world.grid import cell_of
from tests.overland.lands import bare_world, named_world, recipe


def test_the_picture_lies_on_foundrys_grid():
    world, size = bare_world(size=(9, 8), land="island"), 60
    files = hex_picture_files(Atlas(world, scale=size))
    picture = Image.open(io.BytesIO(files["vtt/hex-map.png"])).convert("RGB")
    assert picture.size == (round(2 * size / sqrt(3) * (0.75 * 9 + 0.25)), size * 9)
    assert f"{picture.width} x {picture.height}" in files["vtt/hex-map-foundry.txt"].decode()
    for place in world.hexes:
        column, row = cell_of(place.id)
        x, y = size / sqrt(3) * (1.5 * column - 0.5), size * (row + 0.5 * (column % 2 == 0))
        red, _, blue = ImageStat.Stat(picture.crop((x - 12, y - 12, x + 12, y + 12))).median
        assert (blue > red + 20) == (place.terrain in ("sea", "lake"))


def test_it_gives_nothing_away():
    world = named_world(size=(6, 5))
    before = hex_picture_files(Atlas(world))
    world.dungeons, world.recipe = [], recipe("another seed")
    for place in world.hexes:
        place.sites = []
    assert hex_picture_files(Atlas(world)) == before
