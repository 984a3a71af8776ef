"""How large each size of settlement is, in metres."""

from typing import NamedTuple

from hexgen.world.land import Size
from hexgen.world.town_site import TownSite


class Measures(NamedTuple):
    """`radius` is that of the built ground and `square` that of the square. Lanes cut any larger
    `block`, in square metres. `keyed` is the most buildings that it has room to key."""

    radius: float
    square: float
    street: float
    lane: float
    river: float
    block: float
    keyed: int


_MEASURES: dict[Size, Measures] = {
    "hamlet": Measures(54, 17, 4.6, 3.6, 11, 99_000, 8),
    "village": Measures(88, 25, 6, 4.4, 15, 6_500, 16),
    "town": Measures(140, 29, 7.6, 5.2, 22, 4_000, 40),
    "city": Measures(200, 36, 8.6, 6, 28, 3_900, 999),
}


def measures_of(site: TownSite) -> Measures:
    """A settlement with many more buildings than usual spreads further."""
    own = _MEASURES[site.size]
    needed = next((m for m in _MEASURES.values() if len(site.buildings) <= m.keyed), own)
    return own._replace(radius=max(own.radius, needed.radius))


def enclosure_of(site: TownSite) -> str:
    """The feature that says what is round it."""
    kinds = ("ring-walls", "wall", "palisade", "thorn-fence", "broken-wall", "unwalled")
    usual = "wall" if site.large and "stilts" not in site.features else "unwalled"
    return next((kind for kind in kinds if kind in site.features), usual)
