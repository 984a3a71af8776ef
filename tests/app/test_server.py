"""What the server allows, refuses and keeps."""

import io
import json
import shutil
import socket
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import count, islice, takewhile

import httpx
import pytest

import hexgen
from hexgen.limits import MAX_PLAYERS
from hexgen.world.dungeon import Room
from hexgen.world.index import entries
from hexgen.world.keyed import Line
from hexgen.world.land import Settlement, Site
from hexgen.world.saving import encode_world
from tests.app.serving import Served, eventually


def titles(app, world):
    return [step.title for step in hexgen.Campaign(app.root / world).steps()]


def test_the_referees_pages_need_the_token_and_refuse_other_sites(app, world):
    page = f"{app.referee}w/{world}/behind/start"
    assert app.http.get(page).status_code == 200
    assert app.http.get(page.replace("/r/", "/r/x")).status_code == 403
    assert app.http.get(f"http://127.0.0.1:{app.port}/").status_code == 403
    for foreign in ({"host": f"other.example:{app.port}"}, {"origin": "http://other.example"}):
        assert app.http.get(page, headers=foreign).status_code == 403


def test_the_shared_port_has_only_the_players_pages_and_they_only_read(app, world):
    port = httpx.URL(app.players).port
    assert app.http.get(app.players).status_code == 200
    assert app.http.get(httpx.URL(app.referee).copy_with(port=port)).status_code == 404
    for path in (f"w/{world}/", "maps/map.png", f"..%2F..%2F{world}/world.json"):
        assert app.http.get(app.players + path).status_code == 404
    assert app.http.post(f"{app.players}events").status_code == 405


def test_one_player_too_many_is_refused_until_another_leaves(app):
    with ExitStack() as table:
        feeds = (
            table.enter_context(app.http.stream("GET", f"{app.players}events")) for _ in count()
        )
        admitted = list(takewhile(lambda feed: feed.status_code == 200, islice(feeds, 60)))
        assert len(admitted) == MAX_PLAYERS
        assert "the limit" in app.http.get(app.players).text
    eventually(lambda: app.http.get(app.players).status_code == 200)


def test_a_replaced_link_stops_working(app):
    old = app.players
    app.players = app.http.post("sharing/replace").json()["link"]
    assert [app.http.get(link).status_code for link in (old, app.players)] == [404, 200]


def test_no_request_leaves_the_shelf(app, world, saved_folder, tmp_path):
    (app.root / "linked").symlink_to(saved_folder)
    for name in ("linked", "%2E%2E", f"..%5C{world}", "%00"):
        assert app.http.get(f"w/{name}/behind/start").status_code in (400, 404)
    assert app.http.get(f"w/{world}/maps/world.json").status_code == 400
    reroll = {"command": "reroll", "place": "0101", "tables": [str(tmp_path)]}
    assert "only the tables" in app.do(world, command=reroll).json()["error"]
    sent = app.http.post("uploads/tables?name=../../surnames.txt", content=b"Quill\nYarrow\n")
    assert (app.root / "my-files" / sent.json()["id"] / "surnames.txt").is_file()


def test_an_order_that_is_sent_twice_is_done_once(app, world):
    order = {"after": 0, "words": "search"}
    with ThreadPoolExecutor() as pool:
        sent = pool.map(lambda _: app.http.post(f"w/{world}/do", json=order), range(4))
        assert sorted(answer.status_code for answer in sent) == [200, 409, 409, 409]
    assert titles(app, world) == ["search"]


def test_the_folders_guide_follows_play(app, world):
    app.do(world, "wait 30 days")
    eventually(lambda: "Chronicle" in (app.root / world / "guide.md").read_text(encoding="utf-8"))
    app.do(world, "search")
    assert titles(app, world) == ["wait 30 days", "search"]
    assert not (app.root / world / "set-aside").exists()


@pytest.mark.parametrize(
    ("kind", "data", "message"),
    [
        ("picture", b"not a picture", "That picture holds no recipe"),
        ("monsters", b"Once upon a time.", "No stat block"),
        ("tables", b"\x00\x01\x02", "bad.txt"),
        ("maps", b"nothing here", "bad.txt"),
        ("tables", b"x" * 10_000_001, "over the limit of 10 MB"),
    ],
    ids=range(5),
)
def test_a_bad_upload_gets_a_message_and_is_not_kept(app, kind, data, message):
    refused = app.http.post(f"uploads/{kind}?name=bad.txt", content=data)
    assert message in refused.json()["error"]
    assert str(app.root) not in refused.text
    assert not list(app.root.glob("my-files/*/bad*"))


def test_a_list_with_an_unknown_name_is_kept_once_its_table_is_chosen(app):
    def drop(table):
        return app.http.post(f"uploads/tables?name=odd.txt&table={table}", content=b"Hail").json()

    assert not drop("")["id"]
    assert not list(app.root.glob("my-files/*/odd*"))
    assert drop("weather")["parts"] == [["weather (1)", ["Hail"]]]


def test_nothing_tells_the_referee_what_to_type(app, world):
    dungeon = hexgen.load(app.root / world).dungeons[0]
    for _ in range(12):
        app.do(world, f"go {dungeon.hex} roll 2 7")
    assert "door" in app.status(world)["facts"]
    assert "'enter'" not in json.dumps(app.status(world))
    app.do(world, "resolve premise as It is over.")
    before = titles(app, world)
    said = app.do(world, "resolve premise").json()["answer"]["said"]
    assert said[-1] == ["own", "", "resolve premise as"]
    assert "YOUR WORDS" not in json.dumps(said)
    assert titles(app, world) == before


def test_a_dropped_map_and_bestiary_are_used(app):
    hexes = "".join(
        f"0{c}0{r} {'forest' if c > 2 else 'grass'}\n" for c in range(1, 6) for r in range(1, 5)
    )
    land = app.http.post("uploads/maps?name=mine.txt", content=hexes).json()
    assert land["summary"] == "A map of 5 by 4 hexes."
    block = "Glass heron: HD 2, AC 7 [12], Att 1 beak (1d6), ML 8"
    beasts = app.http.post("uploads/monsters?name=beasts.txt", content=block).json()
    assert beasts["parts"][0][0] == "Glass heron"
    draft = app.http.post(
        "drafts", json={"kind": "sandbox", "seed": "1", "own": [land["id"], beasts["id"]]}
    )
    folder = app.http.post(f"drafts/{draft.json()['id']}", json={}).json()["folder"]
    kept = hexgen.load(app.root / folder)
    assert (kept.grid, len(kept.recipe.packs)) == ((5, 4), 1)
    assert app.do(folder, command={"command": "reroll", "place": "0303"}).status_code == 200


@pytest.mark.parametrize(
    ("choices", "story"),
    [
        ({"kind": "dungeon", "rooms": 3, "idea": "the-count"}, "ideas/the-count"),
        ({"kind": "sandbox", "size": "4x4", "deep": "40"}, "descents/"),
    ],
)
def test_an_idea_or_a_deep_dungeon_can_be_chosen(app, choices, story):
    draft = app.http.post("drafts", json={"seed": "1", **choices})
    folder = app.http.post(f"drafts/{draft.json()['id']}", json={}).json()["folder"]
    assert hexgen.load(app.root / folder).dungeons[-1].entry.startswith(story)


def test_keeping_never_overwrites_and_a_picture_brings_its_world_back(app):
    def keep(draft):
        return app.http.post(f"drafts/{draft.json()['id']}", json={}).json()["folder"]

    draft = app.http.post("drafts", json={"kind": "dungeon", "seed": "twice", "rooms": 5})
    first = keep(draft)
    assert keep(draft) == first
    picture = (app.root / first / "floor-1.png").read_bytes()
    second = keep(app.http.post("uploads/picture", content=picture))
    assert second == f"{first}-2"
    assert hexgen.load(app.root / first) == hexgen.load(app.root / second)


def test_a_download_is_of_the_present_and_leaves_the_folder_alone(app, world):
    app.do(world, "wait 20 days")
    found = {}
    for wanted in ({"format": "md", "rules": "bx"}, {"format": "journal"}):
        number = app.http.post(f"w/{world}/downloads", json=wanted).json()["number"]
        found[wanted["format"]] = app.http.get(f"w/{world}/downloads/{number}/file")
    assert "Chronicle" in found["md"].text
    assert "B/X" in found["md"].text
    assert "journal.md" in zipfile.ZipFile(io.BytesIO(found["journal"].content)).namelist()
    assert hexgen.Campaign(app.root / world).output.rules == "nsx"


def with_other_secrets(world, been):
    for entry in entries(world):
        hidden = isinstance(entry, Site) and entry.hidden
        if hidden or (isinstance(entry, Room) and not entry.entrance):
            entry.name, entry.seen = "Another name", ["Something else."]
        if isinstance(entry, Site | Room) or getattr(entry, "hex", "") not in ("", *been):
            entry.lines.append(Line(text=["Another secret."]))
        for rumour in entry.rumours if isinstance(entry, Settlement) else ():
            rumour.fact = ["Not so."]
        for step in entry.steps:
            step.deed = [*step.deed, " And for another reason."]
    world.premise.truth, world.notes = ["It was otherwise."], {world.home: ["Private."]}
    for dungeon in world.dungeons:
        dungeon.rooms[-1].furnishings = []
    return world


def test_players_get_the_same_bytes_whatever_the_unlearnt_secrets(app, world):
    first = hexgen.load(app.root / world)
    dungeon = first.dungeons[0]
    other = with_other_secrets(hexgen.load(app.root / world), [dungeon.hex])
    (app.root / "other").mkdir()
    (app.root / "other/world.json").write_bytes(encode_world(other))

    def settled(told):
        screen = app.latest(f"{app.players}events")
        drawn = screen["shown"] == told and len(screen["maps"]) == 2
        return drawn and screen["maps"][0]["title"] in (screen["where"], "Floor 1") and screen

    def sent(name):
        everything = [app.http.get(app.players).content]
        for actions in (["ask", "wait 40 days"], [*[f"go {dungeon.hex} roll 2 7"] * 12, "enter"]):
            for words in (*actions, f"show {len(actions)}"):
                app.do(name, words)
            screen = eventually(partial(settled, str(len(actions))))
            everything += [
                screen,
                *(app.http.get(app.players + m["source"]).content for m in screen["maps"]),
            ]
        return everything

    own = sent(world)
    assert own[1]["rumours"]
    assert own[1]["news"]
    assert sent("other") == own


def test_a_damaged_world_gets_a_message_and_can_be_mended(app, world):
    file = app.root / world / "world.json"
    sound = file.read_bytes()
    file.write_bytes(sound[:500])
    assert "damaged" in app.http.get("").text
    page = app.http.get(f"w/{world}/").text
    assert "Restore the last sound world" in page
    assert "hexgen undo" not in page
    assert app.do(world, command={"command": "undo"}).status_code == 200
    assert file.read_bytes() == sound


def test_one_world_on_a_taken_port_is_not_shared_or_served_twice_and_outlasts_a_kill(
    saved_folder, tmp_path
):
    name = shutil.copytree(saved_folder, tmp_path / "my world").name
    with socket.create_server(("127.0.0.1", 0)) as taken:
        app = Served(tmp_path / name, tmp_path / "state", "--port", str(taken.getsockname()[1]))
    assert "is taken" in app.printed
    assert app.players is None
    assert app.http.post("sharing/show").json()["link"] == ""
    second = Served(tmp_path / name, tmp_path / "state", "--port", "0")
    assert (second.process.wait(60), second.referee) == (0, app.referee)
    second.stop()
    app.do(name, f"go {hexgen.load(saved_folder).dungeons[0].hex} roll 1 7")
    before, link = app.do(name, "torch").json()["status"], app.referee
    app.stop(kill=True)
    app.start("--port", str(app.port))
    try:
        assert (app.referee, json.dumps(app.status(name))) == (link, json.dumps(before))
        app.do(name, "note Last words.")
    finally:
        app.stop()
    assert "Last words." in (tmp_path / name / "journal.md").read_text(encoding="utf-8")
