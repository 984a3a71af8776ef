"""Starting each deadline when the party could first learn of it."""

from hexgen.play.exploring.play import Play
from hexgen.play.moving.changes import Started
from hexgen.play.present import place_of
from hexgen.play.state import Fact, Place
from hexgen.world.campaign import Thread
from hexgen.world.index import entries, hex_of, spans_in
from hexgen.world.keyed import Keyed, Matter
from hexgen.world.text import Due


def start_deadlines(play: Play) -> None:
    """That is, once they have been in its hex, or in a settlement where it is talked of."""
    world, facts = play.index.world, play.present.facts
    waiting = [(e, m) for e in entries(world) for m in e.matters if m.lapse and not m.due]
    if not waiting:
        return
    towns = [town for town in world.settlements if Fact("seen", Place(town.hex)) in facts]
    talked_of = {rumour.about for town in towns for rumour in town.rumours}
    hooks = {span.matter for span in spans_in(world.hooks) if isinstance(span, Due)}

    def learnt(entry: Keyed, matter: Matter) -> bool:
        places = entry.ends if isinstance(entry, Thread) else [entry.id]
        been = any(not hex_of(p) or Fact("seen", Place(hex_of(p))) in facts for p in places)
        return been or matter.id in hooks or not talked_of.isdisjoint(places)

    for entry, matter in waiting:
        if learnt(entry, matter):
            play.change(Started(at=place_of(entry), matter=matter.id))
