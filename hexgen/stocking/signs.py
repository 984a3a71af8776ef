"""Traces in the hexes round a lair, seat, settlement or dungeon, which lead the party to it."""

from msgspec.structs import replace

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import Lead, TownWords
from hexgen.engine.roles import Role, dungeon_role, settlement_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.world.dungeon import Dungeon
from hexgen.world.index import hex_of
from hexgen.world.keyed import Line
from hexgen.world.land import Site
from hexgen.world.text import Ref, Text, Way

_LEADS = 3
_SIGNPOSTS = 2


def _spots(setting: Setting, stream: Stream, source: str, reach: int) -> list[Site]:
    """Empty signs, in land hexes that have the fewest already, outside settlements if possible.

    The signs of something in the water are at its edge.
    """
    origin = hex_of(source)
    ground = {"sea": "coast", "lake": "shore"}.get(setting.hexes[origin].terrain, "land")
    near = [
        setting.hexes[hex_id]
        for hex_id in stream.shuffled(setting.world.grid.within(origin, reach))
        if hex_id != origin and ground in setting.facts(hex_id)
    ]
    if len(near) < _LEADS and reach < max(setting.world.grid):  # an islet is known from further off
        return _spots(setting, stream, source, 2 * reach)
    # In a labelled hex or at a source, a sign would seem to describe the place.
    free = [p for p in near if not p.labelled and "source" not in setting.facts(p.id)]
    near = free if len(free) >= _SIGNPOSTS else near
    near.sort(
        key=lambda place: (
            sum(1 + site.hidden for site in place.sites) + 3 * len(setting.towns.near(place.id, 0))
        )
    )
    return [Site(id=setting.site_id(place.id, "sign"), kind="sign") for place in near]


def _pointing(role: Role) -> Role:
    """A sign is near what it shows, so a bearing is all that anyone needs of it."""
    way = [replace(span, timed=False) if isinstance(span, Way) else span for span in role["way"]]
    return {**role, "way": way}


def leave_signs(scene: Scene, source: str, whose: Text, signs: list[str], reach: int) -> None:
    setting = scene.setting
    spots = _spots(setting, scene.stream, source, reach)
    for site, sign in zip(spots, signs, strict=False):
        site.seen = scene.maybe(sign)
        trail: Text = [*whose, ", ", Way(hex_of(site.id), hex_of(source), timed=False), "."]
        site.lines = [Line(kind="sign", label="Sign of", text=trail, of=source)]
        if site.seen:
            setting.add_site(site)


def signpost_settlements(setting: Setting, stream: Stream) -> None:
    """For a party that is off the road."""
    for town in setting.world.settlements:
        own = stream.branch(town.id)
        spots = _spots(setting, own, town.id, reach=2)
        for site in [s for s in spots if "road" not in setting.facts(hex_of(s.id))][:_SIGNPOSTS]:
            given = {"town": _pointing(settlement_role(town, hex_of(site.id)))}
            if line := Scene(setting, site, own, given=given).line("settlement-signs", TownWords):
                site.seen, site.entry = line.text, line.entry
                setting.add_site(site)


def lead_to(setting: Setting, stream: Stream, dungeon: Dungeon) -> None:
    for site in _spots(setting, stream, dungeon.id, reach=3)[:_LEADS]:
        given = {"target": _pointing(dungeon_role(dungeon, hex_of(site.id)))}
        scene = Scene(setting, site, stream, given=given)
        line = scene.line("dungeon-leads", Lead, of=dungeon.id)
        site.lines = [line or Line(label="Tracks", text=[Ref(dungeon.id), "."], of=dungeon.id)]
        setting.add_site(site)
