import io
from base64 import b64decode
from dataclasses import replace

from PIL import Image

import hexgen
from hexgen.draw.atlas import Atlas
from hexgen.guide.page_pictures import PagePictures

PLAN = "floor-1.png"


def small_atlas(floors=2):
    return Atlas(hexgen.dungeon("7", rooms=6, floors=floors), scale=20)


def test_a_packed_map_is_smaller_and_has_the_same_pixels():
    atlas = small_atlas()
    files = b64decode(PagePictures(atlas).source(PLAN).partition(",")[2]), atlas.png(PLAN)
    packed, plain = (Image.open(io.BytesIO(file)).convert("RGB").tobytes() for file in files)
    assert packed == plain
    assert len(files[0]) < 0.85 * len(files[1])


def test_only_an_unchanged_map_is_taken_from_the_earlier_page():
    atlas = small_atlas()
    marked = PagePictures(atlas).source(PLAN).partition(",")[0] + ",AAAA"
    earlier = f'<img src="{marked}">'.encode()
    assert PagePictures(atlas, earlier).source(PLAN) == marked
    inked = Atlas(atlas.world, "ink", 20)
    assert PagePictures(inked, earlier).source(PLAN) == PagePictures(inked).source(PLAN)


def test_a_very_large_map_stays_a_png_and_so_does_a_light_one_alone():
    assert PagePictures(small_atlas(1)).source(PLAN).startswith("data:image/png;")
    atlas = small_atlas()
    atlas.referee[PLAN] = replace(atlas.referee[PLAN], size=(5000, 5000))
    assert PagePictures(atlas).source(PLAN).startswith("data:image/png;")
