import posixpath
import re

import pytest
import yaml

from hexgen.draw.atlas import Atlas
from hexgen.guide import obsidian
from hexgen.guide.book import write_book
from tests.guide.little_world import AWKWARD, little_dungeon, little_world
from tests.guide.test_markdown import as_read


def vault(book, atlas):
    return obsidian.vault(book, {name: atlas.png(name) for name in atlas.referee})


def vault_of(world):
    return vault(write_book(world, "nsx"), Atlas(world, scale=30))


def properties(note):
    return yaml.safe_load(note.decode().split("---\n")[1])


def test_each_place_faction_and_monster_has_a_note_with_properties(little):
    files = vault(*little)
    for name in ("factions/the-wardens", "monsters/ghoul", "dungeons/the-drowned-ossuary"):
        assert properties(files[f"obsidian/{name}.md"])["type"] == name.partition("s/")[0]
    town = properties(files["obsidian/hexes/0202-eelmarket.md"])
    assert (town["hex"], town["settlement"], town["region"]) == ("0202", "town", "the Hushwood")


@pytest.mark.parametrize("world", [little_world(), little_world(AWKWARD), little_dungeon()])
def test_every_link_leads_to_a_note_and_heading(world):
    files = vault_of(world)
    named = {posixpath.basename(path).removesuffix(".md"): data for path, data in files.items()}
    assert len(named) == len(files)
    for path in (path for path in files if path.endswith(".md")):
        note = re.sub(r"`` .*? ``", "", files[path].decode().split("---\n", 2)[2])
        for name, heading in re.findall(r"(?<!\\)\[\[([^#|\]\\]+)(#[^|\\]+)?", note):
            assert not heading or f"# {heading[1:]}\n" in named[name].decode()
            assert name in named
        for target in re.findall(r"(?<!\\)\]\(([^)]+)\)", note):
            assert posixpath.normpath(posixpath.join(posixpath.dirname(path), target)) in files


@pytest.mark.parametrize("name", [AWKWARD, "../../up", "CON", "Hexes", "Дом"])
def test_file_names_are_safe_everywhere_whatever_things_are_called(name, little):
    files = vault_of(little_world(name))
    assert len(files) == len(vault(*little))
    for path in files:
        assert re.fullmatch(r"obsidian/([a-z]+/)?(?!con\.)[a-z0-9][a-z0-9_-]*\.(md|png)", path)


def test_users_text_reads_as_typed(awkward):
    files = vault(*awkward)
    note = next(data for path, data in files.items() if "/hexes/0403" in path)
    assert properties(note)["region"] == AWKWARD
    read = as_read(note.decode().split("---\n", 2)[2])
    assert f"to reach {AWKWARD} (0202)" in read
    assert f"Note: {AWKWARD}\nsecond line" in read
