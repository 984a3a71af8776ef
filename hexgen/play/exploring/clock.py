"""Time passing: shifts and days, the price of going without rest, and what falls due."""

from hexgen.limits import MAX_WAIT
from hexgen.play.exploring.play import Play
from hexgen.play.moving.agenda import agenda
from hexgen.play.moving.calendar import mark_day, tell_weather
from hexgen.play.moving.deadlines import start_deadlines
from hexgen.play.moving.news import hear, in_two_sheets
from hexgen.rules import exploration as rules
from hexgen.world.calendar import MONTH
from hexgen.world.text import Check, Damage, Text

_TURNS_PER_SHIFT = 24 * 60 // len(rules.SHIFTS) // rules.TURN_MINUTES
FATIGUE: Text = ["each makes ", Check("con"), " or takes ", Damage(str(rules.FATIGUE_DAMAGE)), "."]


def pass_shift(play: Play) -> None:
    position = play.position
    position.shift += 1
    if position.shift < len(rules.SHIFTS):
        return
    if not position.rested:
        play.announce("time", "A day without rest: ", *FATIGUE)
    if position.hungry:
        harm = Damage(str(rules.HUNGER_DAMAGE))
        play.announce("time", "A night without provisions: each takes ", harm, ".")
    pass_days(play, 1)


def pass_days(play: Play, days: int) -> None:
    """To the morning of a later day, by way of all that falls due."""
    position, world = play.position, play.index.world
    position.shift, position.rested, next_due = 0, False, 0
    with in_two_sheets(play):
        for day in range(position.day + 1, position.day + days + 1):
            position.day = world.today = day
            mark_day(play)
            if day >= next_due:
                next_due = _bring_due(play)
            hear(play)
            if is_due_to_turn(play):
                from hexgen.play.moving.turnover import turn_over

                turn_over(play)
                start_deadlines(play)
                next_due = 0
    tell_weather(play)


def _bring_due(play: Play) -> int:
    """Gives the day on which something is next due. Most days need no tables."""
    while (coming := agenda(play.index.world)) and coming[0].day <= play.position.day:
        from hexgen.play.moving.happenings import happen

        happen(play, coming[0])
    return coming[0].day if coming else play.position.day + MAX_WAIT


def is_due_to_turn(play: Play) -> bool:
    """Whether the party is in a settlement whose talk is a month old."""
    town = play.index.settlement_at.get(play.position.hex)
    return bool(town and not town.ruined and play.position.day - (town.talked or 1) >= MONTH)


def pass_turn(play: Play) -> None:
    position = play.position
    position.turn += 1
    if position.torch:
        position.torch -= 1
        if position.torch <= 1:
            state = "gutters: one turn left" if position.torch else "goes out"
            play.announce("time", f"The torch {state}.")
    for want in play.present.plain.system.wants(position.turn - position.went_in):
        play.announce("time", want)
    if play.index.world.is_sandbox and position.turn % _TURNS_PER_SHIFT == 0:
        play.announce("time", "A whole shift has gone by underground.")
        pass_shift(play)
