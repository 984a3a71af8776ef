"""Dealing a region again."""

from hexgen.chance.stream import Stream
from hexgen.engine.setting import Setting
from hexgen.play.editing.mend import strike
from hexgen.play.editing.sites import reroll_site
from hexgen.stocking.claims import owner_of_piece, region_claims
from hexgen.stocking.encounters import stock_region
from hexgen.stocking.kinds import choose_kinds
from hexgen.stocking.landmarks import remark_region
from hexgen.stocking.regions import sell_product, tell_region
from hexgen.stocking.situations import deal_point
from hexgen.world.land import Region


def reroll_region(setting: Setting, stream: Stream, old: Region) -> list[str]:
    """A new name, character, weather, product, pieces and encounters, on the same ground.

    It gives the ids whose contents are gone.
    """
    world = setting.world
    new = Region(id=old.id, terrain=old.terrain, hexes=old.hexes)
    world.regions[world.regions.index(old)] = setting.regions[old.id] = new
    tell_region(setting, stream, new)
    choose_kinds(setting, stream)
    remark_region(setting, stream, new, old.entry)
    for town in world.settlements:
        strike(town, lambda line: line.of == old.id)
    sell_product(setting, stream, new)
    stock_region(setting, stream, new)
    return _hidden_sites(setting, stream, new, old.entry)


def _hidden_sites(setting: Setting, stream: Stream, region: Region, old: str) -> list[str]:
    """Its own take the place of the `old` entry's, and then of common ones."""
    sites = [site for hex_id in region.hexes for site in setting.hexes[hex_id].sites if site.hidden]
    stale = [site for site in sites if old and owner_of_piece(setting, site) == old]
    common = stream.shuffled(site for site in sites if not owner_of_piece(setting, site))
    free, gone = [site.id for site in stale + common if site.kind == "situation"], []
    for claim in region_claims(setting, stream, "situations", region):
        if site_id := next((i for i in free if deal_point(setting, stream, i, claim)), ""):
            free.remove(site_id)
            gone.append(site_id)
    left = [site for site in stale if site.id not in gone]
    return gone + [found for site in left for found in reroll_site(setting, stream, site)]
