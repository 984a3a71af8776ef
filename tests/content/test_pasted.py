"""Tables as they are pasted give their results alone, or a message that names the cause."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hexgen
from hexgen.content.tables import load_tables
from hexgen.guide.plain import Plain
from hexgen.world.text import literal_words
from tests.spreadsheets import write_xlsx

SAMPLES = Path(__file__).parent / "pasted"
THREE = ["Fog", "Hail, then sun", "Snow"]
WRAPPED = ["A slate post, taller than a rider, with a ring of Elvish copper.", "A pond.", "A gate."]


def own(*paths):
    tables = load_tables(paths)
    assert tables.mistakes == []
    found = {}
    for table, entry_id in tables.own:
        found.setdefault(table, []).append(tables.entries[table][entry_id])
    return found


@pytest.fixture
def saved(tmp_path):
    def save(source, name="weather.txt"):
        (tmp_path / name).write_text(source, encoding="utf-8")
        return tmp_path / name

    return save


def texts(path, table="weather"):
    return [entry.text for entry in own(path)[table]]


@pytest.mark.parametrize(
    ("sample", "results"),
    [
        ("list-excel.txt", {"Rain": 3, "Hot, and dry": 1, "Snow": 2}),
        (
            "list-number-a.txt",
            ["Mizzle until noon", "Sleet at dusk", "A brassy haze", "Thunder, no rain"],
        ),
        (
            "list-number-c.txt",
            [
                "A leaning milepost",
                "A dry duck pond",
                "A kiln full of nettles",
                "A gate with no fence",
            ],
        ),
        ("list-refused-a.md", ["Soft rain", "Late frost", "Hail at noon"]),
        (
            "list-split-a.txt",
            [
                "A slate post, taller than a rider, with a ring of green copper at the top.",
                "A pond that steams in winter and smells of boiled turnips.",
            ],
        ),
        (
            "list-syntax-a.txt",
            {
                "A leaning milepost.": 0.5,
                "A toppled milepost.": 0.5,
                "A pond with <number 1d4> ducks.": 3,
            },
        ),
    ],
)
def test_the_samples(saved, sample, results):
    path = saved((SAMPLES / sample).read_text(encoding="utf-8"), f"weather{Path(sample).suffix}")
    weighted = results if isinstance(results, dict) else dict.fromkeys(results, 1)
    assert {entry.text: entry.weight for entry in own(path)["weather"]} == weighted


@pytest.mark.parametrize(
    "source",
    [
        "1\nFog\n2\nHail, then sun\n3\nSnow",
        "d3\nSky\n\n1\n\nFog\n\n2\n\nHail, then sun\n\n3\n\nSnow",
        "1\n2\n3\nFog\nHail, then sun\nSnow",
        "1.Fog\n2.Hail, then sun\n3.Snow",
        "(1) Fog\n(2) Hail, then sun\n(3) Snow",
        "**1.** Fog\n**2.** Hail, then sun\n**3.** Snow",
        "1 - Fog\n2 - Hail, then sun\n3 - Snow",
        "1. Fog\n1. Hail, then sun\n1. Snow",
        "15 Fog\n16 Hail, then sun\n21 Snow",
        "1. Fog\nHail, then sun\n3. Snow",
        "<ul><li>Fog<li>Hail, then sun<li>Snow</ul>",
        "d2 Sky\n1 Fog\n2 Hail, then sun\nd1 Wind\n1 Snow",
        "d2  Spring  Winter\n1  Fog  Hail, then sun\n2  Snow",
        "1.1 Fog\n1.2 Hail, then sun\n2.1 Snow",
        "I. Fog\nII. Hail, then sun\nIII. [b]Snow[/b]",
        "1,Fog\n1,Hail, then sun\n1,Snow",
        'Fog\n"Hail, then sun"\nSnow',
        "Fog\nHail, then sun\nSnow\n\n#weather",
        "1. Fog\n2. Hail, then sun\n3. Snow\nRoll twice in winter.",
        "| d2 | 1-3 | 4-6 |\n|-|-|-|\n| 1 | Fog | Hail, then sun |\n| 2 | Snow | |",
        "Skies\n  for my game\n1. Fog\n2. Hail, then sun\n3. Snow",
        "a) Fog\nb) Hail, then sun\nc) Snow",
        "1. Fog 2. Hail, then sun 3. Snow",
        "•Fog\n•Hail, then sun\n•Snow",
        "- 1: Fog\n- 2: Hail, then sun\n- 3: Snow",
        "1.\tFog\n2.\tHail, then sun\n3.\tSnow",
        "\t•\tFog\n\t•\tHail, then sun\n\t•\tSnow",
        "1. Fog         3. Snow\n2. Hail, then sun    4. -",
        "Skies\nI made this for my game, and you may like it.\n\n1. Fog\n2. Hail, then sun\n"
        "3. Snow\n\nPosted by me at noon",
        "Summer\n1. Fog\n2. Hail, then sun\nWinter\n1. Snow",
        "Summer\n1 Fog\n2 Hail, then sun\n\nWinter (d2)\n1. Snow",
        "Summer:\nFog\nHail, then sun\n\nWinter:\nSnow",
        "Summer\n- Fog\n- Hail, then sun\n\nWinter\n- Snow",
        "Weather\n=======\nFog\nHail, then sun\nSnow",
        "---\ntags: [a]\n---\n# Sky\nRoll daily.\n\n`dice: [[Sky#^a]]`\n\n| dice: 1d2 | Sky |\n"
        "|--|--|\n| 1 | [[Mist\\|Fog]] |\n| 2 | Hail,<br>then *sun* |\n^a\n\n## More\n"
        "| d1 | Sky |\n|:-:|--|\n| 1 | Snow ^b12 |",
        "> [!note] Sky\n> - Fog\n> - Hail, then sun ^abc123\n> - Snow",
        "d3 | Sky\n--- | ---\n1 | Fog\n2 | Hail, then sun\n3 | Snow",
        "| Sky |\n|---|\n| Fog |\n| Hail, then sun |\n| Snow |",
        "| d4 | Sky | d4 | Sky |\n|-|-|-|-|\n| 1 | Fog | 3 | Snow |\n| 2 | Hail, then sun | 4 | |",
        "| d2 | Spring | Winter |\n|---|---|---|\n| 1 | Fog | Hail, then sun |\n| 2 | Snow | — |",
        "+---+-----+\n| 1 | Fog |\n+---+-----+\n| 2 | Hail, then sun |\n+---+-----+\n"
        "| 3 | Snow |\n+---+-----+",
        "d2\tSpring\tWinter\n1\tFog\tHail, then sun\n2\tSnow\t",
        'Skies\t\nd2\tSky\n1\tFog\n2\t"Hail,\nthen sun"\n\t\nMore\t\nd1\tSky\n1\tSnow',
        "Roll;Sky\n1;Fog\n2;Hail, then sun\n3;Snow",
        "1,Fog\n2,Hail, then sun\n3,Snow",
        "<table><tr><th>d3</th><th>Sky</th></tr><tr><td>1</td><td>Fog</td></tr>\n<tr>\n"
        "<td>2</td>\n<td>Hail, then sun</td></tr><tr><td>3</td><td><b>Snow</b></td></tr></table>",
        "<ol>\n<li>Fog</li><li>Hail, then sun</li>\n<li>Snow</li></ol>",
        "Fog<br>\nHail, then sun<br>\nSnow",
        "// mine\nsky\n\tFog\n\tHail, then sun\n\tSnow",
        ";sky\n1,Fog\n1,Hail, then sun\n\n# more\n;winter\n1,Snow",
    ],
)
@pytest.mark.parametrize("name", ["weather.txt", "d6 Weather.md"])
def test_the_results_alone_are_read(saved, source, name):
    assert texts(saved(source, name)) == THREE


@pytest.mark.parametrize(
    "source",
    [
        'Fog\n"Hail, then sun"\nSnow',
        "Weather\nFog\nHail, then sun\nSnow",
        'My skies,\n,\nRoll,Result\n1,Fog\n2,"Hail, then sun"\n3,Snow\n,\n',
        "sep=;\nd3;Sky\n1;Fog\n2;Hail, then sun\n3;Snow",
        'Roll,Sky,Source\n1,Fog,p. 3\n2,"Hail, then sun",me\n3,Snow,',
        'Spring,Winter\nFog,"Hail, then sun"\nSnow,',
        'Result,Weight\nFog,1\n"Hail, then sun",1\nSnow,1',
        ',Result,Roll\n,Fog,1\n,"Hail, then sun",2\n,Snow,3',
        'Min,Max,Result\n1,1,Fog\n2,2,"Hail, then sun"\n3,3,Snow',
    ],
)
def test_a_csv_gives_its_results(saved, source):
    assert texts(saved(source, "weather.csv")) == THREE


@pytest.mark.parametrize(
    "source",
    [
        "1. A slate post, taller than a rider, with a ring of\nElvish copper.\n2. A pond.\n"
        "3. A gate.",
        "1 A slate post, taller than a\n  rider, with a ring of Elvish copper.\n2 A pond.\n"
        "3 A gate.",
        "- A slate post, taller than a rider, with\na ring of Elvish copper.\n- A pond.\n- A gate.",
        "A slate post, taller than a rider, with\na ring of Elvish copper.\nA pond.\nA gate.",
        "A slate post, taller than a rider, with a ring of\nElvish copper.\n\nA pond.\n\nA gate.",
        "| 1 | A slate post, taller than a rider, |\n| | with a ring of Elvish copper. |\n"
        "| 2 | A pond. |\n| 3 | A gate. |",
    ],
)
def test_a_wrapped_entry_is_one(saved, source):
    assert texts(saved(source)) == WRAPPED


@pytest.mark.parametrize(
    "lines",
    [
        ["3 days of sleet", "2 suns", "1d6 hailstones", "Fog"],
        ["Rain that falls upwards for most of the day", "fog", "Sleet", "snow"],
        ["Fog", "Good weather for ducks", "A sign [illegible] in the clouds", "Rain; then sun"],
        ['"Red sky," they say.', "Fog, thick.", "Wind, cold."],
    ],
)
def test_bare_lines_are_kept_as_they_are(saved, lines):
    assert texts(saved("\n".join(lines))) == lines


@pytest.mark.parametrize(
    ("rolls", "weights"),
    [
        (["d100", "01–50", "51-95", "96-00"], [50, 45, 5]),
        (["d12", "3-Jan", "Apr-09", "10/12/2026"], [3, 6, 3]),
        (["d100", "2026-01-10", "1940-11-01", "41 to 50"], [10, 30, 10]),
        (["d10", "1,2", "3-9", "0"], [2, 7, 1]),
        (["2d6", "2 or less", "3-11", "12+"], [1, 34, 1]),
    ],
)
def test_ranges_are_weights(saved, rolls, weights):
    source = "\n".join(map("\t".join, zip(rolls, ["Sky", *THREE], strict=True)))
    assert [(e.text, e.weight) for e in own(saved(source))["weather"]] == list(
        zip(THREE, weights, strict=True)
    )


def test_a_list_inside_a_result_stays_in_it(saved):
    source = "1. Rain of\n   1. frogs\n   2. fish\n2. Roll again: 1. fog 2. sleet 3. hail\n3. Snow"
    assert texts(saved(source)) == [
        "Rain of: 1. frogs; 2. fish",
        "Roll again: 1. fog 2. sleet 3. hail",
        "Snow",
    ]


@pytest.mark.parametrize(
    "source",
    [
        "1. Moth Whistle: Calls moths.",
        "1. Moth Whistle - Calls moths.",
        "- **Moth Whistle.** Calls moths.",
        "1. Moth Whistle\nCalls moths.\n2. Dry Boot\nStays dry.",
        "1\nMoth Whistle\nCalls moths.\n2\nDry Boot\nStays dry.",
        "| d2 | Item | Effect |\n|--|--|--|\n| 1 | **Moth Whistle** | Calls moths. |",
        "Name\tDescription\nMoth Whistle\tCalls moths.",
        "Moth Whistle\nCalls moths.\n\nDry Boot\nStays dry.",
        "# Mine\n## Moth Whistle\nCalls moths.\n## Dry Boot\nStays dry.",
    ],
)
@pytest.mark.parametrize("table", ["magic-items", "inns", "traps", "landmarks"])
def test_a_name_is_told_from_its_text(saved, source, table):
    entry = own(saved(source, f"{table}.md"))[table][0]
    assert (entry.name, entry.text) == ("Moth Whistle", "Calls moths.")


def test_a_first_entry_that_holds_the_tables_name_is_kept(saved):
    assert [inn.name for inn in own(saved("The Swan Inn\nThe Boot", "inns.txt"))["inns"]] == [
        "The Swan Inn",
        "The Boot",
    ]


def test_a_number_that_starts_a_wrapped_line_is_kept(saved):
    assert texts(saved("1. Fog.\n2. Rain for\n3 days.\n3. Snow.")) == [
        "Fog.",
        "Rain for 3 days.",
        "Snow.",
    ]


@pytest.mark.parametrize(
    ("name", "source", "field", "value"),
    [
        ("inns.csv", "d6,Adjective,Noun\n1,Green,Man", "name", "Green Man"),
        ("town-names.csv", "d6,Prefix,Suffix\n1,Ash,-by", "text", "Ashby"),
        ("inns.csv", "Name,Owner,Dish\nThe Swan,Meg,Eels", "text", "Owner: Meg. Dish: Eels."),
        ("loot.csv", 'Item,Value\nGold cup,"1,500 gp"', "worth", "1500"),
        ("traps.csv", "Trap,Clue,Effect,Disarm\nPit,A crack,It opens,Jam it", "avoid", "Jam it"),
    ],
)
def test_columns_are_read_by_their_headings(saved, name, source, field, value):
    ((entry,),) = own(saved(source, name)).values()
    assert getattr(entry, field) == value


def test_a_table_that_needs_more_than_a_line_says_so(saved):
    (mistake,) = hexgen.check_tables([saved("1. 2d6 wolves\n2. A bear", "encounters.txt")])
    assert "line 1: a list cannot give 'encounters'" in mistake


def test_an_item_with_no_name_goes_by_its_first_words(saved):
    path = saved((SAMPLES / "list-refused-c.txt").read_text(), "Magic Items.txt")
    assert [item.name for item in own(path)["magic-items"]] == ["a tin whistle", "a boot"]


@pytest.mark.parametrize(
    "source",
    [
        "1. The miller is a wolf. (F)",
        "1. The miller is a wolf. [false]",
        "1. F - The miller is a wolf.",
        "| d6 | Rumor | True? |\n|-|-|-|\n| 1 | The miller is a wolf. | No |",
        "| d6 | T/F | Rumor |\n|-|-|-|\n| 1 | F | The miller is a wolf. |",
    ],
)
def test_a_rumours_truth_is_not_told_with_it(saved, source):
    (entry,) = own(saved(source, "rumors.md"))["rumours"]
    assert (entry.text, entry.fact) == ("The miller is a wolf.", "False.")


def test_pasted_tables_show_in_a_world(saved, tmp_path):
    saved("1. The miller is a wolf. (F)", "rumours.txt")
    saved("1-900. A scythe swings from the lintel.", "traps.txt")
    saved("1-900. The Green Man", "taverns.txt")
    world = hexgen.sandbox(2, size="8x6", dungeons=3, tables=[tmp_path])
    assert hexgen.check(world) == []
    home = next(town for town in world.settlements if town.id == world.home)
    assert ["The miller is a wolf."] in [rumour.says for rumour in home.rumours]
    assert "The Green Man" in [town.inn.name for town in world.settlements]
    rooms = [(dungeon, room) for dungeon in world.dungeons for room in dungeon.rooms]
    keyed = [line for pair in rooms for line in Plain(world, "nsx").room(*pair)[1]]
    assert "- Trap: A scythe swings from the lintel." in keyed
    assert not any("scythe swings" in literal_words(room.seen) for _, room in rooms)


@pytest.mark.parametrize(
    "source",
    [
        "d2,Male,Female,Surname\n1,Tom,Ann,Cole\n2,Wat,Joan,Dyer",
        "d2 Male Female Surname\n1 Tom Ann Cole\n2 Wat Joan Dyer",
        "Men:\nTom\nWat\nWomen:\nAnn\nJoan\nSurnames:\nCole\nDyer",
    ],
)
def test_columns_of_names_go_to_their_tables(saved, source):
    found = own(saved(source, "names.txt"))
    assert {table: [entry.text for entry in some] for table, some in found.items()} == {
        "first-names-he": ["Tom", "Wat"],
        "first-names-she": ["Ann", "Joan"],
        "surnames": ["Cole", "Dyer"],
    }
    assert texts(saved("Cole, Dyer, Fitch", "surnames.txt"), "surnames") == [
        "Cole",
        "Dyer",
        "Fitch",
    ]


def test_tabs_and_headings_name_tables(saved, tmp_path):
    book = write_xlsx(
        tmp_path / "mine.xlsx",
        Weather=[["d2", "Sky"], [1, "Fog"], [2, "Snow"]],
        Taverns=[["The Swan"]],
        Notes=[["To do"]],
    )
    note = saved(
        "# Mine\nFor Fridays.\n## d2 Weather\n1. Fog\n2. Snow\n## Inns\n- The Swan", "mine.md"
    )
    for found in (own(book), own(note)):
        assert [entry.text for entry in found.pop("weather")] == ["Fog", "Snow"]
        assert [entry.name for entry in found.pop("inns")] == ["The Swan"]
        assert found == {}


def test_a_foundry_roll_table(saved):
    results = [
        {"text": "<p>Fog for [[/r 1d4]] hours</p>", "range": [1, 3], "weight": 1},
        {"name": "", "description": "@UUID[Item.x]{Snow}", "range": [4, 4]},
    ]
    path = saved(json.dumps({"name": "Weather", "results": results}), "fvtt-RollTable-x.json")
    assert [(e.text, e.weight) for e in own(path)["weather"]] == [
        ("Fog for 1d4 hours", 3),
        ("Snow", 1),
    ]


def test_perchance_lists_draw_on_each_other(saved):
    path = saved("output\n  {A} {icy|warm^3} [fall]\n  {2-4} suns ^2\n\nfall\n  rain\n")
    assert hexgen.preview_tables([path]).tables[0].first[:2] == [
        "An icy rain [weight 0.25]",
        "A warm rain [weight 0.75]",
    ]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (";sky\n1,Fog over [here a town]", "line 2: Hex Describe's [here a town]"),
        ("output\n  [sky.titleCase]\nsky\n  fog", "line 2: Perchance's [sky.titleCase]"),
        ("1. `dice: [[Sky#^a]]` at dusk\n2. Fog", "line 1: `dice: [[Sky#^a]]` is Obsidian's"),
        ('{"name": "Wolf"}', "not a Foundry RollTable"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(saved, source, cause):
    (mistake,) = hexgen.check_tables([saved(source)])
    assert "weather.txt" in mistake
    assert cause in mistake


def test_notes_beside_a_pack_change_nothing(saved, tmp_path):
    saved("Fog")
    before = load_tables([tmp_path]).packs
    saved("# Weather\n- see <weather>", "README.md")
    saved("## Weather\n- more [fog|mist]\n## Inns\n- to do", "notes.md")
    saved("Wolf: AC 7, HD 2", "monsters.md")
    saved("1,Older fog", "weather.csv")
    saved("{", "settings.json")
    assert load_tables([tmp_path]).packs == before
    assert hexgen.check_tables([tmp_path]) == []


def test_check_shows_what_it_understood(saved, command):
    path = saved("Skies\n1. Fog\n2-3. Rain worth <coins 5>\n4. Snow\n5. Sleet")
    code, out, _ = command("tables", "check", str(path))
    assert code == 0
    assert out.splitlines()[:2] == ["weather: 4 entries", "  Fog"]
    assert "<coins" not in out and "[weight 2]" in out and "Sleet" not in out
    assert "'Skies' (line 1)" in out


PIECES = [
    "1",
    "2",
    "3-4",
    ". ",
    "\n",
    "\n\n",
    "|",
    "\t",
    ",",
    "- ",
    "Fog",
    "rain",
    "d6",
    "---",
    "# ",
    '"',
    "**",
    "[",
    "]",
    ";a\n1,",
    "   ",
    ":",
    "Name",
    "{a|}",
]


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.sampled_from(["weather.txt", "inns.csv", "magic-items.md", "rumours.tsv", "names.txt"]),
)
def test_any_text_gives_entries_or_a_named_mistake(tmp_path_factory, source, name):
    path = tmp_path_factory.getbasetemp() / name
    path.write_text(source, encoding="utf-8")
    assert all(name in mistake for mistake in load_tables([path]).mistakes)
