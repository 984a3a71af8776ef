"""Dealing a faction again."""

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import FactionEntry
from hexgen.engine.setting import Setting
from hexgen.play.editing.mend import signs_of, strike
from hexgen.stocking.encounters import restock_row
from hexgen.stocking.factions import refound_faction, tell_faction
from hexgen.world.campaign import Faction
from hexgen.world.index import hex_of


def reroll_faction(setting: Setting, stream: Stream, old: Faction) -> list[str]:
    """The ids whose contents are gone. If the new one has the same seat there are none, since
    other stories know only a faction's name, leader and seat, and those by id."""
    factions = setting.world.factions
    new = refound_faction(setting, stream, old)
    if not new:
        return []
    factions[factions.index(old)] = new
    _withdraw(setting, old)
    _tell(setting, stream, new)
    if new.seat == old.seat:
        return []
    seats = [site for site in setting.hexes[hex_of(old.seat)].sites if site.id == old.seat]
    setting.remove_sites(*seats)
    rivals = [other for other in factions if other.rival == new.id and other is not new]
    for rival in [rival for rival in rivals if setting.tables.recorded(rival.entry, FactionEntry)]:
        _withdraw(setting, rival)
        rival.lines, rival.steps, rival.people = [], [], [rival.leader]
        rival.groups, rival.items = [], []
        _tell(setting, stream, rival)
    return [old.id, *(site.id for site in seats)]


def _withdraw(setting: Setting, faction: Faction) -> None:
    """Its signs, its agents, and what is said of its seat."""
    setting.remove_sites(*signs_of(setting, faction.seat))
    for town in setting.world.settlements:
        strike(town, lambda line: line.of == faction.id)
        if not faction.seat.endswith("/settlement"):
            town.rumours = [rumour for rumour in town.rumours if rumour.about != faction.seat]


def _tell(setting: Setting, stream: Stream, faction: Faction) -> None:
    tell_faction(setting, stream, faction)
    for region in setting.world.regions:
        for row in [row for row in region.encounters if row.source == faction.id]:
            restock_row(setting, stream, region, row)
