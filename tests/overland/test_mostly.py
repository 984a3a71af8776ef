from collections import Counter

import pytest

import hexgen
from hexgen import HexgenError
from hexgen.content.tables import load_tables
from hexgen.overland.land import make_land
from hexgen.overland.mostly import ground_words
from tests.overland.lands import recipe

TABLES = load_tables()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("climate", "mostly"),
    [("temperate", ["forest", "marsh"]), ("cold", ["high"]), ("arid", ["salt-flat"])],
)
def test_the_terrains_asked_for_cover_most_of_the_land(seed, climate, mostly):
    land = make_land(recipe(seed, climate=climate, mostly=mostly), TABLES)
    words = {t.id: [t.id, *t.groups] for t in land.terrains if not t.water}
    found = Counter(word for place in land.hexes for word in words.get(place.terrain, ()))
    dry = sum(place.terrain in words for place in land.hexes)
    assert all(found[word] > 0.55 * dry / len(mostly) for word in mostly)
    assert len(words) > 4


def test_terrains_are_read_as_people_type_them():
    typed = " Marshes,wooded hills, MOUNTAIN; wet,marsh,"
    assert ground_words(typed, TABLES) == ["marsh", "mountains", "wet", "wooded-hills"]


@pytest.mark.parametrize(
    ("mostly", "cause"),
    [("marsch", "mean 'marsh'"), ("jungle", "climate tropical"), ("sea", "island")],
)
def test_land_that_cannot_be_had_is_refused_with_the_cause(mostly, cause):
    with pytest.raises(HexgenError, match=cause):
        hexgen.sandbox(1, mostly=mostly)


def test_people_sets_how_many_settlements_there_are():
    few, some, many = (
        len(make_land(recipe(1, people=people), TABLES).settlements)
        for people in ("few", "some", "many")
    )
    assert 3 * few <= 1.5 * some < many
