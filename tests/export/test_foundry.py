import copy
import io
import json
import re
import shutil
import subprocess
from html import unescape
from math import dist, sqrt

import pytest
from msgspec.structs import replace
from PIL import Image

import hexgen
from hexgen.export.foundry import leveldb
from hexgen.export.foundry.markup import link
from hexgen.guide.book import write_book
from hexgen.guide.tree import Paragraph, sections, words_of
from hexgen.guide.voice import Sources
from tests.export.modules import module_of, opened, record

LINK = re.compile(r"@UUID\[([\w.]+)\]\{([^}]+)\}")


@pytest.fixture(scope="module")
def world():
    return hexgen.sandbox("small beer", size="8x6", dungeons=1)


@pytest.fixture(scope="module")
def module(world):
    return module_of(world)


def words(html):
    return unescape(re.sub("<[^>]+>|\u2060", "", LINK.sub(r"\2", html)))


def test_every_place_has_a_scene_of_its_pictures_size(world, module):
    scenes = module.adventure["scenes"]
    towns = [town for town in world.settlements if town.buildings]
    assert len(scenes) == 1 + len(towns) + len(world.dungeons[0].floors)
    for scene in scenes:
        assert Image.open(io.BytesIO(module.picture(scene))).size == (
            scene["width"],
            scene["height"],
        )
    assert [len(s["notes"]) for s in scenes[1:] if s["name"] == towns[0].name] == [
        len(towns[0].buildings)
    ]


def test_every_paragraph_of_the_guide_is_on_its_page(world, module):
    pages = {}
    for page in module.pages.values():
        pages[page["name"]] = pages.get(page["name"], "") + words(page["text"]["content"])
    for section in sections(write_book(world, "nsx").chapters):
        for block in section.blocks:
            if isinstance(block, Paragraph):
                assert words_of(block.phrase) in pages[section.title]


def test_every_link_and_folder_is_there(module):
    adventure = module.adventure
    known = {"JournalEntry.{}.JournalEntryPage.{}".format(*ids) for ids in module.pages}
    others = {f"Scene.{scene['_id']}" for scene in adventure["scenes"][1:]}
    others |= {f"RollTable.{table['_id']}" for table in adventure["tables"]}
    linked = {uuid for uuid, _ in LINK.findall(json.dumps(adventure))}
    assert others <= linked <= known | others | {f"Scene.{adventure['scenes'][0]['_id']}"}
    folders = {folder["_id"]: folder["type"] for folder in adventure["folders"]}
    for key, kind in (("scenes", "Scene"), ("journal", "JournalEntry"), ("tables", "RollTable")):
        assert {folders[one["folder"]] for one in adventure[key]} == {kind}
        assert len({one["_id"] for one in adventure[key]}) == len(adventure[key])


def test_a_hexs_pin_lies_in_that_hex_of_foundrys_grid(module):
    scene = module.adventure["scenes"][0]
    size, pages = scene["grid"]["size"], module.pages
    assert len(scene["notes"]) > 20
    for pin in scene["notes"]:
        name = pages[pin["entryId"], pin["pageId"]]["name"]
        j, i = int(name[:2]) - 1, int(name[2:4])
        centre = (0.75 * j + 0.5) * size * 2 / sqrt(3), (i + 0.5 * (j % 2)) * size
        assert dist((pin["x"], pin["y"]), centre) < size / 3


def test_each_roll_of_a_table_has_one_result(module):
    tables = module.adventure["tables"]
    assert {"Encounters", "Rumours", "Weather"} <= {table["name"].split(":")[0] for table in tables}
    for table in tables:
        dice, sides = map(int, table["formula"].split("d"))
        rolls = [[roll, roll] for roll in range(dice, dice * sides + 1)]
        assert [result["range"] for result in table["results"]] == rolls


def test_a_seasons_weather_takes_the_lowest_rolls(world, module):
    region = next(region for region in world.regions if region.weather)
    season, voice = world.seasons[-1], Sources(world, "nsx").voice(region.id)
    name = f"Weather: {region.name}, {season.name}".casefold()
    (table,) = (table for table in module.adventure["tables"] if table["name"].casefold() == name)
    first, *_, last = (words(result["description"]) for result in table["results"])
    assert first == words_of(voice.say(season.weather[0]))
    assert last == words_of(voice.say(region.weather[-1]))


def test_players_are_given_no_document_and_no_pin(module):
    adventure, pages = module.adventure, module.pages
    for document in (*adventure["scenes"], *adventure["journal"], *adventure["tables"]):
        assert document["ownership"] == {"default": 0}
    assert not any("ownership" in page for page in pages.values())
    assert module.manifest["packs"][0]["ownership"]["PLAYER"] == "NONE"
    for scene in adventure["scenes"]:
        assert (scene["active"], scene["navigation"]) == (False, False)
        assert all((pin["entryId"], pin["pageId"]) in pages for pin in scene["notes"])
        if "walls" in scene:
            assert (scene["tokenVision"], scene["navName"]) == (True, "Underground")


def test_no_file_holds_the_seed_or_the_world(world, module):
    for name, data in module.files.items():
        assert world.recipe.seed.encode() not in data
        assert not name.endswith(".png") or not re.search(b"hxG[np]|[tiz](EX|TX)t", data[:2000])
        assert b"hxGn" not in data


def test_secrets_change_nothing_outside_the_pack():
    world = hexgen.dungeon("black fen", rooms=12)
    bare = copy.deepcopy(world)
    bare.recipe = replace(bare.recipe, seed="another")
    for room in bare.dungeons[0].rooms:
        room.name, room.lines, room.groups, room.contents = "Room", [], [], "empty"
        room.furnishings = [piece for piece in room.furnishings if not piece.hidden]
    for passage in bare.dungeons[0].passages:
        if passage.look in ("door", "barred door"):
            passage.kind = passage.look = "door"
    before, after = module_of(world).files, module_of(bare).files
    assert before.keys() == after.keys()
    assert [name.split("/")[1] for name in before if before[name] != after[name]] == ["packs"]


def test_the_same_world_gives_the_same_bytes(world, module):
    assert module_of(copy.deepcopy(world)).zipped == module.zipped


def test_users_text_stays_text_and_an_edit_keeps_the_ids(tmp_path):
    typed = "<img src=x> & [[/r 1d6]] @Macro[abc]{go}"
    folder = hexgen.save(hexgen.dungeon("pit", rooms=4), tmp_path / "pit", formats="foundry").folder
    (file,) = (folder / "foundry").iterdir()
    before = opened(file.read_bytes())
    hexgen.note(folder, "1", typed)
    after = opened(file.read_bytes())
    (html,) = (p["text"]["content"] for p in after.pages.values() if "Macro" in str(p["text"]))
    assert typed in words(html)
    assert not re.search(r"<img|\[\[|@Macro\[", html)
    assert before.pages.keys() == after.pages.keys()


@pytest.mark.parametrize("name", ["a} b", "<b>x</b>", "R&D", "@Macro[x]"])
def test_a_name_that_a_label_cannot_hold_stands_before_its_link(name):
    marked = link("Scene.a", name)
    assert LINK.findall(marked) == [("Scene.a", "see")]
    assert words(marked) == f"{name} see"


def test_the_pack_is_framed_as_leveldb_reads_it():
    crc = 0xE3069283  # the standard check value of CRC-32C
    assert leveldb._checksum(b"123456789") == ((crc >> 15 | crc << 17) + 0xA282EAD8) % 2**32
    log = leveldb.database(b"k", b"v" * 70_000)["000003.log"]
    assert list(log[6::32_768]) == [2, 3, 4]
    assert record(log)[12:] == b"\x01\x01k\xf0\xa2\x04" + b"v" * 70_000


CHAT = """
let hook;
globalThis.Hooks = { on: (name, call) => { if (name === "preCreateChatMessage") hook = call; } };
globalThis.game = {
  users: [{ id: "referee", isGM: true }, { id: "player", isGM: false }],
  tables: new Map([["ours", { flags: FLAGS }], ["theirs", { flags: {} }]]),
};
await import("./whisper.js");
const heard = (flags, given) => {
  const message = { flags, whisper: [], updateSource: (more) => Object.assign(message, more) };
  hook(message, { flags: given });
  return message.whisper;
};
console.log(JSON.stringify([
  heard({ core: { RollTable: "ours" } }), heard({}, { "core.RollTable": "ours" }),
  heard({ core: { RollTable: "theirs" } }), heard({}),
]));
"""


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_draws_from_its_own_tables_are_whispered(module, tmp_path):
    folder = tmp_path / module.manifest["id"]
    folder.mkdir()
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "whisper.js").write_bytes(module.files[f"{folder.name}/whisper.js"])
    flags = json.dumps(module.adventure["tables"][0]["flags"])
    (folder / "chat.js").write_text(CHAT.replace("FLAGS", flags))
    said = subprocess.run(["node", folder / "chat.js"], capture_output=True, check=True).stdout
    assert json.loads(said) == [["referee"], ["referee"], [], []]
