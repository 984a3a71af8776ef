"""Hidden points of interest, in all but the quiet hexes."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.entries import Situation, Twist
from hexgen.engine.roles import Miscast
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.stocking.claims import (
    Claim,
    claims,
    claims_on,
    deal_claim,
    owner_of_piece,
    successor,
    unclaimed,
)
from hexgen.world.index import hex_of
from hexgen.world.keyed import Line
from hexgen.world.land import Hex, Site


def hide_situations(setting: Setting, stream: Stream) -> None:
    """Until a set share of the land has something hidden, in the emptiest hexes first."""
    _hide_pieces(setting, stream)
    keyed = {town.hex for town in setting.world.settlements}
    keyed |= {dungeon.hex for dungeon in setting.world.dungeons}
    free = [place for place in setting.land if not _has_hidden(place)]
    wanted = _share(setting, "hidden-hexes-percent") - (len(setting.land) - len(free))
    country = stream.shuffled(place for place in free if place.id not in keyed)
    country.sort(key=lambda place: len(place.sites))
    quiet = min(_share(setting, "quiet-hexes-percent"), sum(len(p.sites) == 1 for p in country))
    for place in sorted(country[quiet : quiet + max(0, wanted)], key=lambda place: place.id):
        deal_point(setting, stream.branch(place.id), setting.site_id(place.id, "poi"))
    for place in setting.land:
        alone = [site.kind for site in place.sites if site.hidden] == ["situation"]
        if alone and stream.below(100) < setting.figure("second-point-percent"):
            deal_point(setting, stream.branch(place.id, 2), setting.site_id(place.id, "poi"))


def _hide_pieces(setting: Setting, stream: Stream) -> None:
    for claim in claims(setting, stream, "situations"):
        faults = {h: _unfitness(setting, h) + place / 2 for place, h in enumerate(claim.hexes)}
        for hex_id in sorted(faults, key=faults.__getitem__):
            free = setting.is_country(hex_id) and not _has_hidden(setting.hexes[hex_id])
            own = stream.branch(hex_id)
            if free and deal_point(setting, own, setting.site_id(hex_id, "poi"), claim):
                break


def _has_hidden(place: Hex) -> bool:
    return any(site.hidden for site in place.sites)


def _unfitness(setting: Setting, hex_id: str) -> int:
    """The best hex for a piece has none yet, and has one sign, so is neither quiet nor crowded."""
    sites = setting.hexes[hex_id].sites
    return 2 * any(owner_of_piece(setting, site) for site in sites) + abs(len(sites) - 2)


def _share(setting: Setting, figure: str) -> int:
    return len(setting.land) * setting.figure(figure) // 100


def hide(setting: Setting, stream: Stream, site_id: str) -> Site | None:
    """Deal a hidden point again, from the unused pieces of its premise or region if it can."""
    tries = (deal_point(setting, stream, site_id, c) for c in claims_on(setting, hex_of(site_id)))
    return next(filter(None, tries), None) or deal_point(setting, stream, site_id)


def deal_point(
    setting: Setting, stream: Stream, site_id: str, claim: Claim | None = None
) -> Site | None:
    old = next((s for s in setting.hexes[hex_of(site_id)].sites if s.id == site_id), None)
    site = successor(setting, old, Site(id=site_id, kind="situation", hidden=True))
    scene, tell = Scene(setting, site, stream), partial(_tell, site)
    if claim:
        told = deal_claim(scene, site, claim, "situations", Situation, tell)
    else:
        told = unclaimed(scene).deal("situations", Situation, tell)
    if told:
        setting.add_site(site)
    return told


def _tell(site: Site, scene: Scene, entry: Situation) -> Site:
    site.name, site.entry = scene.plain(entry.name), f"situations/{entry.id}"
    site.seen, site.lines, site.talk = scene.fill(entry.seen), [], None
    decks, deck = scene.setting.decks, f"twists of {entry.id}"
    twists = scene.stream.shuffled(t for t in entry.twists if scene.facts.issuperset(t.needs))
    for twist in sorted(twists, key=lambda twist: decks.uses(deck, twist.truth)):
        if scene.attempt(partial(tell_twist, site, scene.within(twist.cast), twist)):
            decks.take(deck, twist.truth)
            return site
    if entry.twists:
        raise Miscast
    return site


def tell_twist(site: Site, scene: Scene, twist: Twist) -> Site:
    return scene.staking(twist, "", partial(_tell_truth, site, scene, twist))


def _tell_truth(site: Site, scene: Scene, twist: Twist) -> Site:
    site.lines = [Line(kind="truth", text=scene.fill(twist.truth))]
    if twist.secret:
        site.lines.append(Line(kind="secret", label="Secret", text=scene.fill(twist.secret)))
    site.talk = scene.rumour(site.id, twist.says, twist.fact)
    return site
