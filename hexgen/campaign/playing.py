"""The present that a history's play has led to, and taking the next action in it."""

import re
from copy import copy
from functools import cached_property, partial
from typing import TYPE_CHECKING

from hexgen.campaign.archive import Archive
from hexgen.campaign.history import PlayStep
from hexgen.chance.stream import Stream
from hexgen.errors import HexgenError
from hexgen.play import commands as c
from hexgen.play.events import Event
from hexgen.play.knowing import KnownWorld, knowledge
from hexgen.play.present import Present
from hexgen.play.state import Position
from hexgen.world.index import Index, entries
from hexgen.world.model import World
from hexgen.world.player_view import PlayerView, player_view

if TYPE_CHECKING:
    from hexgen.content.tables import Tables
    from hexgen.play.exploring.play import Play

_ID = re.compile(r"\b[a-z]+:\S+")


class Playthrough:
    """It holds for as long as nothing but its own `act` changes the archive."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    @cached_property
    def present(self) -> Present:
        archive, steps = self._archive, self._archive.history.play()
        return Present(
            Index(archive.world),
            archive.history.output.rules,
            steps[-1].position if steps else Position(),
            (fact for step in steps for fact in step.facts),
            (change for step in steps for change in step.changes),
        )

    @property
    def world(self) -> World:
        """As it is now."""
        changed = any(step.changes for step in self._archive.history.play())
        return self.present.world if changed else self._archive.world

    @cached_property
    def _known(self) -> KnownWorld:
        return KnownWorld(self.present)

    def known(self) -> Index:
        """As the players think it is."""
        steps = self._archive.history.play()
        if not any(step.changes for step in steps):
            return Index(self._archive.world)
        return self._known.index({step.position.hex: step.position.day for step in steps})

    def player_view(self) -> PlayerView:
        return player_view(self.known().world, knowledge(self.present))

    def word(self, event: Event) -> str:
        if len(event.text) == 1 and isinstance(event.text[0], str) and event.kind != "seen":
            return event.text[0]
        return self.present.plain.text(event.text)

    def act(self, action: c.Action, title: str) -> tuple[list[Event], PlayStep | None]:
        """The events, and the step that is added to the history unless the action only shows."""
        from hexgen.play.exploring.actions import act, only_shows
        from hexgen.play.exploring.play import Play

        archive, present = self._archive, self.present
        when, day, number = present.when(), present.position.day, len(archive.history.play())
        stream = Stream(archive.world.recipe.seed, "play", number)
        play = Play(present, stream, number, partial(_tables, archive))
        title, before = _ID.sub(partial(_named, present.index), title), copy(present.position)
        try:
            act(play, action)
        except HexgenError:
            self._take_back(play, before)
            raise
        if only_shows(action):
            self._take_back(play, before)  # it may have made changes, to show what would be so
            return play.events, None
        step = PlayStep(
            title=title, when=when, day=day, position=copy(play.position), facts=play.learnt,
            said=[(event.kind, event.audience, self.word(event)) for event in play.events],
            changes=play.changes, words=_own_words(action),
        )  # fmt: skip
        archive.take(step)
        present.put_out = False
        return play.events, step

    def _take_back(self, play: "Play", before: Position) -> None:
        if play.changes or play.learnt or play.position.day != before.day:
            del self.present
            vars(self).pop("_known", None)
        else:
            self.present.position = before

    def shows_in_guide(self, step: PlayStep) -> bool:
        """Whether taking or undoing it changes the guides and maps."""
        if step.changes or any(fact.kind == "heard" for fact in step.facts):
            return True
        running = (m.due and m.lapse for entry in entries(self.world) for m in entry.matters)
        return step.position.day != step.day and any(running)


def _named(index: Index, found: re.Match[str]) -> str:
    thing = index.named.get(found[0])
    return thing.name if thing and thing.name else found[0]


def _tables(archive: Archive) -> "Tables":
    from hexgen.campaign.dealing import tables_for_play

    return tables_for_play(archive)


def _own_words(action: c.Action) -> str:
    if isinstance(action, c.Write | c.MarkHex):
        return action.text
    return action.words if isinstance(action, c.Resolve | c.Reword | c.Show) else ""
