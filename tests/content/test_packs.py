import pytest
from hypothesis import given
from hypothesis import strategies as st

import hexgen
from hexgen import HexgenError
from hexgen.api.tables import new_pack
from hexgen.content.entries import Entry
from hexgen.content.tables import built_in
from hexgen.content.using import usable
from hexgen.world.index import entries
from hexgen.world.saving import encode_world

CLEAN = """\
landmarks:
  - name: the Gate
    where: [wooded-hills, marsh]
    weight: 2
    text: A gate.
"""
LINES = "Drizzle\nHail, then sun\n"


@pytest.fixture
def pack(tmp_path):
    def write(source, name="pack.yaml"):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        folder.mkdir()
        (folder / name).write_bytes(source.encode())
        return folder

    return write


def fingerprint(folder):
    return usable([folder]).packs[0].fingerprint


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\n\n"),
        "My own tables\n\n" + CLEAN,
        "# A comment\n" + CLEAN.replace("2\n", "2  # often\n"),
        CLEAN.replace("  ", "\t", 1).replace("\n    ", "\n\t\t"),
        CLEAN.replace("landmarks", "Landmarks").replace("where", "Where").replace("marsh", "MARSH"),
        CLEAN.replace("[wooded-hills, marsh]", "Wooded Hills; marsh").replace(": 2", ": +2"),
        CLEAN + "    needs:\n  -\n",
    ],
)
def test_a_pack_as_people_save_it_is_the_same_pack(pack, typed):
    assert fingerprint(pack(typed)) == fingerprint(pack(CLEAN))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\ufeffDrizzle\r\n\r\nHail, then sun\r\n", "Weather.TXT"),
        ("d2 Weather\n1. Drizzle\n2. Hail, then sun", "weather.txt"),
        ("Skies of my world\n- Drizzle\n- Hail, then sun", "weather.txt"),
        ("- Drizzle\n- Hail, then sun", "weather.yaml"),
        (LINES, "weather.yml"),
        ("weather:\n  add:\n    - Drizzle\n    - Hail, then sun", "any.yaml"),
    ],
)
def test_a_plain_list_of_lines_is_a_table(pack, typed, name):
    assert fingerprint(pack(typed, name)) == fingerprint(pack(LINES, "weather.txt"))


@pytest.mark.parametrize("line", ["Room #3 is dark", "Beware: wolves", "0304", "no", "a < b"])
def test_no_words_are_lost(pack, line):
    tables = usable([pack(f"weather:\n  replace:\n    - {line}\n")])
    assert [entry.text for entry in tables.all("weather", Entry)] == [line]


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (CLEAN.replace("marsh", "marhs"), 2, "Did you mean 'marsh'?"),
        (CLEAN.replace("weight", "wieght"), 2, "Did you mean 'weight'?"),
        (CLEAN.replace("landmarks", "landmark").replace("name:", "id:"), 2, "'landmarks'?"),
        (CLEAN.replace("A gate", "<cions 4>"), 2, "Did you mean 'coins'?"),
        (CLEAN.replace("A gate", "<keeper> waits"), 2, "not in the cast"),
        (CLEAN.replace("A gate", "<pick wether>"), 2, "Did you mean 'weather'?"),
        (CLEAN.replace("A gate", "Beware: wolves"), 5, "double quotes"),
        (CLEAN + "    text: Again.\n", 6, "given twice"),
        (CLEAN + "    climates: arid\n    never: marsh\n", 2, "can never appear"),
        ("weather:\n  - <pick a>\na:\n  - <pick weather>\n", None, "in a loop"),
        ("weather:\n  - &a [x]\n  - *a\n", 2, "double quotes"),
        ("weather:\n  - !!python/object/apply:os.getcwd []\n", 2, "double quotes"),
        ("weather: " + "[" * 5000, 1, "nest"),
        ("monsters:\n  remove: [gobiln]\n", 2, "Did you mean 'goblin'?"),
        ("monsters:\n  - {name: imp, hd: 1}\n", 2, "needs an 'ac'"),
        ("monsters:\n  - {name: imp, hd: 1, dv: 1, number: 5000d6}\n", 2, "limit"),
    ],
)
def test_check_names_the_file_line_and_cause(pack, source, line, cause):
    (mistake,) = hexgen.check_tables([pack(source)])
    assert cause in mistake
    assert f"pack.yaml, line {line or ''}" in mistake


def test_a_pack_cannot_read_a_file_outside_itself(pack, tmp_path):
    folder = pack(CLEAN)
    (tmp_path / "secret.txt").write_text("secret")
    try:
        (folder / "weather.txt").symlink_to(tmp_path / "secret.txt")
    except OSError:
        pytest.skip("this system does not allow links")
    with pytest.raises(HexgenError, match="outside the pack"):
        usable([folder])


def test_a_pack_past_the_limit_is_refused(pack):
    with pytest.raises(HexgenError, match="10 MB"):
        usable([pack("x" * 10_000_001, "weather.txt")])


def test_no_elves(pack):
    tables = [pack("monsters:\n  remove: elves\n  weights: {goblin: 50}\n")]
    world = hexgen.sandbox(3, size="16x12", dungeons=0, tables=tables)
    people = [person.adventurer for entry in entries(world) for person in entry.people]
    assert "monster:elf" not in [monster.id for monster in world.monsters]
    assert "elf" not in [person.ancestry for person in people if person]
    assert usable(tables).entries["monsters"]["goblin"].weight == 50
    assert built_in().entries["monsters"]["goblin"].weight != 50


@pytest.mark.parametrize("seed", range(3))
def test_a_pack_too_small_for_the_map_gives_a_whole_world(pack, seed):
    source = """\
monsters: {replace: [{name: snark, hd: 2, ac: 7}]}
landmarks: {replace: [A post.]}
situations: {replace: [A hole.]}
"""
    world = hexgen.sandbox(seed, size="10x8", tables=[pack(source)])
    assert [monster.name for monster in world.monsters] == ["snark"]
    assert hexgen.check(world) == []


def test_editing_words_moves_no_coast_or_river(pack):
    plain = hexgen.sandbox(1, size="8x6", dungeons=0)
    edited = hexgen.sandbox(1, size="8x6", dungeons=0, tables=[pack(CLEAN)])
    assert encode_world(plain) != encode_world(edited)
    assert [h.terrain for h in plain.hexes] == [h.terrain for h in edited.hexes]
    assert [r.hexes for r in plain.rivers] == [r.hexes for r in edited.rivers]


def test_the_starter_pack_is_sound_with_its_comments_in_use(tmp_path):
    path = new_pack(tmp_path / "mine")
    assert hexgen.check_tables([path.parent]) == []
    head, _, tail = path.read_text().partition("# monsters:")
    path.write_text(head + "monsters:" + tail.replace("\n# ", "\n").replace("\n#\n", "\n"))
    assert hexgen.check_tables([path.parent]) == []
    assert "bog-hound" in usable([path.parent]).entries["monsters"]
    with pytest.raises(HexgenError, match="already there"):
        new_pack(tmp_path / "mine")


PIECES = ["monsters:", "weather:", "\n", "  ", "- ", "name: ", "hd: ", "add:", "weights:", "[", "]",
          "{", "}", "x", "3", "<pick x>", "cast:", "remove: ", "\x00", "#", "den: ",
          "é"]  # fmt: skip


@given(source=st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_pack_gives_tables_or_named_mistakes(tmp_path_factory, source):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_text(source, encoding="utf-8")
    assert all("any.yaml" in mistake for mistake in hexgen.check_tables([path]))


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("weather.txt", "Weather (d4)\n1 Fog\n2-4 Hail, then sun\n"),
        ("weather.txt", "| d4 | Sky |\n|---|---|\n| 1 | Fog |\n| 2-4 | Hail, then sun |\n"),
        ("weather.txt", 'Roll,Sky\n1,Fog\n2-4,"Hail, then sun"\n,\n'),
        ("mine.yaml.txt", "weather:\n- Fog\n- text: Hail, then sun\n  weight: 3\n"),
        ("weather.txt", "add:\n- Fog\n- text: Hail, then sun\n  weight: 3\n"),
        ("mine.yaml", "```yaml\nweather:\n- Fog\n- text:\xa0Hail, then sun\n  weight: 3\n```\n"),
        ("mine.yaml", "weather:\n-Fog\n- description:Hail, then sun\n  weight:3\n"),
    ],
)
def test_a_die_table_is_the_same_however_it_was_copied(pack, name, typed):
    clean = pack("1. Fog\n2-4. Hail, then sun\n", "weather.txt")
    assert fingerprint(pack(typed, name)) == fingerprint(clean)


def test_a_number_that_is_no_roll_is_kept(pack):
    tables = usable([pack("3 days of sleet\n2 suns\n", "weather.txt")])
    assert list(tables.own) == [("weather", "3-days-of-sleet"), ("weather", "2-suns")]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("weather:\n  - Fog\n   - Rain\n", "line 3: this line is indented more"),
        ("weather:\n  Fog\n  Rain\n", "line 3: start each entry of a list with a dash"),
        ("weather:\n  - replace: Fog\n", "line 2: take the dash away"),
        ("monsters:\nremove: [elf]\n", "line 2: indent this line"),
        ("monsters:\n- {name: eel, hd: 1, dv: 1, morale: 14}\n", "number from 2 to 12, not '14'"),
        ("monsters:\n- An eel\n", "hexgen convert --out"),
    ],
)
def test_a_slip_that_yaml_accepts_is_named(pack, typed, told):
    assert told in hexgen.check_tables([pack(typed)])[0]


def test_a_table_saved_in_another_format_is_not_passed_over(pack):
    folder = pack(CLEAN)
    (folder / "Weather.docx").write_bytes(b"PK")
    (folder / "cover.png").write_bytes(b"")
    (told,) = hexgen.check_tables([folder])
    assert "Weather.docx is not read" in told
