import pytest

from hexgen.content.campaign_entries import AgeEntry
from hexgen.content.pieces import pieces_in
from hexgen.content.tables import built_in

AGES = built_in().all("ages", AgeEntry)


@pytest.mark.parametrize("tone", ["grim", "wondrous", "wry"])
@pytest.mark.parametrize("era", ["first", "middle", "last"])
def test_each_tone_has_a_choice_of_peoples_in_any_climate(tone, era):
    anywhere = [age for age in AGES if era in age.needs and not age.climates]
    assert sum(age.tone in (tone, "plain") for age in anywhere) >= 4


def test_every_people_has_eight_ruins_and_three_with_something_to_do():
    for age in AGES:
        ruins = pieces_in(built_in(), "landmarks", f"ages/{age.id}")
        assert len(ruins) >= 8, age.name
        assert sum(bool(ruin.do) for ruin in ruins) >= 3, age.name


def test_a_world_has_the_ruins_of_its_own_peoples_and_no_others(full_sandbox):
    keyed = {site.entry for place in full_sandbox.hexes for site in place.sites}
    own = {age.entry for age in full_sandbox.ages}
    for owner in (f"ages/{age.id}" for age in AGES):
        ruins = pieces_in(built_in(), "landmarks", owner)
        found = sum(f"landmarks/{ruin.id}" in keyed for ruin in ruins)
        assert found >= 5 if owner in own else found == 0, owner
