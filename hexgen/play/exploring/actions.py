"""What each action of play does."""

import re
from collections.abc import Callable
from typing import Any

from hexgen.errors import HexgenError
from hexgen.play import commands as c
from hexgen.play.editing.rewriting import passage_of, rewritten
from hexgen.play.editing.words import checked_note
from hexgen.play.exploring import overland, streets, underground
from hexgen.play.exploring.play import Play
from hexgen.play.exploring.rolls import exploration_roll
from hexgen.play.exploring.showing import (
    show_building,
    show_hex,
    show_room,
    show_seen,
    show_settlement,
    show_site,
)
from hexgen.play.moving import telling
from hexgen.play.moving.changes import Emptied, Looted, Reworded
from hexgen.play.moving.deadlines import start_deadlines
from hexgen.play.parsing import help_lines
from hexgen.play.places import called_in, dungeon_of, find_place, label
from hexgen.play.present import Present, place_of
from hexgen.world.campaign import Faction
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.index import hex_of
from hexgen.world.keyed import Keyed, Person
from hexgen.world.land import Settlement, Site
from hexgen.world.town import Building

_MOVES = (c.Go, c.Enter, c.Leave, c.Wait, c.Visit)


def act(play: Play, action: c.Action) -> None:
    play.by_hand = list(action.dice)
    if not only_shows(action):
        start_deadlines(play)
    if isinstance(action, _MOVES) or rolls(action, play.present):
        play.position.building, play.position.met = "", None
    _ACTIONS.get(type(action), _deed)(play, action)
    if action.dice and len(play.by_hand) == len(action.dice):
        raise HexgenError("That makes no exploration roll, so it needs no die.")


def rolls(action: c.Action, present: Present) -> bool:
    """Whether it makes the exploration roll."""
    travels = isinstance(action, c.Go) and not present.dungeon
    return travels or isinstance(action, c.Search | c.Rest | c.Noise | c.ExplorationRoll)


def only_shows(action: c.Action) -> bool:
    """Such an action changes nothing, and has no place in the history."""
    offering = isinstance(action, c.Resolve) and not (action.choice or action.words)
    return offering or isinstance(action, c.Look | c.Help | c.Ahead)


def _deed(play: Play, action: c.Action) -> None:
    from hexgen.play.moving.deeds import DEEDS  # they need the engine, which is slow to import

    DEEDS[type(action)](play, action)


def _look(play: Play, look: c.Look) -> None:
    world = play.index.world
    if look.place:
        _look_up(play, _place(play, look.place))
    elif play.present.dungeon:
        show_room(play, *play.present.inside())
    elif world.is_sandbox:
        overland.look(play)
    elif world.is_town:
        show_settlement(play, world.settlements[0])
    else:
        show_seen(play, world.dungeons[0])
        play.tell("hint", "'enter' goes in.")


def _look_up(play: Play, place: str) -> None:
    thing = play.index.named.get(place)
    if isinstance(thing, Room):
        show_room(play, dungeon_of(play.index, place), thing)
    elif isinstance(thing, Site) and thing.hidden:
        show_site(play, thing)
    elif isinstance(thing, Building):
        show_building(play, thing)
    elif isinstance(thing, Settlement) and thing.buildings:
        show_settlement(play, thing)
    elif isinstance(thing, Person) and (home := play.present.plain.building_of(thing)):
        show_building(play, home)
    elif hex_id := hex_of(place) if play.index.world.is_sandbox else "":
        show_hex(play, hex_id)
        for number, site in enumerate((s for s in play.index.hexes[hex_id].sites if s.hidden), 1):
            play.tell("key", f"Hidden point {number}:")
            show_site(play, site)
    else:
        raise HexgenError("'look' shows a place. The guide has the rest.")


def _place(play: Play, wanted: str) -> str:
    """Underground, a bare number is a room of this dungeon. In a settlement, it is a building."""
    dungeon, town = play.present.dungeon, play.index.settlement_at.get(play.position.hex)
    if town and not dungeon and len(own := called_in(town, wanted)) == 1:
        return own[0].id
    near = dungeon and re.fullmatch(r"(?i:room\s*)?([0-9]{1,3})", wanted)
    return find_place(play.index, f"{dungeon.id} {near[1]}" if dungeon and near else wanted)


def _go(play: Play, go: c.Go) -> None:
    if play.present.dungeon and not go.pace:
        underground.move(play, go.where)
    else:
        overland.travel(play, go.where.split(), go.pace)


def _search(play: Play, _: c.Search) -> None:
    (underground.search if play.present.dungeon else overland.search)(play)


def _rest(play: Play, _: c.Rest) -> None:
    (underground.dawdle if play.present.dungeon else overland.rest)(play)


def _find(play: Play, find: c.Find) -> None:
    (underground.find if play.present.dungeon else overland.follow)(play, find.what)


def _roll(play: Play, roll: c.ExplorationRoll | c.Noise) -> None:
    if isinstance(roll, c.Noise):
        play.present.inside()
    elif not play.present.dungeon:
        play.need_open_air()
    exploration_roll(play)


def _mark(play: Play, deed: c.Clear | c.Loot) -> None:
    """The place that is named, else this room, else the lair or last point found in the hex."""
    done = "cleared" if isinstance(deed, c.Clear) else "looted"
    place = _place(play, deed.place) if deed.place else f"hex:{play.position.hex}"
    here = play.present.inside()[1] if play.present.dungeon and not deed.place else None
    thing = here or play.index.named.get(place) or _chief_in(play, hex_of(place))
    if not isinstance(thing, Site | Room | Dungeon | Faction):
        raise HexgenError(f"Name the lair, site, room, dungeon or faction that is {done}.")
    if getattr(thing, done):
        raise HexgenError(f"That is already {done}: {label(play.index, thing.id)}.")
    play.change((Emptied if isinstance(deed, c.Clear) else Looted)(at=place_of(thing)))
    play.tell("party", f"Marked {done}: {label(play.index, thing.id)}.", about=thing.id)


def _chief_in(play: Play, hex_id: str) -> Keyed | None:
    sites = play.index.hexes[hex_id].sites if hex_id else []
    found = [site for site in sites if play.present.knows("found", site)]
    held = [site for site in (*found, *sites) if site.kind in ("lair", "great-lair", "seat")]
    return next(iter([*held, *play.index.dungeons_at.get(hex_id, ()), *found[::-1]]), None)


def _reword(play: Play, reword: c.Reword) -> None:
    place = find_place(play.index, reword.place)
    entry = play.index.named.get(place)
    if not isinstance(entry, Keyed):
        raise HexgenError(f"{label(play.index, place)} has no words of its own.")
    old = passage_of(entry, reword.passage)
    new = rewritten(play.present.plain.pieces(old), reword.words)
    play.change(Reworded(at=place_of(entry), passage=reword.passage, text=new))
    play.tell("edit", f"Rewrote part of {label(play.index, place)}.")


def _load(play: Play, load: c.Load) -> None:
    play.position.laden = load.heavy
    heavy = "With a heavy load, a shift covers one hex at most."
    play.announce("party", heavy if load.heavy else "The party travels light.")


def _provisions(play: Play, provisions: c.Provisions) -> None:
    play.position.hungry = not provisions.stocked
    play.announce("party", f"The party {'has' if provisions.stocked else 'is out of'} provisions.")


def _gear(play: Play, gear: c.Gear) -> None:
    play.position.unsheltered = not gear.carried
    play.announce("party", f"The party has {'' if gear.carried else 'no '}camping gear.")


_ACTIONS: dict[type[c.Action], Callable[[Play, Any], None]] = {
    c.Look: _look,
    c.Go: _go,
    c.Search: _search,
    c.Rest: _rest,
    c.Find: _find,
    c.Enter: lambda play, enter: underground.enter(play, enter.where.split()),
    c.Leave: lambda play, _: underground.leave(play),
    c.Noise: _roll,
    c.Torch: lambda play, torch: underground.torch(play, torch.lit, torch.clock),
    c.ExplorationRoll: _roll,
    c.Clear: _mark,
    c.Loot: _mark,
    c.Visit: lambda play, visit: streets.visit(play, visit.building),
    c.Ask: lambda play, ask: streets.ask(play, ask.number),
    c.Show: telling.show,
    c.Reword: _reword,
    c.Reveal: telling.reveal,
    c.MarkHex: telling.mark,
    c.Load: _load,
    c.Provisions: _provisions,
    c.Gear: _gear,
    c.Write: lambda play, write: play.tell("note", checked_note(write.text)),
    c.Help: lambda play, _: play.quote(help_lines()),
}
