"""A folder, pictures and a pack as release 0.2.0 saved them. None may ever be made again."""

import gzip
import json
import shutil

import msgspec
import pytest
from msgspec import inspect

import hexgen
from hexgen.campaign.history import HistoryRecord
from hexgen.play.commands import Redo, Undo
from hexgen.world.model import World
from hexgen.world.saving import encode_world
from hexgen.world.town_plan import TownPlan
from tests.campaign.folders import FORMAT_2, contents, text, words

EXPECTED = json.loads(text(FORMAT_2, "expected.json"))


@pytest.fixture
def played(tmp_path):
    """Every kind of edit, a pack, `ose` rules, a year of play, and one step that can be redone."""
    return shutil.copytree(FORMAT_2 / "played", tmp_path / "played")


def test_the_world_opens_with_nothing_lost(played):
    saved = json.loads(text(played, "world.json"))
    assert words(saved) <= words(json.loads(encode_world(hexgen.load(played))))


def test_the_present_is_as_it_was_left(played):
    before = contents(played)
    outcome = hexgen.explore(played)
    assert [outcome.when, outcome.where] == EXPECTED["position"] and contents(played) == before
    assert hexgen.render(played).remarks == []
    guide = text(played)
    assert [part for part in EXPECTED["guide"] if part not in guide] == []
    for name in ("journal.md", "news-player.md"):
        assert text(played, name).encode() == before[name]


def test_all_can_be_undone_and_redone(played):
    campaign, journal = hexgen.Campaign(played), text(played, "journal.md")
    assert [step.title for step in campaign.steps()] == EXPECTED["steps"]
    for _ in EXPECTED["steps"]:
        campaign.do(Undo(), export=False)
    assert campaign.world == hexgen.reproduce(FORMAT_2 / "map.png")
    for _ in EXPECTED["steps"]:
        campaign.do(Redo(), export=False)
    campaign.export()
    assert text(played, "journal.md") == journal
    campaign.do(Redo(), export=False)
    assert campaign.steps()[-1].title == EXPECTED["undone"]


def test_it_can_be_played_on_and_rerolled(played):
    campaign = hexgen.Campaign(played)
    campaign.do("wait 60 days", export=False)
    assert hexgen.check(hexgen.reroll(played, "0202").world) == []


def test_each_picture_brings_back_what_it_shows():
    land, floor, town = (hexgen.reproduce(FORMAT_2 / f"{n}.png") for n in ("map", "floor", "town"))
    assert floor.dungeons[0].name in [dungeon.name for dungeon in land.dungeons]
    assert town.settlements[0].buildings and town.name in [t.name for t in land.settlements]


def test_the_pack_still_works():
    assert hexgen.check_tables([FORMAT_2 / "pack"]) == []
    world = hexgen.sandbox(1, size="6x5", premise=EXPECTED["premise"], tables=[FORMAT_2 / "pack"])
    assert hexgen.check(world) == []


def fields_of(kind, path, within=()):
    """Each saved field, by its path, with its default as a list of one or none."""
    if isinstance(kind, inspect.StructType) and kind.cls not in within:
        path += f"<{kind.tag}>" if kind.tag else ""
        for field in kind.fields:
            here = f"{path}.{field.encode_name}"
            made = field.default_factory
            default = field.default if made is inspect.NODEFAULT else made()
            yield here, [] if field.required else json.loads(msgspec.json.encode([default]))
            yield from fields_of(field.type, here, (*within, kind.cls))
    elif not isinstance(kind, inspect.StructType):
        for name in ("item_type", "value_type", "item_types", "types"):
            inner = getattr(kind, name, ())
            for part in inner if isinstance(inner, tuple) else [inner]:
                yield from fields_of(part, path, within)


def saved_fields():
    tops = {"world": World, "history": HistoryRecord, "town": TownPlan}
    return dict(f for name, top in tops.items() for f in fields_of(inspect.type_info(top), name))


def test_no_field_or_default_has_changed():
    """Defaults are left out of the files, so a new one needs a new format and an upgrader."""
    frozen = json.loads(gzip.decompress((FORMAT_2 / "fields.json.gz").read_bytes()))
    today = saved_fields()
    assert {path: today.get(path) for path in frozen} == frozen
    owners = {path.rpartition(".")[0] for path in frozen}
    added = [path for path in today.keys() - frozen.keys() if path.rpartition(".")[0] in owners]
    assert [path for path in added if not today[path]] == []
