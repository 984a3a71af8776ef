"""The room of a leader or a great monster, and how it keeps its hoard."""

from hexgen.content.dungeon_entries import Lair, RoomUse
from hexgen.engine.bestiary import Species
from hexgen.underground.delve import Delve, species_of
from hexgen.underground.dwellers import is_folk
from hexgen.world.dungeon import Room


def story_lair(delve: Delve, room: Room) -> RoomUse | None:
    """The room that the tenants' story gives to its chief, if this is it."""
    lair = delve.household.tenancy.lair
    if not lair or not delve.plays(room, "other" if delve.household.lone else "seat"):
        return None
    return RoomUse(
        name=lair.name,
        draw=lair.draw,
        seen=lair.seen,
        text=lair.text,
        hides=lair.hides,
        teases=True,
    )


def suited_lairs(delve: Delve, room: Room) -> list[set[str]]:
    """The ids of those that suit who lives here: by name, then by kind or tag, then the rest."""
    species = species_of(delve.setting, room)
    holder = _holder(delve, room, species)
    lairs = [
        lair
        for lair in delve.setting.decks.serving("lairs", Lair)
        if not any(map(species.matches, lair.unless))
    ]
    held = [lair for lair in lairs if lair.holder == holder]
    alone = holder not in ("leader", "swarm")
    return [
        {lair.id for lair in (lairs if alone else held) if species.entry.id in lair.suits},
        {lair.id for lair in held if any(map(species.matches, lair.suits))},
        {lair.id for lair in held if not lair.suits},
    ]


def _holder(delve: Delve, room: Room, species: Species) -> str:
    if delve.plays(room, "peril"):
        return "hunter"
    if species is delve.household.lone:
        return delve.household.tenancy.kind
    return "leader" if is_folk(species) else "swarm"
