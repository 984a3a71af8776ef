"""A settlement's map as players may know it: plain values that hold all it shows, and no more."""

from typing import NamedTuple

from hexgen.world.index import Index
from hexgen.world.keyed import Person
from hexgen.world.land import Settlement
from hexgen.world.text import capitalised
from hexgen.world.town import Building, Quarter
from hexgen.world.town_site import TownSite, neighbours_of, river_name, town_site
from hexgen.world.walking import joins_of, steps_from

_LONG_NAME = 23  # letters, past which the legend drops a "The"


class Address(NamedTuple):
    """A numbered building, and its two lines in the legend."""

    id: str
    number: int
    name: str
    note: str
    stands: Quarter


class StreetView(NamedTuple):
    """`public` follows the site's buildings. `signposts` name what lies beyond each side, by road,
    and `shore` is the name of the sea or lake."""

    name: str
    hex: str
    site: TownSite
    square: str
    waterfront: str
    streets: tuple[str, ...]
    fields: tuple[str, ...]
    river: str
    shore: str
    signposts: tuple[str, ...]
    public: tuple[Address, ...]
    private: tuple[Address, ...] = ()
    ruin: str = ""  # burnt or abandoned


def player_town(index: Index, town: Settlement) -> StreetView:
    world, site = index.world, town_site(index, town)
    near = neighbours_of(world, town)
    shores = [index.regions.get(index.hexes[near[s]].region) for s in site.shores if near[s]]
    return StreetView(
        town.name,
        town.hex if world.is_sandbox else "",
        site,
        town.square,
        town.waterfront,
        tuple(town.streets),
        tuple(town.fields),
        river_name(world, town),
        next((r.name for r in shores if r and index.terrains[r.terrain].water), ""),
        tuple(_signpost(index, town, near[s]) if s in site.roads else "" for s in range(6)),
        tuple(_address(building) for building in town.buildings if building.public),
        ruin=town.fate if town.ruined else "",
    )


def referee_town(index: Index, town: Settlement) -> StreetView:
    """With every building, and its keeper."""
    kept = [(b.public, _address(b, _keeper(index, b))) for b in town.buildings]
    return player_town(index, town)._replace(
        public=tuple(address for public, address in kept if public),
        private=tuple(address for public, address in kept if not public),
    )


def _keeper(index: Index, building: Building) -> Person | None:
    keeper = index.named.get(building.keeper)
    return keeper if isinstance(keeper, Person) and keeper.present else None


def _address(building: Building, person: Person | None = None) -> Address:
    """A home goes by the job of whoever lives there."""
    name, kind = capitalised(building.name or building.kind), building.kind.replace("-", " ")
    name = capitalised(name.removeprefix("The ")) if len(name) > _LONG_NAME else name
    keeper = person.name if person else ""
    kind = person.job if person and kind in ("seat", "house") else kind
    parts = ["" if kind.casefold() in name.casefold() else kind, "" if keeper in name else keeper]
    note = capitalised("; ".join(filter(None, parts)))
    return Address(building.id, building.number, name, note, building.stands)


def _signpost(index: Index, town: Settlement, first: str) -> str:
    """The nearest settlement down the road that starts with the hex `first`."""
    joins = joins_of(road.hexes for road in index.world.roads)
    steps = steps_from([first], lambda here: [h for h in joins[here] if h != town.hex])
    return next((index.settlement_at[h].name for h in steps if h in index.settlement_at), "")
