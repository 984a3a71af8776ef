"""Fitting a referee's map to a grid that starts at 0101, with its even columns set lower."""

from itertools import pairwise

from hexgen.errors import HexgenError
from hexgen.limits import MAX_SIDE, MIN_SIDE
from hexgen.overland.mapper_text import MapText
from hexgen.world.grid import Cell, Grid

_MOST_STEPS = 10 * MAX_SIDE * MAX_SIDE


def fit(read: MapText, name: str) -> tuple[Grid, list[str]]:
    """Move the map's lines to the top left, and give the grid with remarks on what moved."""
    if not read.hexes:
        raise HexgenError(
            f"{name} has no hexes. A Text Mapper map has lines like: 0101 forest. "
            "A spreadsheet has columns headed Hex and Terrain."
        )
    if "horizontal" in read.options:
        raise HexgenError(
            f"{name} has 'option horizontal', so its hexes stand in rows. hexgen's stand in "
            "columns, where other hexes would touch. Take the option out, and mend the map to suit."
        )
    cells = {line.cells[0] for line in read.hexes}
    columns, rows = zip(*cells, strict=True)
    swapped = "swap-even-odd" in read.options
    whole = len(cells) == len(set(columns)) * len(set(rows)) and len(set(columns)) >= MIN_SIDE
    across, down = min(columns) - 1, 0 if min(rows) == 2 and not whole else min(rows) - 1
    # If the first column is set low, either a column is added or alternate ones slide half a hex.
    low = across % 2 != swapped
    slides = low and whole and not swapped
    across -= low and not slides
    grid = Grid(max(MIN_SIDE, max(columns) - across), max(MIN_SIDE, max(rows) - down))
    if max(grid) > MAX_SIDE:
        raise HexgenError(
            f"{name} is {grid.columns}x{grid.rows} hexes. The limit is {MAX_SIDE}x{MAX_SIDE}."
        )
    if sum(a.distance(b) for path in read.paths for a, b in pairwise(path.cells)) > _MOST_STEPS:
        raise HexgenError(f"The paths in {name} are over the limit of {_MOST_STEPS:,} hexes long.")
    was = "{:02}{:02}".format(*read.hexes[0].cells[0])
    for line in (*read.hexes, *read.paths, *read.regions):
        line.cells[:] = [Cell(column - across, row - down) for column, row in line.cells]
    why = "'option swap-even-odd' is followed" if swapped else "hexes are numbered from 0101"
    remarks = [f"{why}, so {was} is now {grid.id_of(read.hexes[0].cells[0])}."]
    slid = "the first column is now set high and the second low, so some diagonals differ."
    return grid, remarks * bool(across or down) + [slid] * slides
