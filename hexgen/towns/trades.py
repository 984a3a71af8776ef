"""The kinds of building, and which of them a settlement has."""

from hexgen.content.town_entries import BuildingEntry, Trade
from hexgen.engine.setting import Setting
from hexgen.towns.scenes import is_base
from hexgen.world.land import Settlement

INN, SEAT, HOUSE, HEADQUARTERS = "inn", "seat", "house", "headquarters"
DWELLINGS = (SEAT, HOUSE, HEADQUARTERS)


class Trades:
    """A pack may give a building any kind, or none, without describing it."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._known = {trade.id: trade for trade in setting.tables.all("trades", Trade)}
        self._order = {kind: place for place, kind in enumerate(self._known)}
        entries = setting.decks.serving("buildings", BuildingEntry)
        self.by_job: dict[str, set[str]] = {}  # the ids of the buildings that each job may keep
        for entry in entries:
            if entry.kind not in (INN, *DWELLINGS):
                self.by_job.setdefault(self.job(entry), set()).add(entry.id)

    def __getitem__(self, kind: str) -> Trade:
        return self._known.get(kind) or Trade(id=kind)

    def job(self, entry: BuildingEntry) -> str:
        return entry.job or self[entry.kind].job

    def rank(self, kind: str) -> int:
        """Buildings are numbered in the order of the table."""
        return self._order.get(kind, len(self._order))

    def needed(self, town: Settlement, facts: frozenset[str]) -> list[str]:
        """A home base is never too small for a trade."""
        base = is_base(self.setting, town)
        facts = facts - {"hamlet"} | {"large"} if base else facts
        return [
            kind
            for kind, trade in self._known.items()
            if (town.size in trade.always or (base and trade.home)) and trade.fits(facts)
        ]

    def unfit(self, facts: frozenset[str]) -> set[str]:
        return {kind for kind, trade in self._known.items() if not trade.fits(facts)}
