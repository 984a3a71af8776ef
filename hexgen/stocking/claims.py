"""Spreading the pieces of premises, regions and ancient peoples, ahead of the common entries."""

from collections.abc import Callable, Iterator
from heapq import nsmallest
from typing import NamedTuple, TypeVar, get_args

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import RegionEntry
from hexgen.content.entries import Entry, Landmark
from hexgen.content.piece_decks import owners_in, without_owners
from hexgen.content.pieces import pieces_in
from hexgen.engine.roles import Role, age_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.stocking.spacing import spaced
from hexgen.world.grid import distance
from hexgen.world.index import hex_of
from hexgen.world.land import Region, Site
from hexgen.world.premise import Premise, Zone

E = TypeVar("E", bound=Entry)

_MOST_HEXES = 320  # that one owner's pieces are spread over, so that they are never too thin
_TRIED = 16  # hexes for one piece
_KEYED = ("landmarks", "situations")


class Claim(NamedTuple):
    """One piece of `owner` is to go in the first of the hexes that can take it."""

    owner: str
    hexes: list[str]
    centrepiece: bool = False


def claims(setting: Setting, stream: Stream, table: str) -> Iterator[Claim]:
    world = setting.world
    for premise in world.premises:
        yield from _of_premise(setting, stream.branch(premise.id), table, premise)
    for region in world.regions:
        yield from region_claims(setting, stream.branch(region.id), table, region)
    land = nsmallest(_MOST_HEXES, (place.id for place in setting.land), key=setting.from_home)
    for age in world.ages:
        pieces = pieces_in(setting.tables, table, age.entry)
        count = min(len(pieces), _share(setting, "ruins-percent", land))
        taken = {h for h in land if any(owner_of_piece(setting, s) for s in setting.hexes[h].sites)}
        for hexes in spaced(stream.branch(age.id), land, count, taken):
            yield Claim(age.entry, hexes[:_TRIED])


def _of_premise(setting: Setting, stream: Stream, table: str, premise: Premise) -> Iterator[Claim]:
    """One landmark is beside home, to be met in the first hour. The faint pieces come last, and
    fill the stretches of the key that the others have missed."""
    home = hex_of(premise.home)
    reached = (place.id for place in setting.land if setting.premise_at(place.id) is premise)
    land = nsmallest(
        _MOST_HEXES, reached, key=lambda h: distance(h, home) + distance(h, premise.source)
    )
    if table == "landmarks":
        yield Claim(premise.entry, stream.shuffled(setting.on_foot(home, 1)))
    pieces = pieces_in(setting.tables, table, premise.entry)
    own = {f"{t}/{e.id}" for t in _KEYED for e in pieces_in(setting.tables, t, premise.entry)}
    for zone in get_args(Zone):
        hexes = [hex_id for hex_id in land if premise.zone(hex_id) == zone]
        others = set(get_args(Zone)) - {zone}
        left = sum(
            others.isdisjoint(piece.needs) and not setting.decks.uses(table, piece.id)
            for piece in pieces
        )
        count = min(left, _share(setting, f"{zone}-{table}-percent", hexes))
        taken = {h for h in land if any(s.entry in own for s in setting.hexes[h].sites)}
        in_zone = set(hexes)
        for best in spaced(stream, land if zone == "faint" else hexes, count, taken):
            yield Claim(premise.entry, [h for h in best if h in in_zone][:_TRIED])


def region_claims(setting: Setting, stream: Stream, table: str, region: Region) -> Iterator[Claim]:
    pieces = pieces_in(setting.tables, table, region.entry) if region.entry else []
    if any(isinstance(piece, Landmark) and piece.centrepiece for piece in pieces):
        inmost = sorted(region.hexes, key=lambda h: sum(distance(h, o) for o in region.hexes))
        yield Claim(region.entry, inmost, centrepiece=True)
    yield from (Claim(region.entry, stream.shuffled(region.hexes)) for _ in pieces)


def _share(setting: Setting, figure: str, hexes: list[str]) -> int:
    return -(-len(hexes) * setting.figure(figure) // 100)


def claims_on(setting: Setting, hex_id: str) -> list[Claim]:
    """Whose pieces a hex is dealt first when it is rerolled."""
    return [Claim(owner, [hex_id]) for owner in owners_in(setting.facts(hex_id))]


def deal_claim(
    scene: Scene,
    site: Site,
    claim: Claim,
    table: str,
    shape: type[E],
    tell: Callable[[Scene, E], Site],
) -> Site | None:
    """One of the owner's unused pieces, other than those that were rerolled away from here.

    A region's piece that asks for no ground of its own keeps to the region's.
    """
    setting = scene.setting
    scene = scene.within({}, **lent_by(setting, claim.owner))
    scene.facts |= {claim.owner}
    region = setting.tables.recorded(claim.owner, RegionEntry)
    astray = region and region.where and scene.facts.isdisjoint(region.where)
    wanted = {
        piece.id
        for piece in setting.decks.pieces(table, shape, scene.facts)
        if piece.of == claim.owner
        and (piece.where or not astray)
        and not setting.decks.uses(table, piece.id)
        and f"{table}/{piece.id}" not in site.earlier
        and (not claim.centrepiece or (isinstance(piece, Landmark) and piece.centrepiece))
    }
    return scene.deal(table, shape, tell, lambda entry: entry.id in wanted) if wanted else None


def lent_by(setting: Setting, owner: str) -> dict[str, Role]:
    """An ancient people's ruins know whose they are."""
    age = next((age for age in setting.world.ages if age.entry == owner), None)
    return {"them": age_role(age)} if age and owner else {}


def unclaimed(scene: Scene, kept: frozenset[str] = frozenset()) -> Scene:
    """A scene in which no owner's pieces fit, unless that owner is among the facts `kept`."""
    scene = scene.within({})
    scene.facts = without_owners(scene.facts) | kept
    return scene


def owner_of_piece(setting: Setting, site: Site) -> str:
    """The entry whose piece a site is, or "" if it is none."""
    entry = setting.tables.recorded(site.entry, Entry)
    return entry.of if entry else ""


def successor(setting: Setting, old: Site | None, new: Site) -> Site:
    """A site remembers the pieces that it was, or rerolls would go back and forth between two."""
    if old:
        new.earlier = [*old.earlier, old.entry] if owner_of_piece(setting, old) else old.earlier
    return new
