"""A referee's own places are never described as something else, and never reach players."""

from pathlib import Path

import pytest

import hexgen
from hexgen.guide.plain import Plain
from hexgen.world.index import entries
from hexgen.world.player_land import everything, player_land, referee_land

MAPS = Path(__file__).parent / "maps"
FOR_PLAYERS = ("handout", "player", "explored")


def labelled_map(folder, word):
    """Most of the land has a label, and so has a road."""
    lines = (MAPS / "map-secret-label.txt").read_text().splitlines()
    for number, line in enumerate(lines):
        if '"' not in line and line.endswith(("grass", "swamp", "forest", "hill", "road")):
            lines[number] += f' "{word} {number}"'
    folder.mkdir()
    (folder / "map.txt").write_text("\n".join(lines).replace("Secret lich", word))
    return folder / "map.txt"


@pytest.mark.parametrize("seed", range(4))
def test_no_rolled_words_name_a_label(tmp_path, seed):
    world = hexgen.sandbox(seed, terrain=labelled_map(tmp_path / "a", "Lichgate"))
    texts = [entry.seen for entry in entries(world)] + world.hooks
    texts += [rumour.says for town in world.settlements for rumour in town.rumours]
    assert "Lichgate" not in " ".join(map(Plain(world, "nsx").text, texts))
    assert "Lichgate" not in repr(player_land(world, found=everything(world)))
    assert "Lichgate tomb" in repr(referee_land(world))


def test_changing_the_labels_changes_no_byte_of_a_players_file(tmp_path):
    files = []
    for word in ("Lichgate", "Dragon hoard of the"):
        world = hexgen.sandbox(1, terrain=labelled_map(tmp_path / word, word))
        out = tmp_path / word / "out"
        hexgen.save(world, out, formats=["handout", "player-map"], scale=30)
        hexgen.explore(out, "go 0305")
        hexgen.explore(out, "go 0306")
        found = [p for p in sorted(out.rglob("*.*")) if any(w in p.name for w in FOR_PLAYERS)]
        files.append({path.relative_to(out): path.read_bytes() for path in found})
    assert {"handout.html", "map-explored.png"} <= {path.name for path in files[0]}
    assert files[0] == files[1]


@pytest.mark.parametrize("seed", range(4))
def test_nothing_in_plain_view_is_rolled_for_a_label(tmp_path, seed):
    out = tmp_path / "out"
    hexgen.save(hexgen.sandbox(seed, terrain=MAPS / "map-label-a.txt"), out, formats=["md"])
    hexgen.reroll(out, "0202")
    world = hexgen.load(out)
    (place,) = [place for place in world.hexes if place.labelled]
    in_view = [(site.name, site.seen) for site in place.sites if not site.hidden]
    assert in_view == [("Widow Orrin's trading post", [])]
    assert place.id not in [dungeon.hex for dungeon in world.dungeons]


def test_play_tells_a_label_to_the_referee_alone(tmp_path):
    world = hexgen.sandbox(1, terrain=labelled_map(tmp_path / "a", "Lichgate"))
    hexgen.save(world, tmp_path / "out", formats=["md"])
    campaign = hexgen.Campaign(tmp_path / "out")
    audiences = {
        event.audience
        for command in ("go 0305", "go 0306", "search", "go 0307", "search", "look")
        for event in campaign.do(command, export=False)
        if "Lichgate" in campaign.word(event)
    }
    assert audiences == {"referee"}


def test_where_every_hex_is_described_a_sign_is_set_apart(tmp_path):
    rows = [f"0{c}0{r},hills,Mine." for c in range(1, 7) for r in range(1, 7)]
    (tmp_path / "map.csv").write_text("\n".join(["Hex,Terrain,Notes", *rows]))
    world = hexgen.sandbox(1, terrain=tmp_path / "map.csv")
    hexgen.save(world, tmp_path / "out", formats=["md"])
    guide = (tmp_path / "out" / "guide.md").read_text(encoding="utf-8")
    signs = [s for place in world.hexes for s in place.sites if s.kind == "sign" and s.seen]
    assert hexgen.check(world) == []
    assert guide.count("**Elsewhere in the hex:**") == len(signs) > 0
    assert guide.count("*\n\n- Mine.") == len(rows)
