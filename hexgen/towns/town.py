"""Keying a settlement that already has its look, its people and their stories."""

from collections.abc import Callable, Collection

from hexgen.chance.stream import Stream
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.rules.equipment import WARES
from hexgen.stocking.regions import name_rivers
from hexgen.stocking.settlements import add_hirelings
from hexgen.stocking.wares import sell_premise_goods, share_out_wares
from hexgen.towns.addresses import give_addresses
from hexgen.towns.buildings import house_factions, raise_buildings, rebuild
from hexgen.towns.customs import choose_gods, list_townsfolk, set_law
from hexgen.towns.scenes import is_base
from hexgen.towns.streets import fill_streets, name_streets
from hexgen.towns.trades import DWELLINGS, Trades
from hexgen.world.land import Settlement


def name_lone_town(setting: Setting, stream: Stream) -> None:
    """The world goes by its one settlement's name."""
    (town,) = setting.world.settlements
    setting.world.name = town.name
    name_rivers(Scene(setting, town, stream, facts=setting.facts("")))


def key_towns(setting: Setting, stream: Stream) -> None:
    """From home outwards, so that if the tables run short the repeats are far away."""
    trades = Trades(setting)
    for town in sorted(setting.world.settlements, key=lambda town: setting.from_home(town.hex)):
        key_town(trades, stream.branch(town.id), town)


def key_town(trades: Trades, stream: Stream, town: Settlement, kept: Collection[str] = ()) -> None:
    """`kept` are kinds of building that it must have."""
    setting = trades.setting
    if is_base(setting, town):
        town.wares = list(WARES)
        add_hirelings(setting, stream, town)
    list_townsfolk(setting, stream)
    choose_gods(setting, stream, town)
    name_streets(setting, stream, town)
    sell_premise_goods(setting, stream, town)
    raise_buildings(trades, stream, town, kept)
    share_out_wares(town, is_base(setting, town))
    give_addresses(trades, town)
    set_law(setting, stream, town)
    fill_streets(setting, stream, town)


def mend_town(
    trades: Trades, stream: Stream, town: Settlement, is_stale: Callable[[object], bool]
) -> None:
    """After an edit. A resident who has been given another trade gives up their shop."""
    retold = {line.of for line in town.lines if not line.at}
    for building in list(town.buildings):
        given_up = building.keeper in retold and building.kind not in DWELLINGS
        if not building.of and (given_up or is_stale(building)):
            rebuild(trades, stream, town, building, new_keeper=given_up)
    house_factions(trades, stream, town)
    give_addresses(trades, town)
    if is_stale(town.law):
        set_law(trades.setting, stream, town)
    for rows in (town.by_day, town.by_night, town.carousing):
        for place in reversed(range(len(rows))):
            if is_stale(rows[place]):
                del rows[place]
    fill_streets(trades.setting, stream, town)
