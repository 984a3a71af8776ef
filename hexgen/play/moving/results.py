"""What the referee is told beside a deed: who its people are, and just what it changes."""

from hexgen.play.exploring.play import Play
from hexgen.play.moving.effects import HARDSHIP, can_be_done, road_closed_by
from hexgen.play.moving.takeovers import new_den
from hexgen.world.campaign import Faction
from hexgen.world.index import Index, kind_of, references
from hexgen.world.keyed import Effect, Keyed, Person
from hexgen.world.land import Settlement, Site
from hexgen.world.text import Ref, Text, listed


def with_offices(index: Index, text: Text) -> Text:
    """A ruler or leader is said to be one, when first named."""
    told: Text = []
    met: set[str] = set()
    factions, towns = (
        {found for found in references(text) if kind_of(found) == kind}
        for kind in ("faction", "settlement")
    )
    for span in text:
        told.append(span)
        if isinstance(span, Ref) and span.id not in met:
            met.add(span.id)
            person, owner = index.named.get(span.id), index.owner(span.id)
            if isinstance(owner, Faction) and person is owner.leader:
                whose: Text = [" (leader of ", Ref(owner.id, "name"), ")"]
                told += [" (their leader)"] if factions == {owner.id} else whose
            elif isinstance(owner, Settlement) and person is owner.ruler:
                where: Text = [" (ruler of ", Ref(owner.id, "name"), ")"]
                told += [" (its ruler)"] if towns == towns & met == {owner.id} else where
    return told


def results(play: Play, effects: list[Effect], by: Keyed) -> Text:
    """A sentence to follow the deed. It must be asked for before the effects are brought about."""
    parts = list(filter(None, (_result(play, effect, by) for effect in effects)))
    return [" Result: ", *listed(parts, "; ", "; "), "."] if parts else []


def _result(play: Play, effect: Effect, by: Keyed) -> Text:
    target, name = play.index.named.get(effect.target), Ref(effect.target, "name")
    if isinstance(target, Person) and effect.kind == "kill" and not target.died:
        return [name, " is dead"]
    if isinstance(target, Site) and effect.kind == "clear":
        return [name, " is empty"]
    if isinstance(target, Site) and effect.kind == "move" and (to := new_den(play, target)):
        return ["the ", Ref(target.occupants.monster, "many"), f" now lair in hex {to}"]
    if isinstance(target, Settlement) and not target.ruined:
        return _at_settlement(play, effect.kind, target, by)
    return []


def _at_settlement(play: Play, kind: str, town: Settlement, by: Keyed) -> Text:
    name, until = Ref(town.id, "name"), f"until day {play.position.day + HARDSHIP}"
    if kind == "close" and (to := road_closed_by(play, town, by)):
        shut = any(closure.to == to for closure in town.closures)
        return ["the road from ", name, f" to {to} {'stays' if shut else 'is'} closed {until}"]
    if kind == "open" and town.closures:
        return ["the roads of ", name, " are open"]
    if kind in ("burn", "empty") and can_be_done(play, [Effect(kind="burn", target=town.id)], by):
        return [name, " is a ruin"]
    if kind == "dear":
        return ["prices in ", name, f" {'stay' if town.dear_until else 'are'} doubled {until}"]
    if kind == "depose":
        return [Ref(town.ruler.id, "name"), " no longer rules ", name]
    if kind == "free" and town.holder:
        return [Ref(town.holder), " no longer hold ", name]
    if kind == "take" and isinstance(by, Faction):
        held: Text = [Ref(by.id), " hold ", name]
        if town.holder in ("", by.id):
            return held
        ceded = by.stances.get(town.holder) == "friendly"
        how = ", handed over by their allies " if ceded else ", having driven out "
        return [*held, how, Ref(town.holder)]
    return []
