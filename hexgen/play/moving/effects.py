"""What each kind of effect does. One whose target does not suit it does nothing."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from msgspec.structs import replace

from hexgen.play.exploring.play import Play
from hexgen.play.moving import changes as c
from hexgen.play.moving import people, takeovers
from hexgen.play.moving.drafting import ChangeDraft
from hexgen.play.present import place_of
from hexgen.world.campaign import Faction
from hexgen.world.grid import distance
from hexgen.world.index import hex_of, kind_of, references
from hexgen.world.keyed import Effect, Keyed, Named, Person
from hexgen.world.land import Fate, Settlement, Site
from hexgen.world.premise import Premise
from hexgen.world.walking import joins_of

HARDSHIP = 60  # days for which a road is closed, or prices are high
_ROLLS = (7, 6, 8, 5, 9)  # the rows that newcomers take over


def can_be_done(play: Play, effects: list[Effect], by: Keyed, words: object = ()) -> bool:
    """A step whose words would be false is not taken: the party's home and a faction's seat are
    never laid waste, nobody dies twice, and nobody frees a place that is not held by those
    whom the `words` name."""
    foes = [one for one in references(words) if kind_of(one) == "faction" and one != by.id]
    spared = {play.index.world.home, *(f.seat for f in play.index.world.factions if not f.cleared)}
    for effect in effects:
        target = play.index.named.get(effect.target)
        if isinstance(target, Settlement):
            false = {
                "burn": target.id in spared,
                "empty": target.id in spared,
                "free": target.holder in ("", by.id) or (foes and target.holder not in foes),
                "close": not _roads(play).get(target.hex),
                "take": target.holder == by.id,
                "open": not target.closures,
            }
            if target.ruined or false.get(effect.kind):
                return False
        if isinstance(target, Person) and target.died:
            return False
        if isinstance(target, Site) and effect.kind in ("clear", "move"):
            stuck = effect.kind == "move" and not takeovers.new_den(play, target)
            if stuck or not target.groups:
                return False
    return True


def bring_about(play: Play, effects: list[Effect], by: Keyed) -> None:
    for effect in effects:
        wanted, do = _EFFECTS[effect.kind]
        if isinstance(target := play.index.named.get(effect.target), wanted):
            do(play, target, by)


def _take(play: Play, town: Settlement, by: Keyed) -> None:
    if isinstance(by, Faction):
        play.change(c.Fated(at=place_of(town), fate="taken", holder=by.id))


def _ruin(fate: Fate) -> Callable[[Play, Settlement, Keyed], None]:
    def ruin(play: Play, town: Settlement, by: Keyed) -> None:
        if can_be_done(play, [Effect(kind="burn", target=town.id)], by):
            seen = ChangeDraft(play, town, fate).scene.words("fates")
            play.change(c.Fated(at=place_of(town), fate=fate, seen=seen))

    return ruin


def _roads(play: Play) -> Mapping[str, Collection[str]]:
    return joins_of(road.hexes for road in play.index.world.land_roads)


def road_closed_by(play: Play, town: Settlement, by: Keyed) -> str:
    """The next hex on the road that leads towards whoever closes it."""
    roads = _roads(play)
    seat = (
        by.source
        if isinstance(by, Premise)
        else hex_of(by.seat if isinstance(by, Faction) else by.id)
    )
    return min(roads.get(town.hex, ()), key=lambda h: distance(h, seat or town.hex), default="")


def _close(play: Play, town: Settlement, by: Keyed) -> None:
    if to := road_closed_by(play, town, by):
        play.change(c.Barred(at=place_of(town), to=to, until=play.position.day + HARDSHIP))


def _open(play: Play, town: Settlement, _: Keyed) -> None:
    for closure in list(town.closures):
        play.change(c.Barred(at=place_of(town), to=closure.to, until=0))


def _dear(play: Play, town: Settlement, _: Keyed) -> None:
    play.change(c.Priced(at=place_of(town), until=play.position.day + HARDSHIP))


def _roam(play: Play, place: Named, by: Keyed) -> None:
    """They take a common row from creatures that have no home there."""
    index, hex_id = play.index, hex_of(place.id)
    rows = [row for region in index.world.regions for row in region.encounters]
    if isinstance(by, Premise):
        own = play.setting.monsters_of(by.entry)
        rows = [row for row in rows if row.who in own and index.stirs(row)]
    else:
        rows = [row for row in rows if row.source == by.id]
    if rows and hex_id:
        region, new = index.regions[index.hexes[hex_id].region], play.stream.pick(rows)
        by_roll = {row.roll: row for row in region.encounters}
        free = (
            roll for roll in _ROLLS if not by_roll[roll].source and by_roll[roll].who != new.who
        )
        if roll := next(free, 0):
            play.change(c.Roaming(at=place_of(region), row=replace(new, roll=roll)))


def _clear(play: Play, lair: Site, _: Keyed) -> None:
    if not lair.cleared:
        play.change(c.Emptied(at=place_of(lair)))


_EFFECTS: dict[str, tuple[type[Named], Callable[[Play, Any, Keyed], None]]] = {
    "kill": (Person, lambda play, person, _: people.die(play, person)),
    "depose": (Settlement, lambda play, town, _: people.succeed_ruler(play, town, "deposed")),
    "take": (Settlement, _take),
    "free": (Settlement, lambda play, town, _: play.change(c.Fated(at=place_of(town), fate=""))),
    "burn": (Settlement, _ruin("burnt")),
    "empty": (Settlement, _ruin("abandoned")),
    "close": (Settlement, _close),
    "open": (Settlement, _open),
    "dear": (Settlement, _dear),
    "clear": (Site, _clear),
    "move": (Site, lambda play, lair, _: takeovers.move_lair(play, lair)),
    "roam": (Named, _roam),
}
