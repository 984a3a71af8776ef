"""What sort of dweller a monster would make, and finding one that lives underground."""

from collections.abc import Callable

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Theme
from hexgen.engine.bestiary import Species
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError, suggest

_HANDED = frozenset({"folk", "humanoid", "giant", "fey", "fiend", "undead"})
APART = frozenset({"great", "peaceful", "haunt", "master"})  # these never just live next door
_DEATHLESS = frozenset({"undead", "spirit", "construct", "fiend"})
FEW = 3
_MOST_IN_A_ROOM = 12


def is_folk(species: Species) -> bool:
    """Whether it has hands and speech. Any talker that lives in a crowd is taken to have hands."""
    handed = species.entry.kind in _HANDED or species.lair.most > FEW
    return handed and "talks" in species.tags and "haunt" not in species.tags


def crowd(species: Species) -> int:
    """The most of them that are ever in one room."""
    return min(_MOST_IN_A_ROOM, 2 * species.lair.most - 1)


def is_mortal(species: Species) -> bool:
    return is_folk(species) and species.tags.isdisjoint(_DEATHLESS)


def species_named(setting: Setting, name: str) -> Species:
    species = setting.bestiary.named(name)
    if not species:
        known = [species.entry.name for species in setting.bestiary.by_id.values()]
        raise HexgenError(f"There is no monster '{name}' to be tenants.{suggest(name, known)}")
    tone = setting.world.recipe.tone
    if species.entry.tone == "wry" and not setting.decks.palette.allows("wry"):
        raise HexgenError(
            f"'{species.entry.name}' is written only as a joke, so it cannot be in a {tone} "
            "dungeon. Choose other tenants, or another tone."
        )
    return species


def dweller(
    setting: Setting, stream: Stream, theme: Theme, hd: float, wanted: Callable[[Species], bool]
) -> Species | None:
    """A monster that lives underground, more often than not the theme's or the referee's."""
    living = setting.bestiary.living(setting.facts("") | {"underground"})
    living = (
        [s for s in living if not any(map(s.matches, theme.unless))] if theme.unless else living
    )
    if stream.below(100) < setting.figure("favoured-tenants-percent"):
        own = setting.bestiary.own
        favoured = [s for s in living if s.id in own or any(map(s.matches, theme.tenants))]
        if species := setting.bestiary.choose(stream, favoured, hd, wanted):
            return species
    return setting.bestiary.choose(stream, living, hd, wanted)


def is_stray(species: Species, level: int) -> bool:
    """Whether it could be met by chance at this level, and be neither a massacre nor a trifle."""
    suits = level // 2 <= species.hd <= level + 1 and species.tags.isdisjoint(APART)
    return suits and species.within("deadly", 1, level)


def is_loner(species: Species, level: int) -> bool:
    """Whether a monster that was asked for must be the master, haunting or hunter."""
    solitary = species.lair.most == 1 or "haunt" in species.tags
    return solitary or not species.within("deadly", 2, level)
