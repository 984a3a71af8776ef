"""Which symbols stand for each terrain, and how thickly they stand."""

from typing import NamedTuple

from hexgen.draw.hexmap import landforms, plants
from hexgen.draw.kit.pen import Drawing


class Motif(NamedTuple):
    """One symbol, of a size in hexes, tried at so many `points` in each hex with so much chance.

    It keeps `room` from the symbols of a terrain's earlier motifs.
    """

    drawing: Drawing
    width: float
    height: float
    points: int
    odds: float = 1
    room: float = 0
    jitter: float = 0.2


_TUFTS = Motif(plants.tuft, 0.09, 0.06, 9, 0.6, 0.16, 0.3)
PATTERNS: dict[str, tuple[Motif, ...]] = {
    "waves": (Motif(landforms.wave, 0.26, 0.04, 3, 0.4, jitter=0.3),),
    "ripples": (Motif(landforms.ripple, 0.2, 0.04, 4, 0.7),),
    "grass": (_TUFTS,),
    "fields": (Motif(plants.field, 0.21, 0.1, 16, 0.92, jitter=0.06),),
    "heather": (Motif(plants.heather, 0.12, 0.09, 12, 0.75, jitter=0.3),),
    "tundra": (
        Motif(landforms.stones, 0.2, 0.05, 4, 0.7),
        Motif(landforms.moss, 0.13, 0.02, 12, 0.6, 0.17),
    ),
    "scrub": (
        Motif(plants.bush, 0.14, 0.08, 7, 0.75, jitter=0.3),
        Motif(landforms.sand, 0.16, 0.04, 9, 0.5, 0.16),
    ),
    "acacias": (
        Motif(plants.acacia, 0.28, 0.2, 3, 0.7, jitter=0.25),
        Motif(plants.dry_tuft, 0.1, 0.07, 9, 0.7, 0.2),
    ),
    "trees": (Motif(plants.tree, 0.2, 0.19, 12, 0.85, jitter=0.27), _TUFTS),
    "forest": (Motif(plants.old_tree, 0.25, 0.23, 19, 0.97),),
    "pines": (Motif(plants.pine, 0.19, 0.22, 21, 0.92, jitter=0.25),),
    "jungle": (
        Motif(plants.palm, 0.26, 0.28, 4, 0.8, jitter=0.3),
        Motif(plants.canopy, 0.27, 0.19, 19, 1, 0.11),
    ),
    "hills": (
        Motif(landforms.hill, 0.5, 0.17, 4, jitter=0.13),
        Motif(landforms.hill, 0.33, 0.11, 13, 0.85, 0.32),
    ),
    "wooded-hills": (
        Motif(landforms.green_hill, 0.52, 0.18, 3, jitter=0.13),
        Motif(landforms.green_hill, 0.36, 0.12, 7, 1, 0.34),
        Motif(plants.tree, 0.17, 0.16, 19, 0.8, 0.2),
    ),
    "mountains": (
        Motif(landforms.mountain, 0.84, 0.54, 1, jitter=0.07),
        Motif(landforms.crag, 0.66, 0.38, 3, 1, 0.3, 0.1),
        Motif(landforms.crag, 0.38, 0.22, 13, 1, 0.35, 0.1),
    ),
    "mesas": (
        Motif(landforms.mesa, 0.46, 0.21, 4, 0.9, jitter=0.15),
        Motif(landforms.mesa, 0.26, 0.12, 12, 0.6, 0.33),
    ),
    "reeds": (
        Motif(plants.reeds, 0.2, 0.14, 7, 0.9),
        Motif(plants.pool, 0.15, 0.03, 13, 0.6, 0.18),
    ),
    "swamp": (
        Motif(plants.willow, 0.26, 0.24, 7, 0.8),
        Motif(plants.reeds, 0.15, 0.1, 13, 0.8, 0.18),
    ),
    "mangroves": (Motif(plants.mangrove, 0.24, 0.2, 12, 0.95),),
    "dunes": (
        Motif(landforms.dune, 0.44, 0.1, 4, 0.85),
        Motif(landforms.sand, 0.16, 0.04, 12, 0.6, 0.22),
    ),
    "cracks": (Motif(landforms.cracks, 0.28, 0.06, 7, 0.9),),
    "ice": (
        Motif(landforms.ice_peak, 0.42, 0.2, 3, 0.9),
        Motif(landforms.crevasse, 0.22, 0.04, 9, 0.8, 0.26),
    ),
    "oasis": (
        Motif(landforms.spring, 0.44, 0.1, 1, jitter=0.03),
        Motif(plants.palm, 0.25, 0.26, 12, 0.9, 0.24),
    ),
}
# Where symbols stand so thick that lines and words need help to be seen.
CROWDED = frozenset(
    {
        "forest",
        "pines",
        "jungle",
        "mountains",
        "wooded-hills",
        "trees",
        "swamp",
        "mangroves",
        "mesas",
        "hills",
    }
)
# Symbols may stray between hexes of one family.
FAMILIES = {
    **dict.fromkeys(("trees", "forest", "pines", "jungle", "wooded-hills"), "woodland"),
    **dict.fromkeys(("reeds", "swamp", "mangroves"), "wetland"),
    **dict.fromkeys(("mountains", "ice"), "peaks"),
}
