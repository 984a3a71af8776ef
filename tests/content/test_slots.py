import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexgen import HexgenError
from hexgen.chance.stream import Stream
from hexgen.content.slots import fill, literal, read_slots
from hexgen.world.text import Bold, Coins, Save


class Stage:
    stream = Stream("slots")

    def role(self, name, field):
        return [f"the {name}{field}"]

    def pick(self, table):
        return [table]


def test_slots_become_spans_with_dice_rolled():
    text = fill("<save DEX> or pay <coins 4*10> to **<ogre>**. <ogre> has <number 3>.", Stage())
    assert text == [
        Save("dex"), " or pay ", Coins(40), " to ", Bold(), "the ogre", Bold(),
        ". The ogre has three.",
    ]  # fmt: skip


@pytest.mark.parametrize("slot", ["<save luck>", "<coins lots>", "<cions 4>", "<number 9999d6>"])
def test_a_bad_slot_is_a_plain_error(slot):
    with pytest.raises(HexgenError):
        read_slots(slot)


@given(st.text("<>* .abcdinos0123+-", max_size=40) | st.text(max_size=40))
def test_any_text_gives_a_result_or_a_plain_error(template):
    try:
        assert isinstance(fill(template, Stage()), list)
    except HexgenError as error:
        assert str(error)


@given(st.text("<> ab/", max_size=20))
def test_literal_text_comes_out_as_it_went_in(words):
    assert "".join(fill(literal(words), Stage())) == words
