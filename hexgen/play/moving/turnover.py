"""A settlement's rumours and hirelings change from month to month."""

from hexgen.engine.people import new_adventurer
from hexgen.engine.roles import settlement_role
from hexgen.play.exploring.play import Play
from hexgen.play.moving import changes as c
from hexgen.play.moving.drafting import ChangeDraft
from hexgen.play.moving.people import introduce
from hexgen.play.present import place_of
from hexgen.stocking.rumours import RUMOURS, heard_in, told_in
from hexgen.world.calendar import MONTH
from hexgen.world.grid import distance
from hexgen.world.index import kind_of, references
from hexgen.world.keyed import Keyed, Person, Rumour
from hexgen.world.land import Settlement

_NEWS_RANGE = 8  # hexes


def turn_over(play: Play) -> None:
    """Only where the party is, since nobody else could tell."""
    town = play.index.settlement_at[play.position.hex]
    play.change(c.Talked(at=place_of(town), rumours=_rumours(play, town)))
    for person in list(town.people):
        if kind_of(person.id) == "hireling" and person.present and play.stream.chance(0.5):
            _replace(play, town, person)


def _rumours(play: Play, town: Settlement) -> list[Rumour]:
    """The older half gives way to the month's news, and then to what nobody has told yet."""
    day, most = play.position.day, RUMOURS[town.size]
    told = {rumour.gist for other in play.index.world.settlements for rumour in other.rumours}
    told |= {
        r.gist
        for old in play.present.altered.applied
        if isinstance(old, c.Talked)
        for r in old.rumours
    }
    news = [
        Rumour(about=r.at.id, says=r.sign, fact=[f"True, on day {r.day}. ", *r.deed])
        for r in reversed(play.present.altered.reports)
        if r.sign and day - r.day <= MONTH
        and 0 < distance(town.hex, r.hex or town.hex) <= _NEWS_RANGE
    ]  # fmt: skip
    talk = [told_in(town, rumour) for rumour in heard_in(play.setting, play.stream, town)]
    talk.sort(key=lambda rumour: not _is_urgent(play.index.named.get(rumour.about)))
    fresh = [r for r in (*news[:1], *talk) if r.gist not in told and _holds(play, r)]
    kept = town.rumours[
        max(0, min(len(town.rumours) // 2, len(town.rumours) + len(fresh) - most)) :
    ]
    return [*kept, *fresh][:most]


def _is_urgent(subject: object) -> bool:
    """Whether it has a deadline still to start. Such talk travels first."""
    return isinstance(subject, Keyed) and any(m.lapse and not m.due for m in subject.matters)


def _holds(play: Play, rumour: Rumour) -> bool:
    things = map(play.index.named.get, references(rumour))
    return not any(
        thing.died
        if isinstance(thing, Person)
        else thing.cleared or getattr(thing, "ruined", False)
        for thing in things
        if isinstance(thing, Person | Keyed)
    )


def _replace(play: Play, town: Settlement, old: Person) -> None:
    draft = ChangeDraft(play, town, town.size, "large", town=settlement_role(town, town.hex))
    level = old.adventurer.level if old.adventurer else 1
    new = new_adventurer(draft.scene, level=level, word="hireling")
    introduce(draft, new, "hirelings", "Hireling")
    if draft.held.lines:
        new.job = old.job
        play.change(c.Departed(at=place_of(town), person=old.id))
        draft.keep()
