import pytest
from msgspec.structs import replace

from hexgen.guide.entries.hexes import hex_section
from hexgen.guide.markdown import Markdown
from hexgen.guide.plain import Plain
from hexgen.guide.voice import Sources
from hexgen.world.keyed import Encounter
from hexgen.world.text import Bold, Check, Coins, Ref, Way
from tests.guide.little_world import CAMP, GHOUL, MAUD, TOMB, TOWN, little_dungeon, little_world

WORLD = little_world()
PLAIN = Plain(WORLD, "nsx")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            [Ref(TOMB), " is near. ", Ref(GHOUL, "many"), " dig."],
            "The Drowned Ossuary (0504) is near. Ghouls dig.",
        ),
        (["Ask ", Ref(MAUD, "first"), " for ", Ref(GHOUL, "a")], "Ask Maud for a ghoul"),
        ([Bold(), "coffins", Bold(), " open on ", Check("str")], "Coffins open on a Might roll"),
        (
            ['She says, "', Ref(TOMB, "name"), '?" ', Check("dex")],
            'She says, "The Drowned Ossuary?" An Agility roll',
        ),
        (["see ", Ref("hex:0305"), " and ", Ref(f"{TOMB}/room:2")], "See 0305 and room 2"),
        (["Pay ", Coins(1200)], "Pay 1,200c"),
    ],
)
def test_spans_are_worded_and_sentences_get_capitals(text, words):
    assert PLAIN.text(text) == words


def test_a_place_drops_its_number_in_its_own_hex():
    assert PLAIN.text([Ref(TOWN)], at="0202") == "Eelmarket"
    assert PLAIN.text([Ref(TOWN)], at="0203") == "Eelmarket (0202)"


@pytest.mark.parametrize(
    ("origin", "to", "words"),
    [
        ("0202", "0202", "close by"),
        ("0202", "0201", "half a day's walk to the north"),
        ("0203", "0402", "a day's walk to the north-east"),
        ("0202", "0602", "a day and a half's walk by road to the east"),
        ("0205", "0601", "three days' walk to the north-east"),
        ("0201", "0604", "two days' walk by road to the south-east"),
        ("0302", "0102", "half a day's journey by boat to the west"),
    ],
)
def test_a_way_is_two_shifts_a_day_and_nobody_walks_on_water(origin, to, words):
    assert PLAIN.text([Way(origin, to)], opening=False) == words


def test_a_hex_opens_with_its_land_river_road_and_nearest_settlement():
    assert PLAIN.hex_heading("0403") == [
        "0403 The Split Oak",
        "Woods, the Hushwood. Danger 1. Road north-west to 0303. One shift to Eelmarket (0202).",
    ]
    assert "The Slow flows north-west to 0102" in PLAIN.hex_heading("0202")[1]


def test_an_island_is_reached_by_boat():
    cut = [replace(h, terrain="sea") if h.id.startswith("04") else h for h in WORLD.hexes]
    assert (
        "Four hexes by boat to Eelmarket"
        in Plain(replace(WORLD, hexes=cut, roads=[]), "nsx").hex_heading("0602")[1]
    )


def hex_entry(hex_id):
    section = hex_section(Sources(WORLD, "nsx"), PLAIN.index.hexes[hex_id])
    return "\n".join(Markdown(lambda _: False).section(section))


def test_hidden_points_are_numbered():
    assert "1. **Charcoal camp.**" in hex_entry("0403")
    assert "2. **The Gnawed Barrow.**" in hex_entry("0403")


def test_a_special_ability_is_given_once_in_an_entry():
    entry = hex_entry("0403")
    assert "HD 2, DV 3, AV 12, ST 7; HP 7, 5." in entry
    assert (entry.count("HD 2"), entry.count("paralysed")) == (2, 1)


def test_a_site_stands_alone_with_its_secret():
    camp = next(site for place in WORLD.hexes for site in place.sites if site.id == CAMP)
    assert PLAIN.particulars(camp)[-1] == "- Secret: A tally in the cold mound."


def test_a_room_gives_its_size_its_exits_and_where_the_key_lies():
    tomb = WORLD.dungeons[0]
    exits = PLAIN.room(tomb, tomb.rooms[1])[1][-1]
    assert exits.startswith("30 x 20 ft. East: locked door to 3 (")
    for part in ("bronze key in 1", "wet chewing", "West: door to 1."):
        assert part in exits


def test_an_encounter_gives_figures_for_monsters_and_rivals():
    *_, ghouls, rivals = WORLD.regions[0].encounters
    assert "HP 3, 4" in " ".join(PLAIN.encounter(ghouls, [3, 4]))
    assert "From: The Gnawed Barrow (0403)." in " ".join(PLAIN.encounter(ghouls))
    assert "Tam Orrel. Level 1 fighter" in " ".join(PLAIN.encounter(rivals))


def test_other_rules_reword_the_same_world():
    row = Encounter(roll=1, who=GHOUL, doing=["gnawing"], clues=([], []))
    line = " ".join(Plain(little_dungeon(), "bx").encounter(row, [5]))
    assert "AC 13" in line
    assert "DV" not in line
