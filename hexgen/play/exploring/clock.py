"""Time passing: shifts and days, the price of going without rest, and factions' steps."""

from hexgen.play.exploring.play import Play
from hexgen.rules import exploration as rules
from hexgen.world.text import Check, Damage, Ref, Text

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
    position.day, position.shift, position.rested = position.day + 1, 0, False
    for faction in play.index.world.factions:
        for step in faction.steps:
            if step.day == position.day and not play.present.is_cleared(faction.id):
                news: Text = [Ref(faction.id), " take their next step. ", *step.deed]
                play.tell("faction", *news, about=faction.id)
                play.tell("faction", 'What the party sees: "', *step.sign, '"', about=faction.id)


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
