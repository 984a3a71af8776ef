"""Play in memory, with no folder."""

from hexgen.chance.stream import Stream
from hexgen.content.tables import built_in
from hexgen.play.exploring.actions import act
from hexgen.play.exploring.play import Play
from hexgen.play.parsing import parse
from hexgen.play.present import Present
from hexgen.play.state import Position
from hexgen.world.index import Index


def playing(world, rules="nsx", seed="test"):
    return Play(Present(Index(world), rules, Position()), Stream(seed), 0, built_in)


def said(play, *actions, audience=None):
    play.events.clear()
    for action in actions:
        act(play, parse(action))
    events = [event for event in play.events if audience in (None, event.audience)]
    return "\n".join(play.present.plain.text(event.text) for event in events)
