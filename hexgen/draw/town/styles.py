"""How each climate builds and farms, and in what colours."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from PIL import ImageColor

from hexgen.world.town_site import Clime

RoofShape: TypeAlias = Literal[
    "gable", "hip", "half-hip", "flat", "cone", "dome", "hull", "battlement", "turret", "wall",
    "deck",
]  # fmt: skip

OUTLINE, KEYED, NAVY = "#3a2a1e", "#4f80c4", "#1b3561"
TIMBER, PLANKS, ROCK = "#8a6540", "#c49c66", "#b3aa9b"
CLOTHS = ("#c8503c", "#3f8f86", "#e0b040", "#8a5a9c", "#f1e6cc")


class Vernacular(NamedTuple):
    """Town houses have `tiles` and cottages `thatches`. `bounds` are what is round a field, and
    `drift` is the colour of patches on rough ground. `watered` fields are cut into beds."""

    land: str
    lush: str
    drift: str
    town: str
    garden: str
    street: str
    water: tuple[str, str, str, str]
    crops: tuple[tuple[str, ...], ...]
    tiles: tuple[str, ...]
    thatches: tuple[str, ...]
    roofs: tuple[RoofShape, ...]
    stone: str
    turret: RoofShape
    bounds: Literal["hedge", "dyke", "bank"]
    watered: bool = False


VERNACULARS: dict[Clime, Vernacular] = {
    "temperate": Vernacular(
        "#c8d796", "#b4cf8f", "#d3dc9e", "#cfd3a0", "#bdd18f", "#f4ead0",
        ("#c2e2e4", "#a8d3df", "#98c5d9", "#8bb9d2"),
        (
            ("#ecdc96", "#e5d083", "#f0e4aa"), ("#e2cb9a", "#d9bf8e", "#ead9a6"),
            ("#d2da92", "#c4d285", "#e0dd9a"), ("#ecdc96", "#d9d98e", "#dfc596"),
        ),
        ("#c4603f", "#b9553b", "#cf7550", "#a85a42", "#c4603f"), ("#d0a95c", "#c29b58", "#d8b56e"),
        ("gable", "gable", "gable", "half-hip", "hip"), "#948b7c", "turret", "hedge",
    ),
    "cold": Vernacular(
        "#c5cfa8", "#adc39c", "#f1f4f2", "#cfcdb2", "#bcc898", "#f0ece0",
        ("#d9eaec", "#b0cfd9", "#98bbcc", "#86a9bf"),
        (("#dfd8ac", "#d5cd9f", "#e6e0bb"), ("#c9b99b", "#bfae8f", "#d2c7a6")),
        ("#96745a", "#a8835c", "#857266", "#a85a40", "#96745a"), ("#869c58", "#94a260", "#8a7458"),
        ("gable",), "#9a9c9b", "turret", "dyke",
    ),
    "arid": Vernacular(
        "#ead3a0", "#c9cf8c", "#e2c690", "#cdb488", "#c6bb88", "#f8eed4",
        ("#c4e8df", "#9fd8d4", "#84c5cc", "#72b3c4"),
        (("#bcc97e", "#aabf72", "#cfd18a"), ("#e2cb7e", "#c3c97c", "#d8b982")),
        ("#e0a068", "#f6ecd8", "#d48c58", "#f0d4a8", "#f6ecd8"), ("#d39c68", "#ddb07a", "#c98f5e"),
        ("flat",), "#c08f5e", "battlement", "bank", True,
    ),
    "tropical": Vernacular(
        "#aed08a", "#98c682", "#bcd68c", "#c6c88e", "#a6c97e", "#f0dab4",
        ("#c5ebdc", "#9cdbd0", "#7cc8c8", "#66b3c1"),
        (("#b7dc8c", "#a3d184", "#b9ddc0", "#c9e298"), ("#dbdf8c", "#c4dc88", "#afd7b8")),
        ("#c9743c", "#b8884a", "#cf9f54", "#a8623a", "#c9743c"), ("#d2ae62", "#b8924e", "#c7a766"),
        ("hip", "hip", "half-hip"), "#ad8570", "battlement", "hedge", True,
    ),
}  # fmt: skip


@lru_cache(maxsize=4096)
def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def lit(colour: str, by: float) -> str:
    """Lighter, or darker if `by` is negative."""
    return mixed(colour, "#fff4d6", by) if by > 0 else mixed(colour, "#2a1c26", -by)


def whim(x: float, y: float, count: int) -> int:
    """A number below `count` that is always the same for a place."""
    return (round(x * 10) * 73_856_093 ^ round(y * 10) * 19_349_663) // 64 % count
