"""The rows of a region's encounter table that were written whole, for it or for its premise."""

from functools import partial

from hexgen.chance.dice import read_dice
from hexgen.content.campaign_entries import EncounterEntry
from hexgen.engine.roles import Miscast
from hexgen.engine.scene import Scene
from hexgen.world.index import slug
from hexgen.world.keyed import Encounter
from hexgen.world.land import Region

_OF_REGION = 3


def written_rows(scene: Scene, region: Region) -> list[Encounter]:
    """A premise has one row where it is faint, and two nearer its source."""
    premise = scene.setting.premise_at(scene.hex) if "land" in scene.facts else None
    owners = [region.entry] * _OF_REGION
    owners += [premise.entry] * (1 + (premise.zone(scene.hex) != "faint")) if premise else []
    rows: list[Encounter] = []
    for owner in owners:
        wanted = partial(_is_wanted, owner, {row.who for row in rows if owner != region.entry})
        rows += filter(
            None, [scene.deal("encounters", EncounterEntry, partial(_row, rows), wanted)]
        )
    return rows


def _is_wanted(owner: str, met: set[str], entry: EncounterEntry) -> bool:
    return entry.of in ("", owner) and f"monster:{slug(entry.who)}" not in met


def _row(rows: list[Encounter], scene: Scene, entry: EncounterEntry) -> Encounter:
    bestiary = scene.setting.bestiary
    species, doing = bestiary.by_id.get(f"monster:{slug(entry.who)}"), scene.fill(entry.doing)
    if not species or any(row.doing == doing for row in rows):
        raise Miscast
    number = read_dice(entry.number) if entry.number else species.number
    if not bestiary.admit(species, invited=True):
        raise Miscast
    clue, fresh = map(scene.fill, entry.clues)
    return Encounter(roll=0, who=species.id, number=str(number), doing=doing, clues=(clue, fresh))
