"""Exploring a settlement, and how its key and map follow what happens there."""

import pytest

import hexgen
from hexgen.draw.atlas import Atlas
from hexgen.guide.book import write_book
from hexgen.guide.markdown import markdown
from hexgen.play.moving.changes import Fated
from hexgen.play.present import place_of
from hexgen.world.files import town_file
from tests.play.playing import playing, said


@pytest.fixture(scope="module", params=["sandbox", "lone"])
def world(request):
    lone = request.param == "lone"
    return hexgen.town(5) if lone else hexgen.sandbox("small beer", size="10x8", dungeons=0)


@pytest.fixture
def play(world):
    return playing(world)


def home(play):
    return play.index.named[play.index.world.home]


def guide(play):
    return markdown(write_book(play.index.world, "nsx"))


def test_the_streets_stand_in_for_the_wilderness(play):
    town, words = home(play), play.present.plain.text
    assert words(town.by_day[2].text) in said(play, "search roll 1 3")
    assert words(town.by_day[0].text) in said(play, "search roll 2 7")
    assert play.position.clue is None
    assert words(town.by_night[3].text) in said(play, "search roll 1 4")
    assert "quiet" in said(play, "rest roll 1")


def test_a_building_is_looked_up_but_only_its_front_is_for_players(play):
    shop = home(play).buildings[3]
    assert "For sale" in said(play, "look 4")
    assert said(play, "look 4", audience="everyone") == play.present.plain.text(shop.seen)


def test_someone_who_is_met_is_in_the_guide_from_then_on(play):
    said(play, "meet ratcatcher")
    person = home(play).people[-1]
    assert person.job == "ratcatcher"
    assert person.name in said(play, f"look {home(play).name}")
    assert f"### {person.name}\n\n*Ratcatcher. " in guide(play)


@pytest.mark.parametrize("kind", ["smith", "seat"])
def test_a_dead_keeper_is_marked_and_someone_takes_over(play, kind):
    def building():
        return next(b for b in home(play).buildings if b.kind == kind)

    dead = play.index.named[building().keeper].name
    said(play, f"kill {dead}")
    heir = play.index.named[building().keeper]
    assert heir.present and f"since day 1: {heir.name}" in said(play, f"look {building().number}")
    assert f"### {dead}\n\n***Dead, since day 1**" in guide(play)


@pytest.mark.parametrize(("fate", "words"), [("burnt", "burnt shell"), ("abandoned", "empty")])
def test_a_ruin_keeps_its_streets_but_sells_nothing(world, play, fate, words):
    name = town_file(world, home(play))
    play.change(Fated(at=place_of(home(play)), fate=fate, seen=["Nobody is here."]))
    shop, whole = said(play, "look 4"), said(play, f"look {home(play).name}")
    assert words in shop and "For sale" not in shop
    assert fate.capitalize() in whole and "Worships" not in whole
    assert f"### {home(play).ruler.name}\n\n***Gone" in guide(play)
    before, after = Atlas(world), Atlas(play.index.world)
    assert after.sheet(name).spots == before.sheet(name).spots
    middle = (300, 300, 900, 900)
    assert after.sheet(name).draw().crop(middle) != before.sheet(name).draw().crop(middle)


def test_gossip_follows_the_rumours_and_its_secret_is_for_the_referee(play):
    town, words = home(play), play.present.plain.text
    talked_of = [building for building in town.buildings if building.gossip]
    secrets = [words(x.text) for b in talked_of for x in b.lines if x.kind == "secret"]
    for _ in town.rumours:
        said(play, "ask")
    told = [said(play, "ask", audience="everyone") for _ in talked_of]
    assert told and sorted(told) == sorted(words(building.gossip) for building in talked_of)
    assert not any(secret in one for secret in secrets for one in told)
    with pytest.raises(hexgen.HexgenError, match="heard all"):
        said(play, "ask")
