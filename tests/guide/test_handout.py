import re
from base64 import b64decode

import pytest
from msgspec.structs import replace

import hexgen
from hexgen.draw.atlas import Atlas
from hexgen.draw.hexmap import numbers
from hexgen.guide.handout import handout
from tests.guide.little_world import AWKWARD, little_world


def without_files(page):
    return re.sub(r"base64,[^\"]+", "", page)


def test_it_holds_the_town_and_its_talk_but_no_secret_or_seed(little):
    page = handout(little[1])
    words = without_files(page)
    for public in ("Eelmarket", "Houses on stilts", "The Wet Dog", "rope 10c", "smoke at charcoal"):
        assert public in words
    for secret in ("0403", "0504", "corpses", "bribes", "smuggler", "Ossuary", "heron"):
        assert secret not in words
    assert b"heron" not in b64decode(re.search(r"image/png;base64,([^\"]+)", page)[1])


def test_it_is_the_same_whatever_is_hidden_or_far_away(little):
    world = little_world()
    hexes = [replace(place, sites=place.sites[:1]) for place in world.hexes[:-1]]
    hexes.append(replace(world.hexes[-1], terrain="sea"))
    towns = [replace(town, rumours=[]) for town in world.settlements]
    full = replace(world, settlements=towns)
    bare = replace(full, hexes=hexes, dungeons=[], recipe=replace(world.recipe, seed="other"))
    assert handout(Atlas(bare, scale=30)) == handout(Atlas(full, scale=30))


def test_prices_follow_the_rules(little):
    assert "rope 10 gp" in handout(little[1], "bx")


def test_it_prints_on_one_page_with_users_text_as_typed(awkward, visit):
    page = visit(handout(awkward[1]))
    assert page.text_content("h1") == AWKWARD
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


@pytest.mark.parametrize("size", ["4x4", "20x15", "5x30", "4x20", "36x30"])
def test_its_map_is_numbered_and_prints_no_lettering_under_six_points(size, lettered, visit):
    page = visit(handout(Atlas(hexgen.sandbox(size, size=size, dungeons=0))))
    assert numbers._digits.cache_info().currsize
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 2
    page.set_viewport_size({"width": round(186 / 25.4 * 96), "height": 900})
    page.emulate_media(media="print")
    for picture, ((wide, high), least) in zip(
        page.locator("img").all(), lettered.items(), strict=True
    ):
        box = picture.bounding_box()
        assert least * min(box["width"] / wide, box["height"] / high) * 72 / 96 >= 6
