import pytest

from hexgen.draw.hexmap.geometry import HexLayout
from hexgen.draw.hexmap.labels import place_labels, town_box
from hexgen.draw.hexmap.marks import place_marks
from hexgen.draw.hexmap.numbers import number_box
from hexgen.world.player_land import everything, player_land
from hexgen.world.text import capitalised
from tests.overland.lands import CLIMATES, FORMS, named_world


def overlap(one, other):
    return max(one.left, other.left) < min(one.right, other.right) and (
        max(one.top, other.top) < min(one.bottom, other.bottom)
    )


def checked_labels(world, least=0):
    view, layout = (
        player_land(world, found=everything(world)),
        HexLayout(world.grid, 100, least=least),
    )
    marks = list(place_marks(view, layout))
    labels = place_labels(view, marks, layout, layout.bounds)
    taken = [number_box(layout, cell) for cell in world.grid.cells()]
    taken += [*map(town_box, view.country.towns), *(mark.box for mark in marks)]
    frame = layout.bounds
    for label in labels:
        for box in label.boxes:
            assert frame.left < box.left < box.right < frame.right
            assert frame.top < box.top < box.bottom < frame.bottom
            assert not any(overlap(box, other) for other in taken), label.text
        taken += label.boxes
    return [label.text for label in labels]


@pytest.mark.parametrize("seed", range(24))
def test_no_label_covers_anything_or_leaves_the_frame(seed):
    size = ((20, 15), (6, 5), (12, 9), (4, 4), (12, 9))[seed % 5]
    world = named_world(seed, size=size, land=FORMS[seed % 3], climate=CLIMATES[seed % 4])
    texts = checked_labels(world)
    for town in world.settlements:
        assert any(capitalised(town.name).startswith(text.rstrip("…")) for text in texts)


def test_on_the_usual_map_everything_is_named_in_full():
    world = named_world(names=("the Hushwood", "Άγιος Νικόλαος", "Застава", "Żółć"))
    texts = {text.upper() for text in checked_labels(world)}
    long_rivers = [river for river in world.rivers if len(river.hexes) > 5]
    for thing in (*world.settlements, *world.dungeons, *world.regions, *long_rivers):
        assert thing.name.upper() in texts


def test_an_endless_name_is_cut_short():
    world = named_world(size=(4, 4))
    world.settlements[0].name = "W" * 80
    assert any(text.startswith("WWWW") and text.endswith("…") for text in checked_labels(world))


@pytest.mark.parametrize("seed", range(6))
def test_in_print_every_settlement_and_dungeon_is_named(seed):
    world = named_world(seed)
    texts = checked_labels(world, least=0.22)
    for place in (*world.settlements, *world.dungeons):
        assert any(capitalised(place.name).startswith(text.rstrip("…")) for text in texts)
