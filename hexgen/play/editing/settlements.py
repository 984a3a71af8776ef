"""Dealing a settlement again."""

from hexgen.chance.stream import Stream
from hexgen.engine.setting import Setting
from hexgen.play.editing.mend import strike
from hexgen.stocking.settlements import found_settlement, tell_settlement
from hexgen.world.index import kind_of, references
from hexgen.world.land import Settlement


def reroll_settlement(setting: Setting, stream: Stream, old: Settlement) -> None:
    """A new name, people and inn, under the old ids, so that stories elsewhere stay true of them.

    It keeps its size, the lines of factions, threads and regions, and the user's own rumours.
    """
    world = setting.world
    pronouns = [person.pronoun for person in old.people if kind_of(person.id) == "resident"]
    strike(old, lambda line: not line.of or line.of.startswith(f"{old.id}/"))
    own = [rumour for rumour in old.rumours if rumour.about == old.id]
    new = Settlement(id=old.id, hex=old.hex, size=old.size, rumours=own)
    found_settlement(setting, stream, new, pronouns)
    new.people += [person for person in old.people if kind_of(person.id) == "person"]
    new.lines, new.groups, new.items = old.lines, old.groups, old.items
    world.settlements[world.settlements.index(old)] = new
    setting.towns.add(new)
    tell_settlement(setting, stream, new)
    for age in world.ages if not old.name_given else ():
        age.lines = [line for line in age.lines if references(line) != [old.id]]
