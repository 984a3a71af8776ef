"""Spacing things evenly through the key, so that no run of hexes goes without."""

from collections.abc import Collection
from itertools import groupby

from hexgen.chance.stream import Stream
from hexgen.world.grid import cell_of

_JITTER = 3  # hexes; without it the places would make rows on the map


def spaced(
    stream: Stream, hexes: list[str], count: int, taken: Collection[str] = ()
) -> list[list[str]]:
    """For each of so many things, the hexes from best to worst.

    The longest stretches between the `taken` hexes get the most, at equal steps.
    """
    hexes = sorted(hexes, key=cell_of)
    runs = groupby(range(len(hexes)), key=lambda place: hexes[place] in taken)
    stretches = [list(run) for is_taken, run in runs if not is_taken]
    shares = [0] * len(stretches)
    for _ in range(count if stretches else 0):
        shares[max(range(len(shares)), key=lambda n: len(stretches[n]) / (shares[n] + 1))] += 1
    marks = [
        stretch[step * len(stretch) // (share + 1)]
        for stretch, share in zip(stretches, shares, strict=True)
        for step in range(1, share + 1)
    ]

    def outwards(mark: int) -> list[str]:
        centre = mark + _JITTER * (stream.random() - 0.5)
        return [hexes[place] for place in sorted(range(len(hexes)), key=lambda n: abs(n - centre))]

    return list(map(outwards, stream.shuffled(marks)))
