"""The stages that make a world. Each has a stream of its own, named after it."""

from collections.abc import Callable

from msgspec.structs import asdict

from hexgen.chance.stream import Stream
from hexgen.content.tables import Tables
from hexgen.engine.setting import Setting
from hexgen.generate.dungeons import dig_lone_dungeon, place_dungeons
from hexgen.progress import advancing
from hexgen.stocking.calendar import set_calendar
from hexgen.stocking.edges import tell_edges
from hexgen.stocking.encounters import stock_regions
from hexgen.stocking.factions import found_factions, tell_factions
from hexgen.stocking.hearsay import spread_hearsay
from hexgen.stocking.history import old_names, tell_history
from hexgen.stocking.hooks import set_hooks
from hexgen.stocking.kinds import choose_kinds
from hexgen.stocking.lairs import place_lairs
from hexgen.stocking.landmarks import mark_hexes, tell_deeds
from hexgen.stocking.monsters import list_monsters
from hexgen.stocking.parties import muster_parties
from hexgen.stocking.premises import found_premises, tell_premises
from hexgen.stocking.regions import name_land, sell_products
from hexgen.stocking.rumours import spread_rumours
from hexgen.stocking.settlements import found_settlements, tell_settlements
from hexgen.stocking.signs import signpost_settlements
from hexgen.stocking.situations import hide_situations
from hexgen.stocking.sources import place_premises
from hexgen.stocking.threads import spin_contests, spin_threads
from hexgen.towns.town import key_towns, name_lone_town
from hexgen.world.land import Land
from hexgen.world.model import FORMAT, World
from hexgen.world.recipe import Recipe

Stage = Callable[[Setting, Stream], None]

# Whatever an entry may cast is made before that entry is told.
_SANDBOX: dict[str, Stage] = {
    "sources": found_premises,
    "history": tell_history,
    "old names": old_names,
    "settlements": found_settlements,
    "regions": name_land,
    "kinds of monster": choose_kinds,
    "landmarks": mark_hexes,
    "factions": found_factions,
    "parties": muster_parties,
    "dungeons": place_dungeons,
    "lairs": place_lairs,
    "plans": tell_factions,
    "townsfolk": tell_settlements,
    "signposts": signpost_settlements,
    "products": sell_products,
    "premises": tell_premises,
    "deeds": tell_deeds,
    "contests": spin_contests,
    "threads": spin_threads,
    "situations": hide_situations,
    "hearsay": spread_hearsay,
    "rumours": spread_rumours,
    "encounters": stock_regions,
    "edges": tell_edges,
    "hooks": set_hooks,
    "buildings": key_towns,
    "calendar": set_calendar,
}
_DUNGEON: dict[str, Stage] = {"history": tell_history, "dungeon": dig_lone_dungeon}
_TOWN: dict[str, Stage] = {
    "settlements": found_settlements,
    "names": name_lone_town,
    "townsfolk": tell_settlements,
    "hearsay": spread_hearsay,
    "buildings": key_towns,
}
_STAGES = {"sandbox": _SANDBOX, "dungeon": _DUNGEON, "town": _TOWN}


def make_world(recipe: Recipe, tables: Tables, land: Land | None = None) -> World:
    """A lone dungeon has no land."""
    ground = asdict(land) if land else {"hexes": []}
    world = World(format=FORMAT, recipe=recipe, dungeons=[], **ground)
    if world.is_sandbox:  # first: a premise changes the tables and facts that all else is dealt by
        place_premises(Setting(world, tables), Stream(recipe.seed, "premise"))
    setting = Setting(world, tables)
    for label, stage in advancing("Writing the key", _STAGES[recipe.kind].items()):
        stage(setting, Stream(recipe.seed, label))
    list_monsters(setting)
    return setting.world
