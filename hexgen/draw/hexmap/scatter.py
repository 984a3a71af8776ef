"""Strewing each hex with its terrain's symbols.

Symbols stand on a jittered lattice that runs on from hex to hex, so woods and ranges have no
seams. One that would reach into a hex of another kind is left out, so every hex stays plain.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import dist
from typing import NamedTuple

from hexgen.chance.stream import Stream
from hexgen.draw.hexmap.geometry import PITCH, cell_at, quirks
from hexgen.draw.hexmap.patterns import FAMILIES, PATTERNS, Motif
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import moved
from hexgen.draw.kit.pen import stamp_of
from hexgen.draw.sheet import Point
from hexgen.world.grid import Cell
from hexgen.world.player_land import Cover

_LAYOUTS, _VARIANTS = 12, 5
_ORIGIN = Cell(1, 1)
# A lattice with n points to a hex repeats with the hexes when n = i*i + i*j + j*j.
_LATTICES = {1: (1, 0), 3: (1, 1), 4: (2, 0), 7: (2, 1), 9: (3, 0), 12: (2, 2), 13: (3, 1),
             16: (4, 0), 19: (3, 2), 21: (4, 1)}  # fmt: skip


class _MotifSpot(NamedTuple):
    """`reach` has a bit for each neighbour that the symbol would stray into."""

    centre: Point
    motif: int
    variant: int
    reach: int


def strew(
    canvas: Canvas,
    covers: dict[Cell, Cover],
    clear: Callable[[Cover, Point, float], bool],
) -> None:
    """`clear` says whether a symbol of some width may be centred on a point."""
    family = {cell: FAMILIES.get(cover.symbol, cover.symbol) for cell, cover in covers.items()}
    standing = []
    for cell, cover in covers.items():
        motifs = PATTERNS.get(cover.symbol, ())
        foreign = sum(1 << n for n, c in enumerate(cell.around()) if family.get(c) != family[cell])
        x, y = cell.centre()
        layout = int((quirks(cell)[0] + 1) / 2 * _LAYOUTS)
        taken = 0
        for place, (spot, crowded_by) in enumerate(_layout(motifs, layout)):
            if spot.reach & foreign or crowded_by & taken:
                continue
            motif = motifs[spot.motif]
            across, down = x + spot.centre[0], y + spot.centre[1]
            if clear(cover, (across, down), motif.width):
                taken |= 1 << place
                stamp = stamp_of(
                    motif.drawing, motif.width, canvas.scale, canvas.palette, spot.variant
                )
                standing.append(((across, down + motif.height / 2), stamp))
    for foot, stamp in sorted(standing, key=lambda symbol: symbol[0][1]):
        canvas.put(stamp, foot)


@lru_cache(maxsize=512)
def _layout(motifs: tuple[Motif, ...], number: int) -> list[tuple[_MotifSpot, int]]:
    """One way to fill a hex. With each spot goes a bit for every earlier one that crowds it."""
    stream = Stream("layout", number, len(motifs))
    spots = [spot for n, motif in enumerate(motifs) for spot in _spots(motif, n, stream)]
    return [
        (
            spot,
            sum(
                1 << place
                for place, other in enumerate(spots)
                if other.motif < spot.motif
                and dist(spot.centre, other.centre) < motifs[spot.motif].room
            ),
        )
        for spot in spots
    ]


def _spots(motif: Motif, number: int, stream: Stream) -> Iterator[_MotifSpot]:
    shake = 2 * motif.jitter / motif.points**0.5
    across, down = motif.width * 0.3, motif.height * 0.3
    around = _ORIGIN.around()
    for point in _lattice(motif.points):
        centre = moved(point, (stream.random() - 0.5, stream.random() - 0.5), shake)
        if stream.chance(motif.odds):
            body = [moved(centre, by) for by in ((-across, down), (across, down), (0, -down))]
            touched = set(map(cell_at, body))
            reach = sum(1 << n for n, cell in enumerate(around) if cell in touched)
            yield _MotifSpot(centre, number, stream.below(_VARIANTS), reach)


@lru_cache
def _lattice(points: int) -> list[Point]:
    """The points that fall to one hex. As complex numbers, hex centres are whole mixes of
    `south` and `south_east`, and dividing them all by one such mix gives a finer lattice."""
    i, j = _LATTICES[points]
    south, south_east = 1j, complex(PITCH, 0.5)
    finer = i + j * south_east / south
    mixes = [(a * south + b * south_east) / finer for a in range(-4, 5) for b in range(-4, 5)]
    # The nudge gives a point on a border to just one of its hexes.
    return [(z.real, z.imag) for z in mixes if cell_at((z.real + 1e-4, z.imag - 3e-4)) == _ORIGIN]
