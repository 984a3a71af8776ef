import pytest

from hexgen.chance.dice import read_dice
from hexgen.chance.stream import Stream
from hexgen.rules.characters import roll_adventurer
from hexgen.rules.odds import Foe, fight_odds
from hexgen.rules.threat import THREATS, party_threat, rating, threat, threat_words
from hexgen.world.keyed import Monster
from tests.rules.fights import simulate


def monster(hd, dv, morale=7, **more):
    return Monster(
        id="monster:test", plural="tests", kind="beast", hd=hd, dv=dv, morale=morale, **more
    )


@pytest.mark.parametrize(("bandits", "rated"), [("1", "weak"), ("3", "risky"), ("6", "deadly")])
def test_bandits_at_first_level(bandits, rated):
    played = simulate(Foe(1, 2), read_dice(bandits), 1, 3000)
    worked = fight_odds(Foe(1, 2), read_dice(bandits), 1)
    assert rating(*played) == rating(*worked) == rated
    assert worked[0] == pytest.approx(played[0], abs=0.25)


def test_an_ability_that_kills_raises_it_a_step():
    assert [threat(monster(3, 5, tags=tags), 1, 1) for tags in ([], ["killer"])] == [
        "risky",
        "deadly",
    ]
    assert threat(monster(9, 5, tags=["killer"]), 9, 1) == "overwhelming"


def test_a_group_that_does_not_start_fights_is_said_not_to():
    assert threat_words(monster(1, 0, tags=["peaceful"]), 1, 1) == "weak; does not start fights"


def test_ratings_agree_with_simulated_fights():
    stream, gaps = Stream("agreement"), []
    for _ in range(200):
        level = stream.pick((1, 1, 1, 2, 2, 3, 4, 5, 7, 10))
        damage = read_dice(stream.pick(("1d6", "1d6", "1d6", "1d4", "1d8", "2d6", "3d6")))
        attacks, fearless = stream.pick((1, 1, 1, 2, 3)), stream.chance(0.2)
        foe = Foe(stream.between(1, level + 3), stream.between(0, 8), attacks, damage, fearless)
        number = read_dice(
            stream.pick(("1", "1", "1", "2", "4", "1d2", "1d4", "1d6", "2d4", "3d6"))
        )
        worked, played = fight_odds(foe, number, level), simulate(foe, number, level, 250)
        gaps.append(abs(THREATS.index(rating(*worked)) - THREATS.index(rating(*played))))
    print(f"{gaps.count(0)} of {len(gaps)} ratings agree")
    assert gaps.count(0) >= 0.9 * len(gaps) and max(gaps) <= 1


def test_numbers_attacks_damage_and_morale_all_count():
    assert [threat(monster(2, 2), count, 3) for count in (1, 6, 9, 30)] == list(THREATS)
    plain = THREATS.index(threat(monster(2, 2), 6, 3))
    for worse in ({"attacks": 3}, {"damage": "3d6"}, {"morale": 12}):
        assert THREATS.index(threat(monster(2, 2, **worse), 6, 3)) > plain


def test_extremes_are_rated():
    assert threat(monster(1, 11), 1, 1) == "overwhelming"  # it cannot be hit
    assert threat(monster(1, 0, damage="0"), 0, 10) == "weak"
    assert threat(monster(999, 5, attacks=20), read_dice("100d100"), 10) == "overwhelming"


def test_a_rival_party_is_rated_by_its_members():
    rivals = [roll_adventurer(Stream(place), 3) for place in range(4)]
    assert [party_threat(rivals, level) for level in (1, 10)] == ["overwhelming", "weak"]
