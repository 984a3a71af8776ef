"""The habits of builders: which rooms each architecture favours, and how it sets them out."""

from typing import NamedTuple, TypeAlias

from hexgen.chance.stream import Stream
from hexgen.underground.layout.footprints import Footprint, built
from hexgen.world.plan import Architecture, Shape

Kit: TypeAlias = tuple[tuple[Shape, tuple[int, int]], ...]

_FAVOURITES = 5  # kinds of chamber in one dungeon


def _kit(shape: Shape, *sizes: tuple[int, int]) -> Kit:
    """Sizes are across, and deep."""
    return tuple((shape, size) for size in sizes)


def pick_from(kit: Kit, stream: Stream) -> Footprint:
    return built(*stream.pick(kit))


class Manner(NamedTuple):
    """The axis takes a hall from each of `halls` in turn, and ends in one of the `sanctums`.

    `cells` line a hall's long walls, and `gaps` are lengths of corridor. `symmetry` is the chance
    that a room is mirrored, `wings` that it is a hall, and `lined` that a hall has cells.
    """

    porches: Kit
    halls: tuple[Kit, ...]
    sanctums: Kit
    chambers: Kit
    cells: Kit
    gaps: tuple[int, ...]
    symmetry: float
    wings: float
    lined: float
    squares_to_a_room: int  # with the rock between
    towers: Kit = ()


_PLAIN = _kit("rectangle", (3, 3), (3, 3), (3, 4), (5, 3), (3, 5))
_CELLS = _kit("rectangle", (3, 2), (3, 3), (2, 3))
_NAVES = _kit("rectangle", (5, 7), (5, 6), (5, 8), (3, 7)) + _kit("niched", (5, 7), (7, 7))
_DOMES = _kit("round", (5, 5), (7, 7)) + _kit("octagon", (5, 5), (7, 7))
_CROSSINGS = _kit("cross", (7, 7), (9, 5), (5, 5), (7, 5))
_APSES = _kit("apse", (5, 5), (5, 6), (5, 7), (7, 7))
_CHAPELS = _kit("apse", (3, 4), (3, 4), (3, 5)) + _kit("octagon", (3, 5), (5, 5))
_GALLERIES = _kit("rectangle", (3, 7), (3, 8), (3, 9), (3, 11))

_MANNERS: dict[Architecture, Manner] = {
    "processional": Manner(
        porches=_kit("rectangle", (3, 3), (5, 3)) + _kit("octagon", (5, 3), (5, 4)),
        halls=(_NAVES, _DOMES + _CROSSINGS),
        sanctums=_APSES + _APSES + _DOMES[:3] + _CROSSINGS[:1],
        chambers=_PLAIN + _CHAPELS + _kit("round", (5, 5)),
        cells=_CELLS[:2] + _kit("apse", (3, 4)),
        gaps=(0, 0, 2, 2),
        symmetry=1,
        wings=0.1,
        lined=0.6,
        squares_to_a_room=32,
    ),
    "fortified": Manner(
        porches=_kit("rectangle", (3, 3), (3, 3), (5, 3)),
        halls=(
            _kit("rectangle", (5, 6), (3, 6), (5, 8), (3, 8)),
            _kit("rectangle", (7, 5), (5, 5)),
        ),
        sanctums=_kit("rectangle", (3, 3), (5, 3), (5, 4)) + _kit("apse", (3, 5), (5, 6)),
        chambers=_PLAIN + _kit("rectangle", (4, 3), (4, 4)) + _kit("round", (5, 5)),
        cells=_kit("rectangle", (2, 3), (2, 3), (3, 3), (3, 4)),
        gaps=(0,),
        symmetry=1,
        wings=0.2,
        lined=1,
        squares_to_a_room=26,
        towers=_kit("round", (5, 5), (5, 5)) + _kit("octagon", (5, 5)),
    ),
    "galleried": Manner(
        porches=_kit("rectangle", (3, 3), (5, 3)),
        halls=(_GALLERIES, _GALLERIES + _kit("round", (5, 5)) + _kit("octagon", (5, 5))),
        sanctums=(),
        chambers=_PLAIN + _kit("ell", (4, 4), (5, 4)) + _kit("apse", (3, 4)) + _DOMES[:1],
        cells=_CELLS + _kit("rectangle", (2, 4)) + _kit("apse", (3, 4)),
        gaps=(0, 0, 2),
        symmetry=0.2,
        wings=0.45,
        lined=0.8,
        squares_to_a_room=36,
    ),
    "whimsical": Manner(
        porches=_kit("round", (5, 5)) + _kit("octagon", (5, 3)),
        halls=(_kit("round", (7, 7), (7, 7)) + _kit("octagon", (7, 7)), _DOMES + _CROSSINGS),
        sanctums=_DOMES,
        chambers=_kit("round", (5, 5), (5, 5), (5, 5), (3, 3), (3, 3))
        + _kit("octagon", (5, 5), (5, 3))
        + _kit("cross", (5, 5))
        + _kit("apse", (3, 4)),
        cells=_kit("round", (3, 3)) + _kit("apse", (3, 4)),
        gaps=(0, 2, 2),
        symmetry=0.45,
        wings=0.05,
        lined=0,
        squares_to_a_room=42,
    ),
}


def choose_manner(architecture: Architecture, stream: Stream) -> Manner:
    """One dungeon's builders keep to a few of their architecture's chambers."""
    manner = _MANNERS[architecture]
    return manner._replace(chambers=tuple(stream.shuffled(manner.chambers)[:_FAVOURITES]))
