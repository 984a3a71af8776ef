import shlex

import pytest

import hexgen
from hexgen.draw.atlas import Atlas
from hexgen.draw.fonts import lacking, tidy, typeable
from hexgen.world.recipe import clean_seed
from tests.overland.lands import named_world, recipe


@pytest.mark.parametrize("name", ["Łódź", "Đồng Hới", "Μεγάλη Πόλη", "Їжачий Ёж"])
def test_letters_that_the_typeface_has_are_kept(name):
    assert tidy(name) == name


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("Ἡ Ἀρχαία τῶν Ἀθηνῶν", "Η Αρχαία τών Αθηνών"), ("Ḃaile Ĭ", "Baile I"), ("Ĳssel", "IJssel")],
)
def test_a_letter_that_it_lacks_becomes_the_nearest_and_not_a_box(name, drawn):
    assert tidy(name) == drawn


@pytest.mark.parametrize("seed", ["黒沼村", "black 沼 fen", "ḃaile", "it's $5 🐉", "שלום", "łódź"])
def test_the_printed_command_can_be_read_and_gives_the_same_seed(seed):
    command = typeable(recipe(seed).command())
    assert not lacking(command)
    assert tidy(command) == command
    words = shlex.split(command)
    assert clean_seed(words[words.index("--seed") + 1]) == seed


def test_a_seed_given_by_its_codes_makes_the_same_world():
    assert hexgen.dungeon("<U+9ED2><U+6CBC>", rooms=3) == hexgen.dungeon("黒沼", rooms=3)


@pytest.mark.parametrize("kind", ["settlements", "dungeons", "regions", "rivers"])
def test_a_remark_names_the_letters_that_cannot_be_drawn(kind, caplog):
    world = named_world(size=(10, 8))
    Atlas(world)
    assert not caplog.messages
    getattr(world, kind)[0].name = "Łódź 黒沼黒"
    Atlas(world)
    (remark,) = caplog.messages
    assert "has no 黒 沼," in remark
