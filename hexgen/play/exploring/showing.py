"""Places as events: what is seen is for everyone, and the rest of an entry for the referee."""

from hexgen.guide.entries.hexes import in_view
from hexgen.play.exploring.play import Play
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.index import hex_of
from hexgen.world.keyed import Keyed
from hexgen.world.land import Settlement, Site
from hexgen.world.text import capitalised, spoken
from hexgen.world.town import Building


def show_hex(play: Play, hex_id: str) -> None:
    """All but its hidden points."""
    index, plain = play.index, play.present.plain
    play.quote(plain.hex_heading(hex_id), f"hex:{hex_id}")
    for entry in in_view(index, index.hexes[hex_id]):
        _show(play, entry, named=entry.name != index.title(hex_id))
        if isinstance(entry, Dungeon):
            play.tell("hint", "'enter' goes in.")
        elif isinstance(entry, Settlement) and entry.buildings:
            play.tell("hint", f"'look 1' shows a building, and 'look {entry.name}' the rest.")
    play.quote(plain.notes(f"hex:{hex_id}"))


def show_site(play: Play, site: Site) -> None:
    _show(play, site, named=True)


def show_settlement(play: Play, town: Settlement) -> None:
    """All but its buildings."""
    play.tell("key", f"{capitalised(town.name)}, a {town.size}.", about=town.id)
    show_seen(play, town)
    play.quote(play.present.plain.town(town), town.id)


def show_building(play: Play, building: Building) -> None:
    play.tell("key", f"{building.number}. {capitalised(building.name)}.", about=building.id)
    _show(play, building, named=False)


def show_room(play: Play, dungeon: Dungeon, room: Room) -> None:
    before, after = play.present.plain.room(dungeon, room)
    play.quote(before, room.id)
    show_seen(play, room)
    play.quote(after, room.id)


def show_seen(play: Play, entry: Keyed) -> None:
    """Players get none of a place that the referee is only looking up."""
    present = play.present
    if isinstance(entry, Room):
        there = bool(present.dungeon) and present.inside()[1] is entry
    else:
        found = not (isinstance(entry, Site) and entry.hidden) or present.knows("found", entry)
        there = found and hex_of(entry.id) == play.position.hex
    if entry.seen:
        (play.announce if there else play.tell)("seen", *spoken(entry.seen), about=entry.id)


def show_status(play: Play, place: Keyed) -> None:
    """Remind the referee of what the party has already done here."""
    done = ["cleared"] * bool(place.cleared) + ["looted"] * bool(place.looted)
    if done:
        play.tell("remark", f"Already {' and '.join(done)}: {place.name}.", about=place.id)


def _show(play: Play, entry: Keyed, named: bool) -> None:
    """A name may give away what its place hides, so it is the referee's."""
    if named and entry.name:
        play.tell("key", f"{capitalised(entry.name)}.", about=entry.id)
    show_seen(play, entry)
    play.quote(play.present.plain.particulars(entry), entry.id)
