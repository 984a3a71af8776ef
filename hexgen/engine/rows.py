"""One row of an encounter table, above ground or below."""

from hexgen.chance.dice import Dice
from hexgen.content.campaign_entries import Wanderers
from hexgen.content.entries import MonsterEntry
from hexgen.engine.bestiary import Species
from hexgen.engine.scene import Scene
from hexgen.world.keyed import Encounter
from hexgen.world.text import Text


def encounter_row(
    scene: Scene, roll: int, species: Species, number: Dice | None = None, source: str = ""
) -> Encounter:
    row = wandering_row(scene, species.entry, species.id, source)
    row.roll, row.number = roll, str(number or species.number)
    return row


def wandering_row(
    scene: Scene, entry: MonsterEntry | Wanderers, who: str, source: str = ""
) -> Encounter:
    doing, clue, fresh = (
        _least_used(scene, f"{entry.id} {table}", lines) or scene.words(table)
        for table, lines in (
            ("activities", entry.doing),
            ("clues", entry.clues),
            ("fresh-clues", entry.fresh_clues),
        )
    )
    return Encounter(roll=0, who=who, doing=doing, clues=(clue, fresh), source=source)


def _least_used(scene: Scene, deck: str, lines: list[str]) -> Text:
    return scene.maybe(scene.setting.decks.least_used(deck, lines, scene.stream)) if lines else []
