import hashlib
import json
from pathlib import Path

import msgspec
import pytest

from hexgen import HexgenError
from hexgen.world.keyed import Record
from hexgen.world.saving import decode_world
from hexgen.world.upgrading import upgraded
from hexgen.world.upgrading.defaults_1 import DEFAULTS, PARTS

OLD = (Path(__file__).parents[1] / "fixtures/format-1/world/world.json").read_bytes()


def structs(base=Record):
    for shape in base.__subclasses__():
        yield shape
        yield from structs(shape)


def test_the_defaults_of_format_1_are_frozen():
    frozen = json.dumps([DEFAULTS, PARTS], sort_keys=True).encode()
    assert hashlib.sha256(frozen).hexdigest()[:16] == "9f494af458b413a4"


@pytest.mark.parametrize("shape", [s for s in structs() if s.__name__ in DEFAULTS], ids=str)
def test_no_default_has_changed_since_format_1(shape):
    """Later formats leave defaults out too, so a new one needs a new format and an upgrader."""
    for field in msgspec.structs.fields(shape):
        if field.name in DEFAULTS[shape.__name__] and not field.required:
            default = (
                field.default_factory() if field.default is msgspec.NODEFAULT else field.default
            )
            assert json.loads(msgspec.json.encode(default)) == DEFAULTS[shape.__name__][field.name]


def test_an_upgraded_world_relies_on_none_of_todays_defaults():
    assert not all("danger" in place for place in json.loads(OLD)["hexes"])
    world = upgraded(json.loads(OLD))
    assert world["format"] == 2
    assert min(place["danger"] for place in world["hexes"]) == 1


@pytest.mark.parametrize("change", [{"hexes": 3}, {"hexes": [3]}, {"recipe": None}, {"format": 0}])
def test_a_damaged_old_world_gets_a_plain_message(change):
    with pytest.raises(HexgenError, match="is damaged"):
        decode_world(json.dumps(json.loads(OLD) | change).encode(), "world.json")


def test_an_old_world_is_wry_and_its_lines_get_their_kinds():
    world = decode_world(OLD, "world.json")
    assert world.recipe.tone == "wry" and "--tone" not in world.recipe.command()
    sites = [site for place in world.hexes for site in place.sites]
    assert {site.lines[0].kind for site in sites if site.kind == "situation"} == {"truth"}
    assert all("trouble" in [line.kind for line in town.lines] for town in world.settlements)
