"""Dealing a settlement or one of its buildings again."""

from hexgen.chance.stream import Stream
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError
from hexgen.play.editing.mend import strike
from hexgen.stocking.settlements import found_settlement, retell_line, tell_settlement
from hexgen.towns.buildings import rebuild
from hexgen.towns.town import key_town
from hexgen.towns.trades import Trades
from hexgen.world.index import kind_of, references
from hexgen.world.land import Settlement
from hexgen.world.text import capitalised
from hexgen.world.town import Building


def reroll_settlement(setting: Setting, stream: Stream, old: Settlement) -> None:
    """A new name, people and inn, under the old ids, so that stories elsewhere stay true of them.

    It keeps its size, the lines of factions, threads and regions, and the user's own rumours.
    One from before settlements had buildings keeps everything, and is given them.
    """
    world, trades = setting.world, Trades(setting)
    if not old.buildings:
        key_town(trades, stream, old)
        return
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
    for line in new.lines:
        line.at = ""
    key_town(trades, stream, new, [b.kind for b in old.buildings if b.name_given])
    if world.is_town:
        world.name = old.name if old.name_given else new.name
    for age in world.ages if not old.name_given else ():
        age.lines = [line for line in age.lines if references(line) != [old.id]]


def reroll_building(setting: Setting, stream: Stream, town: Settlement, old: Building) -> None:
    """Another of its kind. Whoever has their address there stays, and an inn gets a new sign."""
    if old.of:
        raise HexgenError(f"{capitalised(old.name)} is its faction's. Reroll the faction instead.")
    rebuild(Trades(setting), stream, town, old)
    for place, line in enumerate(town.lines):
        if line.entry.startswith("inns/") and line.at == old.id:
            strike(town, lambda other: other.entry.startswith("inns/"))
            town.lines[place:place] = filter(None, [retell_line(setting, stream, town, line)])
            return
