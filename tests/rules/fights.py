"""NSX fights played out die by die, against which the threat ratings are checked."""

from hexgen.chance.dice import Dice
from hexgen.chance.stream import Stream


def simulate(foe, number, level, fights):
    """How many characters fall on average, and the share of fights in which all four do."""
    stream = Stream("fights", foe, number, level)
    fallen = [_fight(stream, foe, max(1, stream.roll(number)), level) for _ in range(fights)]
    return sum(fallen) / fights, sum(n == 4 for n in fallen) / fights


def _blow(stream, hd, dv, damage):
    die = stream.between(1, 20)
    if not dv < die <= hd + 10:
        return 0
    return sum(stream.roll(damage) for _ in range(2 if die == hd + 10 else 1))


def _fight(stream, foe, count, level):
    party = [stream.roll(Dice(level, 6)) for _ in range(4)]
    foes = [stream.roll(Dice(foe.hd, 6)) for _ in range(count)]
    # Morale is tested when these are reached: a lone foe's hit points, or the number left.
    trials = [foes[0] / 2] if count == 1 else sorted({count - 1, count // 2})

    def strike():
        foes[-1] -= _blow(stream, level, foe.dv, Dice(1, 6))
        if foes[-1] <= 0:
            foes.pop()
        if foes and trials and (foes[0] if count == 1 else len(foes)) <= trials[-1]:
            trials.pop()
            if not foe.fearless and stream.between(1, 20) > foe.hd + 5:
                foes.clear()

    while foes and max(party) > 0:
        quick = [stream.chance(0.525) for _ in party]  # a d20 at or under 3d6
        for who in range(4):
            if quick[who] and party[who] > 0 and foes:
                strike()
        for _ in range(len(foes) * foe.attacks):
            if standing := [who for who in range(4) if party[who] > 0]:
                party[stream.pick(standing)] -= _blow(stream, foe.hd, 3, foe.damage)
        for who in range(4):
            if not quick[who] and party[who] > 0 and foes:
                strike()
    return sum(hp <= 0 for hp in party)
