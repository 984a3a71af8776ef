"""What every settlement's key holds, and what editing does to it."""

import re
import shutil

import pytest

import hexgen
from hexgen.content.tables import built_in
from hexgen.generate.check import check
from hexgen.guide.book import write_book
from hexgen.guide.markdown import markdown
from hexgen.rules.equipment import WARES
from hexgen.world.index import Index, kind_of
from hexgen.world.keyed import Person
from hexgen.world.people import quotations_by_person
from hexgen.world.text import capitalised
from tests.campaign.folders import FORMAT_1

CLIMATES = ("temperate", "cold", "arid", "tropical")
SIZES = {"hamlet": (4, 5), "village": (9, 9), "town": (18, 18), "city": (26, 26)}
NEEDED = {"inn", "temple", "smith", "shop", "food", "stable", "buyer", "sage", "watch"}


def home_of(world):
    return Index(world).named[world.home]


def entry(guide, heading):
    return re.split(r"\n#{2,4} ", guide.partition(f"# {heading}\n")[2])[0]


@pytest.mark.parametrize("kind", SIZES)
@pytest.mark.parametrize(
    ("climate", "tone"), list(zip(CLIMATES, ("mixed", "grim", "wondrous", "wry"), strict=True))
)
def test_a_lone_town_is_whole_and_keeps_to_its_tone(kind, climate, tone):
    world = hexgen.town(f"{kind} {tone}", kind=kind, climate=climate, tone=tone)
    (town,), (least, most) = world.settlements, SIZES[kind]
    assert check(world) == []
    assert least <= len(town.buildings) <= most
    assert [b.number for b in town.buildings] == list(range(1, len(town.buildings) + 1))
    assert len({b.name for b in town.buildings}) == len(town.buildings)
    assert all(b.seen and b.keeper in Index(world).named for b in town.buildings)
    assert len(town.by_day) == len(town.by_night) == len(town.carousing) == 6
    assert [line.label for line in town.law] == ["Watch", "Brawlers", "Thieves", "Killers"]
    assert town.gods
    sources = (part.entry.split("/") for part in (*town.buildings, *town.by_day, *town.carousing))
    tones = {built_in().entries[table][name].tone for table, name in sources}
    assert tone == "mixed" or tones <= {"plain", tone}


@pytest.mark.parametrize("seed", range(8))
def test_home_has_all_that_a_party_needs(seed):
    world = hexgen.sandbox(seed, size="6x5", dungeons=0, climate=CLIMATES[seed % 4])
    home, index = home_of(world), Index(world)
    kinds = {building.kind: building for building in home.buildings}
    assert kinds.keys() >= NEEDED
    assert {ware.name for ware in kinds["shop"].wares} == {ware.name for ware in WARES}
    assert sum(kind_of(person.id) == "hireling" for person in home.people) >= 2
    shore = any(map(index.is_water, world.grid.within(home.hex, 1)))
    assert "boatyard" in kinds or not shore


def test_every_line_has_an_address_and_every_seated_faction_a_house(full_sandbox):
    for town in full_sandbox.settlements:
        assert {line.at for line in town.lines} <= {b.id for b in town.buildings}
        seated = {faction.id for faction in full_sandbox.factions if faction.seat == town.id}
        assert {b.of for b in town.buildings if b.of} == seated


def test_the_premise_and_the_country_show_in_the_streets_and_wares():
    world = hexgen.sandbox(3, size="10x8", premise="the rush", dungeons=0)
    home = home_of(world)
    assert any(row.entry.startswith("arrivals/") for row in home.by_day)
    for lines in (home.by_day, home.by_night, [n for n in home.lines if n.kind == "product"]):
        assert any("/the-rush-" in line.entry for line in lines)


def test_people_lists_everyone_with_their_secrets_and_the_town_warns_of_them(full_sandbox):
    index, guide = Index(full_sandbox), markdown(write_book(full_sandbox, "nsx"))
    chapter = guide.partition("\n## People\n")[2].partition("\n## ")[0]
    people = [thing for thing in index.named.values() if isinstance(thing, Person)]
    assert chapter.count("\n### ") == len(people)
    guilty = [
        (index.named[person], passage.place[4:8])
        for person, passages in quotations_by_person(index).items()
        for passage in passages
        if kind_of(person) == "resident" and passage.secret and kind_of(passage.place) == "poi"
    ]
    assert guilty
    for person, hex_id in guilty:
        assert f"(#hex-{hex_id})" in entry(chapter, person.name)
        assert re.search(rf":\*\* .*{person.name}.*Secret elsewhere:.*hex-{hex_id}", guide)


def test_a_building_is_rerolled_renamed_and_noted_by_its_number(saved_folder):
    old = home_of(hexgen.load(saved_folder))
    hexgen.reroll(saved_folder, f"{old.hex}/3")
    hexgen.rename(saved_folder, f"{old.name} 4", "Ned's")
    hexgen.note(saved_folder, "Ned's", "Owes us a lantern.")
    new = home_of(hexgen.load(saved_folder))
    assert new.buildings[2].entry != old.buildings[2].entry
    assert (new.buildings[2].kind, new.buildings[2].wares) == ("smith", old.buildings[2].wares)
    assert new.buildings[4:] == old.buildings[4:]
    hexgen.reroll(saved_folder, old.name)
    assert "Owes us a lantern." in entry((saved_folder / "guide.md").read_text("utf-8"), "4. Ned's")
    with pytest.raises(hexgen.HexgenError, match="no building 99"):
        hexgen.reroll(saved_folder, f"{old.hex}/99")


def test_a_note_on_a_person_is_at_their_building(saved_folder):
    home = home_of(hexgen.load(saved_folder))
    ruler, seat = home.ruler, next(b for b in home.buildings if b.kind == "seat")
    hexgen.note(saved_folder, ruler.name, "Hates the thief.")
    guide = (saved_folder / "guide.md").read_text("utf-8")
    assert "Hates the thief." in entry(guide, f"{seat.number}. {capitalised(seat.name)}")


def test_a_pack_adds_buildings(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "buildings:\n  - {kind: aviary, name: the Owlery, text: It hoots., weight: 100000}\n"
    )
    (town,) = hexgen.town(1, tables=[tmp_path]).settlements
    assert ("aviary", "the Owlery") in [(b.kind, b.name) for b in town.buildings]


def test_an_old_settlement_gains_buildings_and_a_map_and_keeps_its_people(tmp_path):
    folder = shutil.copytree(FORMAT_1 / "world", tmp_path / "world")
    hexgen.render(folder, formats="map,player-map", scale=30)
    old = home_of(hexgen.load(folder))
    assert not old.buildings and not (folder / "towns").exists()
    hexgen.reroll(folder, old.name)
    new = home_of(hexgen.load(folder))
    assert new.name == old.name and {b.kind for b in new.buildings} >= NEEDED
    assert new.people[: len(old.people)] == old.people
    assert all(line.text in [kept.text for kept in new.lines] for line in old.lines)
    assert len(list(folder.glob("towns/*/town.png"))) == 1
