"""Hidden points of interest, in all but the quiet hexes."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.entries import Situation, Twist
from hexgen.engine.roles import Miscast
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.world.keyed import Line
from hexgen.world.land import Site


def hide_situations(setting: Setting, stream: Stream) -> None:
    """Until a set share of the land has something hidden, in the emptiest hexes first."""
    keyed = {town.hex for town in setting.world.settlements}
    keyed |= {dungeon.hex for dungeon in setting.world.dungeons}
    free = [place for place in setting.land if not any(site.hidden for site in place.sites)]
    wanted = _share(setting, "hidden-hexes-percent") - (len(setting.land) - len(free))
    country = stream.shuffled(place for place in free if place.id not in keyed)
    country.sort(key=lambda place: len(place.sites))
    quiet = min(_share(setting, "quiet-hexes-percent"), sum(len(p.sites) == 1 for p in country))
    for place in sorted(country[quiet : quiet + max(0, wanted)], key=lambda place: place.id):
        own = stream.branch(place.id)
        second = own.below(100) < setting.figure("second-point-percent")
        for _ in range(1 + second):
            hide(setting, own, setting.site_id(place.id, "poi"))


def _share(setting: Setting, figure: str) -> int:
    return len(setting.land) * setting.figure(figure) // 100


def hide(setting: Setting, stream: Stream, site_id: str) -> Site | None:
    site = Site(id=site_id, kind="situation", hidden=True)
    if not Scene(setting, site, stream).deal("situations", Situation, partial(_tell, site)):
        return None
    setting.add_site(site)
    return site


def _tell(site: Site, scene: Scene, entry: Situation) -> Site:
    site.name, site.entry = scene.plain(entry.name), f"situations/{entry.id}"
    site.seen, site.lines, site.talk = scene.fill(entry.seen), [], None
    decks, deck = scene.setting.decks, f"twists of {entry.id}"
    twists = scene.stream.shuffled(entry.twists)
    for twist in sorted(twists, key=lambda twist: decks.uses(deck, twist.truth)):
        if scene.attempt(partial(tell_twist, site, scene.within(twist.cast), twist)):
            decks.take(deck, twist.truth)
            return site
    if twists:
        raise Miscast
    return site


def tell_twist(site: Site, scene: Scene, twist: Twist) -> Site:
    site.lines = [Line(kind="truth", text=scene.fill(twist.truth))]
    if twist.secret:
        site.lines.append(Line(kind="secret", label="Secret", text=scene.fill(twist.secret)))
    site.talk = scene.rumour(site.id, twist.says, twist.fact)
    return site
