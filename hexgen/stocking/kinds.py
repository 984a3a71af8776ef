"""The kinds of monster that a sandbox is sure of, before any is housed."""

from collections.abc import Iterator

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import EncounterEntry
from hexgen.content.entries import Entry, Situation
from hexgen.engine.setting import Setting
from hexgen.stocking.encounters import region_scene
from hexgen.world.index import entries, slug

_NATIVES = (0, 1, 2, 3, 5)  # for each region, by hit dice above the party's level


def choose_kinds(setting: Setting, stream: Stream) -> None:
    """The monsters of its premises and regions come first, and then a few natives for each region.
    Dungeons, lairs and stories add to the roster only what they must."""
    bestiary = setting.bestiary
    owners = {entry.entry for entry in entries(setting.world)} - {""}
    for species in bestiary.welcome:
        if species.entry.of in owners:
            bestiary.roster.add(species.id, species.entry.tone)
    for name in _named_by_pieces(setting, owners):
        if named := bestiary.by_id.get(f"monster:{slug(name)}"):
            bestiary.admit(named, invited=True)
    for region in setting.world.regions:
        living = bestiary.living(region_scene(setting, stream, region).facts)
        native = [species for species in living if "great" not in species.tags]
        lacking = len(_NATIVES) - sum(species.id in bestiary.roster for species in native)
        for above in stream.shuffled(_NATIVES)[: max(0, lacking)]:
            new = [species for species in native if species.id not in bestiary.roster]
            bestiary.choose(stream, new, setting.level + above - 1)


def _named_by_pieces(setting: Setting, owners: set[str]) -> Iterator[str]:
    def pieces(table: str) -> list[Entry]:
        """The user's own entries are as sure of their monsters as pieces are."""
        every = setting.tables.entries.get(table, {}).values()
        return [e for e in every if e.of in owners or (table, e.id) in setting.tables.own]

    yield from (row.who for row in pieces("encounters") if isinstance(row, EncounterEntry))
    for piece in pieces("situations"):
        twists = piece.twists if isinstance(piece, Situation) else []
        for cast in [piece.cast, *(twist.cast for twist in twists)]:
            casts = (how.partition(" ") for how in cast.values())
            yield from (name for kind, _, name in casts if kind in ("group", "creature"))
