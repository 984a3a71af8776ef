"""Each region's 2d6 table."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice, product

from hexgen.chance.dice import read_dice
from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import PartyEntry
from hexgen.engine.bestiary import Species
from hexgen.engine.roles import person_role
from hexgen.engine.rows import encounter_row, wandering_row
from hexgen.engine.scene import Scene
from hexgen.engine.setting import NEAR_HOME, Setting
from hexgen.rules.threat import THREATS, party_threat
from hexgen.stocking.factions import faction_scene
from hexgen.stocking.written_rows import written_rows
from hexgen.world.grid import distance
from hexgen.world.index import hex_of, kind_of
from hexgen.world.keyed import Encounter
from hexgen.world.land import Region

_ROLLS = (7, 6, 8, 5, 9, 4, 10, 3, 11, 2, 12)  # commonest first
_MOST_LOCAL = 7  # rows for those who live here; the rest are for wanderers
_FACTION_RANGE = 6
# Rows of each threat, by how far a region's danger is above the party's level.
_THREATS_BY_DANGER = ((5, 4, 2, 0), (4, 4, 3, 0), (3, 4, 3, 1), (2, 3, 4, 2), (1, 3, 4, 3))
_DEADLY = THREATS.index("deadly")


def stock_regions(setting: Setting, stream: Stream) -> None:
    for region in setting.world.regions:
        stock_region(setting, stream.branch(region.id), region)


def stock_region(setting: Setting, stream: Stream, region: Region) -> None:
    """The mild and common rows go near 7, and the deadly ones at the ends."""
    scene = region_scene(setting, stream, region)
    rows = written_rows(scene, region)
    if _is_near_home(setting, region):
        rows = [row for row in rows if not _is_hopeless(setting, row)]
    rows += islice(_locals(scene, region), min(_MOST_LOCAL, len(_ROLLS) - len(rows)))
    due = _threats_due(scene, region)
    for row in sorted(rows, key=partial(_can_grow, setting)):
        _fit(scene, row, due)
    for rank in due[::-1]:
        rows.append(_wanderer(scene, rows, rank))
    rows.sort(key=lambda row: (_rank(setting, row), not row.source))
    for roll, row in zip(_ROLLS, rows, strict=True):
        row.roll = roll
    region.encounters = sorted(rows, key=lambda row: row.roll)


def restock_row(setting: Setting, stream: Stream, region: Region, stale: Encounter) -> None:
    """Replace one row: from the same place, if its new tenants wander."""
    scene = region_scene(setting, stream, region)
    rows = [row for row in region.encounters if row is not stale]
    rank = _threats_due(scene, region)[_ROLLS.index(stale.roll)]
    again = (row for row in _locals(scene, region) if row.source == stale.source)
    row = (next(again, None) if stale.source else None) or _wanderer(scene, rows, rank)
    _fit(scene, row, [rank])
    row.roll = stale.roll
    region.encounters = sorted([*rows, row], key=lambda row: row.roll)


def _threats_due(scene: Scene, region: Region) -> list[int]:
    """A place in THREATS for each row, mildest first."""
    setting = scene.setting
    above = min(scene.level - setting.level, len(_THREATS_BY_DANGER) - 1)
    worst = THREATS.index("deadly" if _is_near_home(setting, region) else "overwhelming")
    rows = _THREATS_BY_DANGER[above]
    return [min(rank, worst) for rank, count in enumerate(rows) for _ in range(count)]


def _fit(scene: Scene, row: Encounter, due: list[int]) -> None:
    """Strike the row's threat off those due. If it is not among them, a band changes its size."""
    setting, number = scene.setting, read_dice(row.number)
    species, own = setting.bestiary.by_id.get(row.who), _rank(setting, row)
    nearest = sorted(dict.fromkeys(due), key=lambda rank: abs(rank - own))
    if species and own not in due and _can_grow(setting, row):
        for rank in nearest:
            if dice := species.number_for(rank, setting.level, min(2, number.least)):
                row.number, nearest = str(dice), [rank]
                break
    due.remove(nearest[0])


def _can_grow(setting: Setting, row: Encounter) -> bool:
    species = setting.bestiary.by_id.get(row.who)
    return bool(species and "peaceful" not in species.tags and read_dice(row.number).most > 1)


def _is_hopeless(setting: Setting, row: Encounter) -> bool:
    """Whether even the fewest of them would start a fight that ends the party."""
    species, fewest = setting.bestiary.by_id[row.who], min(2, read_dice(row.number).least)
    return "peaceful" not in species.tags and not species.within("deadly", fewest, setting.level)


def _is_near_home(setting: Setting, region: Region) -> bool:
    return any(setting.from_home(hex_id) <= NEAR_HOME for hex_id in region.hexes)


def region_scene(setting: Setting, stream: Stream, region: Region) -> Scene:
    """Set in a typical hex, at the danger of the region's milder parts."""
    typical = [h for h in region.hexes if setting.hexes[h].terrain == region.terrain]
    dangers = sorted(setting.hexes[h].danger for h in region.hexes)
    heart = (typical or region.hexes)[len(typical) // 2]
    level = dangers[0 if _is_near_home(setting, region) else len(dangers) // 3]
    facts = setting.facts(heart) - {"river", "road", "coast", "shore"}
    return Scene(setting, region, stream, hex_id=heart, facts=facts, level=level)


def _rank(setting: Setting, row: Encounter) -> int:
    if species := setting.bestiary.by_id.get(row.who):
        return species.rank(read_dice(row.number), setting.level)
    party = next(party for party in setting.world.parties if party.id == row.who)
    return THREATS.index(party_threat(party.adventurers, setting.level))


def _locals(scene: Scene, region: Region) -> Iterator[Encounter]:
    """Those with a lair, dungeon or seat in the region or near it, and perhaps a rival party."""
    setting, inside = scene.setting, set(region.hexes)
    reach = max(distance(scene.hex, hex_id) for hex_id in region.hexes)
    homes = [(lair.occupants.monster, lair.id) for lair in setting.lairs.near(scene.hex, reach)]
    homes += [(who, d.id) for d in setting.dungeons.near(scene.hex, reach) for who in d.tenants[:1]]
    met = set()
    if "land" in scene.facts:
        yield from _faction(scene, region, reach)
    for who, source in homes:
        species = setting.bestiary.by_id.get(who)
        if species and who not in met and hex_of(source) in inside:
            band = "talks" in species.tags and species.lair.most > 1
            if band or kind_of(source) == "lair":
                met.add(who)
                yield encounter_row(scene, 0, species, source=source)
    if "land" in scene.facts and scene.stream.chance(0.4):
        yield from _rivals(scene)


def _faction(scene: Scene, region: Region, reach: int) -> Iterator[Encounter]:
    """All the region is within `reach` of the scene's hex."""
    setting = scene.setting
    near = [
        faction
        for faction in setting.world.factions
        if distance(hex_of(faction.seat), scene.hex) <= reach + _FACTION_RANGE
    ]
    away = {f.id: min(distance(hex_of(f.seat), hex_id) for hex_id in region.hexes) for f in near}
    for place, faction in enumerate(sorted(near, key=lambda faction: away[faction.id])):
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


def _wanderer(scene: Scene, rows: list[Encounter], rank: int) -> Encounter:
    """A row of this threat, or the nearest to be had, from the region's own terrain if it has any
    creature. A kind is listed twice only when no other will do."""
    setting, level = scene.setting, scene.setting.level
    bestiary, listed = setting.bestiary, Counter(row.who for row in rows)
    native = [species for species in bestiary.living(scene.facts) if "great" not in species.tags]
    known = [species for species in native if species.id in bestiary.roster]
    choose = partial(bestiary.choose, scene.stream, hd=level + rank - 1)

    def suits(rank: int, most: int, species: Species) -> bool:
        return listed[species.id] <= most and bool(species.number_for(rank, level))

    nearest = sorted(range(max(rank, _DEADLY), -1, -1), key=lambda other: abs(other - rank))
    tries = ((known, 0), (native, 0), (known, 1))
    for near, (among, most) in product(nearest, tries):
        if species := choose(among, wanted=partial(suits, near, most)):
            number = species.number_for(near, level)
            break
    else:
        species = choose(native) or choose(bestiary.welcome) or bestiary.welcome[0]
        number = species.fewer(THREATS[rank], level)
    lairs = setting.lairs.near(scene.hex, _FACTION_RANGE)
    source = next((lair.id for lair in lairs if lair.occupants.monster == species.id), "")
    return encounter_row(scene, 0, species, number, source)
