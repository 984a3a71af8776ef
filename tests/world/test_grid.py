import shlex

import pytest

from hexgen.world.grid import DIRECTIONS, Cell, Grid
from hexgen.world.recipe import Recipe, clean_seed


def test_even_columns_sit_lower():
    grid = Grid(20, 15)
    assert grid.neighbours("0101") == ["0201", "0102"]
    assert grid.neighbours("0202") == ["0201", "0302", "0303", "0203", "0103", "0102"]


@pytest.mark.parametrize("cell", [Cell(4, 4), Cell(5, 4)])
def test_neighbours_are_one_step_away_in_their_direction(cell):
    assert [cell.bearing(other) for other in cell.around()] == list(DIRECTIONS)
    assert {cell.distance(other) for other in cell.around()} == {1}
    assert len(list(Grid(9, 9).within("0505", 2))) == 19


def test_ids_have_six_digits_past_99():
    assert Grid(100, 4).id_of(Cell(3, 4)) == Grid(4, 4).id_of(Cell(3, 4)) == "0304"
    assert Grid(100, 4).id_of(Cell(100, 4)) == "100004"


def test_a_seed_is_trimmed_folded_and_normalised():
    assert clean_seed("  Black   FEN ") == "black fen"
    assert clean_seed("Cafe\u0301") == clean_seed("café")


@pytest.mark.parametrize("seed", ["42", "black fen", "it's $5", 'say "hi"', "a|b; <c> #d"])
def test_the_printed_command_carries_the_seed_through_a_shell(seed):
    recipe = Recipe(kind="sandbox", seed=seed, version="1", tables="x", size=(6, 5))
    assert shlex.split(recipe.command()) == ["hexgen", "sandbox", "--seed", seed, "--size", "6x5"]


def test_within_gives_every_hex_in_reach_in_order():
    grid = Grid(9, 8)
    ids = [grid.id_of(cell) for cell in grid.cells()]
    for centre in ids:
        reached = {centre}
        for reach in range(4):
            assert list(grid.within(centre, reach)) == sorted(reached)
            reached |= {other for hex_id in reached for other in grid.neighbours(hex_id)}
