"""Encounter rows, and each region's 2d6 table."""

from collections.abc import Iterator

from hexgen.chance.dice import read_dice
from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import PartyEntry
from hexgen.engine.roles import person_role
from hexgen.engine.rows import encounter_row, wandering_row
from hexgen.engine.scene import Scene
from hexgen.engine.setting import NEAR_HOME, Setting
from hexgen.rules.threat import THREATS, Threat, party_threat, threat
from hexgen.stocking.factions import faction_scene
from hexgen.world.grid import distance
from hexgen.world.index import hex_of, kind_of
from hexgen.world.keyed import Encounter
from hexgen.world.land import Region

_ROLLS = (7, 6, 8, 5, 9, 4, 10, 3, 11, 2, 12)  # commonest first
_MOST_LOCAL = 7  # rows for those who live here; the rest are for wanderers
_FACTION_RANGE = 6


def stock_regions(setting: Setting, stream: Stream) -> None:
    for region in setting.world.regions:
        _stock(setting, stream.branch(region.id), region)


def _stock(setting: Setting, stream: Stream, region: Region) -> None:
    """The mild and common rows go near 7, and the deadly ones at the ends."""
    scene = _scene(setting, stream, region)
    rows = list(_locals(scene, region))[:_MOST_LOCAL]
    for slot in range(len(_ROLLS) - len(rows)):
        rows += _wanderer(scene, rows, "risky" if slot < 3 else "deadly")
    rows.sort(key=lambda row: _rank(scene, row))
    for roll, row in zip(_ROLLS, rows, strict=False):
        row.roll = roll
    region.encounters = sorted(rows, key=lambda row: row.roll)


def restock_row(setting: Setting, stream: Stream, region: Region, stale: Encounter) -> None:
    """Replace one row: from the same place, if its new tenants wander."""
    scene = _scene(setting, stream, region)
    rows = [row for row in region.encounters if row is not stale]
    again = [row for row in _locals(scene, region) if row.source == stale.source]
    for row in again[:1] or _wanderer(scene, rows, "deadly"):
        row.roll = stale.roll
        rows.append(row)
    region.encounters = sorted(rows, key=lambda row: row.roll)


def _scene(setting: Setting, stream: Stream, region: Region) -> Scene:
    """Set in a typical hex, at the danger of the region's milder parts."""
    typical = [h for h in region.hexes if setting.hexes[h].terrain == region.terrain]
    dangers = sorted(setting.hexes[h].danger for h in region.hexes)
    heart = (typical or region.hexes)[len(typical) // 2]
    home = any(setting.from_home(h) <= NEAR_HOME for h in region.hexes)
    level = dangers[0 if home else len(dangers) // 3]
    facts = setting.facts(heart) - {"river", "road", "coast", "shore"}
    return Scene(setting, region, stream, hex_id=heart, facts=facts, level=level)


def _rank(scene: Scene, row: Encounter) -> tuple[int, int]:
    species = scene.setting.bestiary.by_id.get(row.who)
    if species:
        rating = threat(species.monster, read_dice(row.number), scene.level)
        return THREATS.index(rating), species.hd - 2 * bool(row.source)
    party = next(party for party in scene.setting.world.parties if party.id == row.who)
    return THREATS.index(party_threat(party.adventurers, scene.level)), 0


def _locals(scene: Scene, region: Region) -> Iterator[Encounter]:
    """Those with a lair, dungeon or seat in the region or near it, and perhaps a rival party."""
    setting, inside = scene.setting, set(region.hexes)
    reach = max(distance(scene.hex, hex_id) for hex_id in region.hexes)
    homes = [(lair.occupants.monster, lair.id) for lair in setting.lairs.near(scene.hex, reach)]
    homes += [(who, d.id) for d in setting.dungeons.near(scene.hex, reach) for who in d.tenants[:1]]
    met = set()
    if "land" in scene.facts:
        yield from _faction(scene, region)
    for who, source in homes:
        species = setting.bestiary.by_id.get(who)
        if species and who not in met and hex_of(source) in inside:
            band = "talks" in species.tags and species.lair.most > 1
            if band or kind_of(source) == "lair":
                met.add(who)
                yield encounter_row(scene, 0, species, species.fewer("deadly", scene.level), source)
    if "land" in scene.facts and scene.stream.chance(0.4):
        yield from _rivals(scene)


def _faction(scene: Scene, region: Region) -> Iterator[Encounter]:
    setting = scene.setting
    away = {
        faction.id: min(distance(hex_of(faction.seat), hex_id) for hex_id in region.hexes)
        for faction in setting.world.factions
    }
    near = sorted(setting.world.factions, key=lambda faction: away[faction.id])
    for place, faction in enumerate(near):
        found = faction_scene(scene, faction)
        species = setting.bestiary.by_id.get(faction.members)
        if found and species and away[faction.id] <= (0 if place else _FACTION_RANGE):
            row = wandering_row(*found, species.id, faction.id)
            row.number = "1d3+1"
            yield row


def _rivals(scene: Scene) -> Iterator[Encounter]:
    setting = scene.setting
    parties = [
        (party, entry)
        for party in setting.world.parties
        if (entry := setting.tables.recorded(party.entry, PartyEntry))
    ]
    if parties:
        party, entry = min(parties, key=lambda pair: setting.decks.uses("rivals met", pair[0].id))
        setting.decks.take("rivals met", party.id)
        inner = scene.within({}, leader=person_role(party.leader))
        row = wandering_row(inner, entry, party.id)
        row.number = str(len(party.people))
        yield row


def _wanderer(scene: Scene, rows: list[Encounter], limit: Threat) -> list[Encounter]:
    """One row, from the region's own terrain if any creature of it is left, else from any."""
    setting, level = scene.setting, scene.level
    bestiary, listed = setting.bestiary, {row.who for row in rows}
    native = [species for species in bestiary.living(scene.facts) if "great" not in species.tags]
    hd = level + (limit == "deadly")
    species = (
        bestiary.choose(
            scene.stream, native, hd, lambda s: s.id not in listed and s.within("deadly", 1, level)
        )
        or bestiary.choose(scene.stream, native, hd, lambda s: s.id not in listed)
        or bestiary.choose(scene.stream, native or bestiary.by_id.values(), hd)
    )
    if not species:
        return []
    lairs = setting.lairs.near(scene.hex, _FACTION_RANGE)
    source = next((lair.id for lair in lairs if lair.occupants.monster == species.id), "")
    number = species.number if "peaceful" in species.tags else species.fewer(limit, level)
    return [encounter_row(scene, 0, species, number, source)]
