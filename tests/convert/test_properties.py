"""Any text gives a result or a clear error."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from hexgen.chance.dice import Dice, read_dice
from hexgen.chance.stream import Stream
from hexgen.content.plain_yaml import read_yaml
from hexgen.convert.pack import pack_text
from hexgen.convert.reading import read_stat_blocks
from hexgen.errors import HexgenError

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)

PIECES = [
    "HD ", "AC ", "Hit Dice:", "Armor Class", "Name", "Special: ", "Morale ", "NA ", "Atk ", "hp ",
    "Bear", "3", "12", "-1", "1/2", "2d6", "0", " [14]", "(", ")", ":", ";", ",", " ", ".", "|",
    "\n", "\n\n", "\t", "# ", "- ", "**", "---\n", "```statblock\n", "```", '{"name":', '"hd":',
    '"', "{", "}", "[", "]", "<a>", "\nOtter: HD 2, AC 13 ", "Name,HD,AC\n", "| HD | 1 | 2 |\n",
]  # fmt: skip
jumbles = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join)
LAYOUTS = [
    "{name}: HD {hd}; AC {ac}\n",
    "{name}\nArmour Class: {ac}\nHit Dice: {hd}\n",
    "## {name}\n\n| AC | {ac} |\n|---|---|\n| HD | {hd} |\n\n",
    "```statblock\nname: {name}\nac: {ac}\nhit_dice: {hd}\n```\n",
]


@seeded
@given(jumbles)
def test_any_text_converts_or_is_refused(text):
    with suppress(HexgenError):
        monsters = read_stat_blocks(text).monsters
        assert all(m.name and m.hd >= 1 and m.dv >= 0 and read_dice(m.damage) for m in monsters)
        if monsters:
            assert len(_loaded(monsters)) == len(monsters)


def _loaded(monsters):
    try:
        return read_yaml(pack_text(monsters), "pack")[0]["monsters"]
    except HexgenError as error:
        raise AssertionError(error) from None


@seeded
@given(
    st.lists(
        st.tuples(
            st.sampled_from(LAYOUTS),
            st.from_regex(r"Q[a-z]{2,8}( Z[a-z]{2,8})?", fullmatch=True),
            st.integers(1, 30),
            st.integers(0, 14),
        ),
        min_size=1,
        max_size=6,
        unique_by=lambda block: block[1],  # two copies of one monster are read as one
    )
)
def test_figures_survive_any_mixture_of_layouts(blocks):
    text = "".join(
        layout.format(name=name, hd=f"{hd}+1*", ac=f"{9 - dv} [{10 + dv}]")
        for layout, name, hd, dv in blocks
    )
    found = [(m.name, m.hd, m.dv) for m in read_stat_blocks(text).monsters]
    assert found == [block[1:] for block in blocks]


@seeded
@given(st.text("0123456789dD+-*x× ", max_size=12) | st.text(max_size=8))
def test_any_dice_roll_within_their_bounds_or_are_refused(text):
    with suppress(HexgenError):
        dice = read_dice(text)
        assert dice.least <= Stream(text).roll(dice) <= dice.most


@seeded
@given(
    st.builds(
        Dice, st.integers(1, 1000), st.integers(1, 100), st.integers(-9, 9), st.integers(1, 99)
    )
)
def test_dice_read_back_as_they_print(dice):
    assert read_dice(str(dice)) == dice
