"""Whether the words of a step are still true on its day."""

from hexgen.play.exploring.play import Play
from hexgen.play.moving import changes as c
from hexgen.play.moving.effects import can_be_done
from hexgen.world.campaign import Faction
from hexgen.world.index import references
from hexgen.world.keyed import Keyed, Step
from hexgen.world.land import Settlement

_SETTLING_IN = 60  # days for which no common move unseats a new ruler


def fits(play: Play, by: Keyed, step: Step) -> bool:
    """A common move or answer knows nothing of a faction's story, so more can rule it out."""
    if not can_be_done(play, step.effects, by, step.deed):
        return False
    if not (isinstance(by, Faction) and step.entry):
        return True
    named = [play.index.named.get(found) for found in references(step)]
    if any(isinstance(one, Faction) and one.cleared for one in named):
        return False
    towns = (one for one in named if isinstance(one, Settlement))
    return not any(_clashes(play, by, step, t) or _overtaken(play, step, t) for t in towns)


def _clashes(play: Play, by: Faction, step: Step, town: Settlement) -> bool:
    """Their words suppose a settlement that is not the faction's, and has not had this already."""
    world = play.index.world
    wanted = any(_has_plans_for(one, town) for one in (*world.factions, *world.premises))
    false = {
        "take": town.holder or _has_plans_for(by, town),
        "depose": town.holder or _has_new_ruler(play, town),
        "dear": town.dear_until,
        "close": town.closures,
        "burn": wanted,
        "empty": wanted,
    }
    return town.holder == by.id or any(false.get(effect.kind) for effect in step.effects)


def _has_plans_for(planner: Keyed, town: Settlement) -> bool:
    return town.id in references([s for s in planner.steps if not (s.state or s.entry)])


def _has_new_ruler(play: Play, town: Settlement) -> bool:
    return any(
        isinstance(change, c.Added) and change.heir and change.at.id == town.id
        for change in play.present.altered.applied
        if change.day > play.position.day - _SETTLING_IN
    )


def _overtaken(play: Play, step: Step, town: Settlement) -> bool:
    """Whether the town's holder, ruler or roads have changed since an answer was planned."""
    since = False
    for change in play.present.altered.applied if step.answers else ():
        if isinstance(change, c.Planned):
            since |= (change.step.entry, change.step.day) == (step.entry, step.day)
        elif since and change.at.id == town.id and _upsets(change):
            return True
    return False


def _upsets(change: c.Change) -> bool:
    return isinstance(change, c.Fated | c.Barred) or bool(getattr(change, "heir", ""))
