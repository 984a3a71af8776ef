"""Filling in what may come of an entry: its outcomes, its deadline, and their effects."""

from collections.abc import Callable

from msgspec.structs import asdict

from hexgen.content.entries import Aftermath, Effects, StepWords
from hexgen.content.moving_entries import Deed
from hexgen.engine.roles import Miscast
from hexgen.world.keyed import Effect, Resolution, Step
from hexgen.world.text import Ref, Text

Fill = Callable[[str], Text]


def resolution_of(fill: Fill, entry: Aftermath, when: str = "") -> Resolution:
    return Resolution(
        when=fill(when),
        now=fill(entry.now),
        news=fill(entry.news),
        effects=effects_of(fill, entry.effects),
    )


def step_of(fill: Fill, entry: StepWords | Deed, day: int) -> Step:
    deed, sign = fill(entry.deed), fill(entry.sign)
    return Step(day=day, deed=deed, sign=sign, effects=effects_of(fill, entry.effects))


def effects_of(fill: Fill, entry: Effects | None) -> list[Effect]:
    """A slot's target is the last thing that it names: a lair, not its creatures."""
    effects = []
    for kind, slot in asdict(entry).items() if entry else ():
        targets = [span.id for span in fill(slot) if isinstance(span, Ref)]
        if slot and not targets:
            raise Miscast(slot)
        effects += [Effect(kind=kind, target=target) for target in targets[-1:]]  # type: ignore[arg-type]
    return effects
