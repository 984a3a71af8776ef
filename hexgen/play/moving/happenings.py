"""Something falls due or is settled: its words, its effects, and who answers it."""

from hexgen.content.moving_entries import Answer
from hexgen.engine.roles import faction_role, person_role, settlement_role
from hexgen.play.exploring.play import Play
from hexgen.play.moving import changes as c
from hexgen.play.moving.agenda import Coming
from hexgen.play.moving.drafting import Draft
from hexgen.play.moving.effects import bring_about, can_be_done
from hexgen.play.moving.news import reported
from hexgen.play.moving.people import plan
from hexgen.play.moving.takeovers import take_over
from hexgen.play.present import place_of
from hexgen.world.campaign import Faction
from hexgen.world.index import hex_of, references
from hexgen.world.keyed import Effect, Keyed, Matter, Resolution, Step
from hexgen.world.land import Closure, Settlement, Site
from hexgen.world.premise import Premise
from hexgen.world.text import Ref, Text

_ANSWERED = 0.6  # the chance that a blow to a settlement is
_ANSWER = 6, 20  # days


def resolve(play: Play, entry: Keyed, matter: str, how: Resolution) -> None:
    now, hex_id = _while_alive(how.now, how.effects), place_hex(entry)
    cause: Text = [*how.when, ". "] if how.when else ["Time has run out. "] if matter else []
    with reported(play, entry, hex_id, [Ref(entry.id), ": ", *cause, *now], how.news, []):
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
        with reported(play, entry, hex_of(entry.id), coming.words(), coming.words(), []):
            if isinstance(what, Closure):
                play.change(c.Barred(at=place_of(entry), to=what.to, until=0))
            else:
                play.change(c.Priced(at=place_of(entry), until=0))


def _take_step(play: Play, by: Keyed, step: Step) -> None:
    possible = can_be_done(play, step.effects, by, step.deed)
    play.change(c.Passed(at=place_of(by), due=step.day, stopped=not possible))
    if not possible:
        return
    named = map(play.index.named.get, references((step.effects, step.deed, step.sign)))
    places = list(dict.fromkeys(p.id for p in named if isinstance(p, Settlement | Site)))[:1]
    hex_id = "" if isinstance(by, Premise) else hex_of(places[0]) if places else place_hex(by)
    deed, sign = (_while_alive(text, step.effects) for text in (step.deed, step.sign))
    with reported(
        play, by, hex_id, _signed(deed, by), sign, places or [getattr(by, "seat", by.id)]
    ):
        bring_about(play, step.effects, by)
    if isinstance(by, Faction) and not step.answers and play.stream.chance(_ANSWERED):
        _answer(play, by, step)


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
    draft = Draft(
        play, us, blows[0].kind, stance, hex_id=town.hex, us=faction_role(us, town.hex),
        other=faction_role(other, town.hex), leader=person_role(us.leader),
        town=settlement_role(town, town.hex),
    )  # fmt: skip
    if reply := draft.step("answers", Answer, play.position.day + play.stream.between(*_ANSWER)):
        reply.answers = True
        draft.keep(also=reply)
        plan(play, us, reply)


def _while_alive(text: Text, effects: list[Effect]) -> Text:
    """Words that tell of a death do not call their victim "the late"."""
    victims = [effect.target for effect in effects if effect.kind == "kill"]
    return [Ref(s.id, "name") if isinstance(s, Ref) and s.id in victims else s for s in text]
