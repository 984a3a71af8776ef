"""Something falls due or is settled: its words, its effects, and who answers it."""

from functools import partial

from hexgen.content.moving_entries import Answer, Move
from hexgen.engine.roles import faction_role, person_role, settlement_role
from hexgen.play.exploring.play import Play
from hexgen.play.moving import changes as c
from hexgen.play.moving.agenda import Coming
from hexgen.play.moving.drafting import ChangeDraft
from hexgen.play.moving.effects import bring_about
from hexgen.play.moving.fitness import fits
from hexgen.play.moving.news import reported
from hexgen.play.moving.people import plan
from hexgen.play.moving.results import results, with_offices
from hexgen.play.moving.takeovers import take_over
from hexgen.play.present import place_of
from hexgen.world.campaign import Faction
from hexgen.world.index import hex_of, references
from hexgen.world.keyed import Effect, Keyed, Matter, Resolution, Step
from hexgen.world.land import Closure, Settlement, Site
from hexgen.world.premise import Premise
from hexgen.world.text import Ref, Text

_ANSWERED = 0.6  # the chance that a blow to a settlement is
_ANSWER = 6, 20  # days, and as long to think of another move


def resolve(play: Play, entry: Keyed, matter: str, how: Resolution) -> None:
    now, hex_id = _while_alive(how.now, how.effects), place_hex(entry)
    cause: Text = [*how.when, ". "] if how.when else ["Time has run out. "] if matter else []
    deed: Text = [Ref(entry.id), ": ", *cause, *now, *results(play, how.effects, entry)]
    with reported(play, entry, hex_id, deed, how.news, []):
        bring_about(play, how.effects, entry)  # first, or a death would put the new words past
        play.change(c.Settled(at=place_of(entry), matter=matter, now=now))


def place_hex(entry: Keyed) -> str:
    """Where news of an entry comes from. A premise's is everywhere."""
    ends = getattr(entry, "ends", None) or [entry.seat if isinstance(entry, Faction) else entry.id]
    return hex_of(ends[0])


def happen(play: Play, coming: Coming) -> None:
    entry, what = coming.entry, coming.what
    if isinstance(what, Step):
        _take_step(play, entry, what)
    elif isinstance(what, Matter) and what.lapse:
        resolve(play, entry, what.id, what.lapse)
    elif coming.kind == "takeover":
        take_over(play, entry)
    else:
        _ease(play, entry, what if isinstance(what, Closure) else None)


def _ease(play: Play, town: Keyed, closure: Closure | None) -> None:
    """A road opens, or prices fall. The referee was told the day, so it is news only there."""
    at, name = place_of(town), Ref(town.id, "name")
    play.change(c.Barred(at=at, to=closure.to, until=0) if closure else c.Priced(at=at, until=0))
    if play.position.hex == hex_of(town.id) and not play.present.dungeon:
        road: Text = ["The closed road out of ", name, " is open again."]
        prices: Text = ["Prices in ", name, " are back to normal."]
        play.announce("news", f"Day {play.position.day}. ", *(road if closure else prices))


def _take_step(play: Play, by: Keyed, step: Step) -> None:
    possible = fits(play, by, step)
    play.change(c.Passed(at=place_of(by), due=step.day, stopped=not possible))
    if not possible:
        if isinstance(by, Faction) and not step.answers:
            _think_again(play, by)
        return
    places = _places(play, (step.effects, step.deed)) or _places(play, step.sign)[:1]
    hex_id = "" if isinstance(by, Premise) else hex_of(places[0]) if places else place_hex(by)
    deed, sign = (
        _while_alive(with_offices(play.index, text), step.effects)
        for text in (step.deed, step.sign)
    )
    deed = [*_signed(deed, by), *results(play, step.effects, by)]
    with reported(play, by, hex_id, deed, sign, places or [getattr(by, "seat", by.id)]):
        bring_about(play, step.effects, by)
    if isinstance(by, Faction) and not step.answers and play.stream.chance(_ANSWERED):
        _answer(play, by, step)


def _places(play: Play, words: object) -> list[str]:
    named = map(play.index.named.get, references(words))
    return list(dict.fromkeys(p.id for p in named if isinstance(p, Settlement | Site)))


def _think_again(play: Play, us: Faction) -> None:
    """A common move takes the place of a step that had to be given up."""
    seat, rival = hex_of(us.seat), play.index.named[us.rival]
    assert isinstance(rival, Faction)
    draft = ChangeDraft(
        play, us, hex_id=seat, us=faction_role(us, seat), rival=faction_role(rival, seat),
        leader=person_role(us.leader),
    )  # fmt: skip
    day = play.position.day + play.stream.between(*_ANSWER)
    if move := draft.step("moves", Move, day, partial(fits, play, us)):
        draft.keep(also=move)
        plan(play, us, move)


def _signed(deed: Text, by: Keyed) -> Text:
    """In the news a deed is far from its faction's or premise's heading, so must name it."""
    if not isinstance(by, Faction | Premise) or by.id in references(deed):
        return deed
    first = deed[0]
    if isinstance(by, Faction) and isinstance(first, str) and first.startswith("They "):
        return [Ref(by.id), first.removeprefix("They"), *deed[1:]]
    return [Ref(by.id), ": ", *deed]


def _answer(play: Play, other: Faction, step: Step) -> None:
    """The faction that cares most replies to a blow at a settlement. A reply gets no reply."""
    named = play.index.named
    blows = [e for e in step.effects if isinstance(named.get(e.target), Settlement)]
    willing = [
        (faction, stance)
        for faction in play.index.world.factions
        if (stance := faction.stances.get(other.id, "wary")) != "wary" and not faction.cleared
    ]
    if not (blows and willing):
        return
    (us, stance), town = play.stream.pick(willing), named[blows[0].target]
    assert isinstance(town, Settlement)
    draft = ChangeDraft(
        play, us, blows[0].kind, stance, hex_id=town.hex, us=faction_role(us, town.hex),
        other=faction_role(other, town.hex), leader=person_role(us.leader),
        town=settlement_role(town, town.hex),
    )  # fmt: skip
    day = play.position.day + play.stream.between(*_ANSWER)
    if reply := draft.step("answers", Answer, day, partial(fits, play, us)):
        reply.answers = True
        draft.keep(also=reply)
        plan(play, us, reply)


def _while_alive(text: Text, effects: list[Effect]) -> Text:
    """Words that tell of a death do not call their victim "the late"."""
    victims = [effect.target for effect in effects if effect.kind == "kill"]
    return [Ref(s.id, "name") if isinstance(s, Ref) and s.id in victims else s for s in text]
