"""Threat, rewards and the cast of monsters, over several worlds."""

from collections import Counter
from functools import cache
from itertools import permutations
from statistics import mean, median

import pytest

import hexgen
from hexgen.chance.dice import read_dice
from hexgen.content.tables import built_in
from hexgen.engine.rewards import scaled
from hexgen.rules.threat import THREATS, threat
from hexgen.world.index import Index, entries
from hexgen.world.text import Coins


@cache
def worlds(level):
    premises = [*(p.id for p in built_in().entries["premises"].values() if not p.climates), "none"]
    return [
        hexgen.sandbox(f"danger {seed}", level=level, premise=premise)
        for seed, premise in enumerate([*premises, "none"][:3])
    ]


def rows(level):
    """How far above the party's level each row's region is, and the row's threat."""
    for world in worlds(level):
        index = Index(world)
        for region in world.regions:
            above = min(index.hexes[hex_id].danger for hex_id in region.hexes) - level
            for row in region.encounters:
                if monster := index.monsters.get(row.who):
                    yield above, threat(monster, read_dice(row.number), level)


def sums(entry):
    texts = [entry.seen, *(line.text for line in entry.lines)]
    return [span.amount for text in texts for span in text if isinstance(span, Coins)]


@pytest.mark.parametrize("level", [1, 5, 9])
def test_every_threat_is_met_at_every_level_and_worse_ones_further_out(level):
    rated = Counter(rating for _, rating in rows(level))
    assert all(0.05 <= rated[rating] / rated.total() <= 0.5 for rating in THREATS), rated
    near = mean(THREATS.index(rating) for above, rating in rows(level) if above < 2)
    far = mean(THREATS.index(rating) for above, rating in rows(level) if above > 2)
    assert far > near + 0.4


def test_rewards_rise_with_level():
    def middle(level):
        sites = (s for world in worlds(level) for p in world.hexes for s in p.sites if s.hidden)
        return median(amount for site in sites for amount in sums(site))

    assert middle(5) >= 3 * middle(1)
    assert middle(9) >= 2 * middle(5)


def test_a_sum_that_grows_is_round():
    assert [scaled(coins, 140) for coins in (3, 35, 125, 900)] == [4, 50, 180, 1250]
    assert scaled(37, 100) == 37


def test_prices_and_a_users_own_sums_stay_as_written(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text("situations: {replace: ['A purse of <coins 37> and a toll of <price 3>.']}")
    world = hexgen.sandbox(1, size="8x6", level=9, dungeons=0, tables=[pack])
    found = [sums(e) for e in entries(world) if e.entry.startswith("situations/")]
    assert found and all(amounts == [37, 3] for amounts in found)


@pytest.mark.parametrize("level", [1, 5, 9])
def test_each_world_has_a_small_cast(level):
    assert all(35 <= len(world.monsters) <= 75 for world in worlds(level))


def test_seeds_that_share_no_premise_or_named_region_share_few_monsters(tmp_path):
    pack = tmp_path / "plain.yaml"
    pack.write_text("regions: {replace: [Open country.]}")
    made = (hexgen.sandbox(seed, premise="none", tables=[pack]) for seed in range(3))
    casts = [{monster.id for monster in world.monsters} for world in made]
    assert mean(len(one & other) / len(other) for one, other in permutations(casts, 2)) <= 0.5


def test_a_users_own_monster_is_met_however_small_the_cast(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text(
        "monsters: [{name: mudlark, hd: 1, dv: 1, number: 1d6}]\n"
        "figures: [{id: kinds-of-monster, value: 20}]"
    )
    world = hexgen.sandbox(1, tone="grim", tables=[pack])
    assert "monster:mudlark" in [monster.id for monster in world.monsters]
    assert hexgen.check(world) == []
