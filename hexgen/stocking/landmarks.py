"""What anyone sees on entering a hex, and what there is to do there."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.entries import Landmark
from hexgen.content.slots import RoleSlot, read_slots
from hexgen.engine.roles import Role, age_role, person_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.stocking.claims import (
    Claim,
    claims,
    claims_on,
    deal_claim,
    lent_by,
    owner_of_piece,
    region_claims,
    successor,
    unclaimed,
)
from hexgen.world.index import references
from hexgen.world.keyed import Line
from hexgen.world.land import Hex, Region, Site


def mark_hexes(setting: Setting, stream: Stream) -> None:
    """Every land hex, and now and then a water hex. Those with an owner's pieces come first."""
    for claim in claims(setting, stream, "landmarks"):
        for place in (setting.hexes[hex_id] for hex_id in claim.hexes):
            free = setting.is_country(place.id) and not place.landmark
            if free and _claimed(setting, stream.branch(place.id), place, claim):
                break
    for place in setting.world.hexes:
        own = stream.branch(place.id)
        water = "water" in setting.facts(place.id)
        wanted = not water or own.below(setting.figure("water-hexes-per-landmark")) == 1
        if wanted and not _is_kept(setting, place) and not place.landmark:
            _common(setting, own, place)


def mark(setting: Setting, stream: Stream, place: Hex) -> None:
    """Deal a hex's landmark again, from the unused pieces of its premise or region if it can."""
    if not _is_kept(setting, place):
        own = (_claimed(setting, stream, place, claim) for claim in claims_on(setting, place.id))
        tell_deed(setting, stream, next(filter(None, own), None) or _common(setting, stream, place))


def remark_region(setting: Setting, stream: Stream, region: Region, old: str) -> None:
    """Give a rerolled region its landmarks, first in the hexes that had pieces of its `old` entry.
    Those of a premise or an ancient people stay."""
    owners = {
        hex_id: owner_of_piece(setting, site)
        for hex_id in region.hexes
        if (site := setting.hexes[hex_id].landmark) and not _is_kept(setting, setting.hexes[hex_id])
    }
    free = {hex_id: bool(owner) for hex_id, owner in owners.items() if owner in ("", old)}
    for claim in region_claims(setting, stream, "landmarks", region):
        spots = [hex_id for hex_id in claim.hexes if hex_id in free and setting.is_country(hex_id)]
        for hex_id in spots if claim.centrepiece else sorted(spots, key=lambda h: not free[h]):
            if site := _claimed(setting, stream, setting.hexes[hex_id], claim):
                tell_deed(setting, stream, site)
                del free[hex_id]
                break
    for hex_id in [hex_id for hex_id, stale in free.items() if stale]:
        tell_deed(setting, stream, _common(setting, stream, setting.hexes[hex_id]))


def _is_kept(setting: Setting, place: Hex) -> bool:
    """Nothing is rolled for a premise's source, or for a place from the referee's own map."""
    if place.labelled and (own := place.landmark):
        own.seen, own.entry = [], ""
        return True
    return "source" in setting.facts(place.id)


def _blank(setting: Setting, stream: Stream, place: Hex) -> tuple[Site, Scene]:
    site = successor(setting, place.landmark, Site(id=f"hex:{place.id}/landmark", kind="landmark"))
    return site, Scene(setting, site, stream)


def _claimed(setting: Setting, stream: Stream, place: Hex, claim: Claim) -> Site | None:
    site, scene = _blank(setting, stream, place)
    tell = partial(_tell, site, "landmarks")
    if "water" in scene.facts or not deal_claim(scene, site, claim, "landmarks", Landmark, tell):
        return None
    setting.add_site(site)
    return site


def _common(setting: Setting, stream: Stream, place: Hex) -> Site:
    site, scene = _blank(setting, stream, place)
    table = "water-landmarks" if "water" in scene.facts else "landmarks"
    if not unclaimed(scene).deal(table, Landmark, partial(_tell, site, table)):
        site.name = setting.terrains[place.terrain].name
    setting.add_site(site)
    return site


def _tell(site: Site, table: str, scene: Scene, entry: Landmark) -> Site:
    terrain = scene.setting.terrains[scene.setting.hexes[scene.hex].terrain]
    site.seen = scene.fill(entry.text)
    site.name, site.entry = scene.plain(entry.name) or terrain.name, f"{table}/{entry.id}"
    return site


def tell_deeds(setting: Setting, stream: Stream) -> None:
    """This comes late, since what is done at a landmark may lead to any other place."""
    for place in setting.world.hexes:
        if site := place.landmark:
            tell_deed(setting, stream.branch(place.id), site)


def tell_deed(setting: Setting, stream: Stream, site: Site) -> None:
    """The landmark's `do`, unless something in it cannot be cast."""
    entry = setting.tables.recorded(site.entry, Landmark)
    if entry and entry.do:
        scene = Scene(setting, site, stream).within(entry.cast, **_cast_in(setting, site, entry))
        if text := scene.maybe(entry.do):
            site.lines.insert(0, Line(kind="deed", label="To do", text=text))


def _cast_in(setting: Setting, site: Site, entry: Landmark) -> dict[str, Role]:
    """The people and ages that its text has already named, which were cast in that order."""
    slots = dict.fromkeys(s.name for s in read_slots(entry.text) if isinstance(s, RoleSlot))
    kinds = {name: entry.cast.get(name, "").casefold().partition(" ")[0] for name in slots}
    people = [name for name, kind in kinds.items() if kind in ("person", "adventurer")]
    ages = {age.id: age for age in setting.world.ages}
    named = [ages[found] for found in dict.fromkeys(references(site.seen)) if found in ages]
    return {
        **dict(zip(people, map(person_role, site.people), strict=False)),
        **dict(zip((n for n in kinds if kinds[n] == "age"), map(age_role, named), strict=False)),
        **lent_by(setting, entry.of),
    }
