from collections import Counter

import msgspec
import pytest

import hexgen
from hexgen import HexgenError
from hexgen.chance.stream import Stream
from hexgen.content.decks import Decks
from hexgen.content.entries import Den, MonsterEntry, Part, Situation, Twist, Variant, Words
from hexgen.content.tables import Tables, load_tables
from hexgen.content.tones import Palette
from hexgen.engine import base_scene
from hexgen.world.index import Index

TABLES = load_tables()
ANYWHERE = frozenset()


def texts(part, tone=""):
    """Each text of an entry with its tone. What a variant leaves out, it has made its own."""
    if isinstance(part, str):
        yield part, tone
    elif isinstance(part, list):
        for item in part:
            yield from texts(item, tone)
    elif isinstance(part, Part):
        tone, fields = getattr(part, "tone", "") or tone, msgspec.structs.asdict(part)
        yield from texts(list(fields.values()), tone)
        for variant in fields.get("variants", ()):
            kept = [v for name, v in fields.items() if not getattr(variant, name, None)]
            yield from texts([v for v in kept if not isinstance(v, Den)], variant.tone)


@pytest.fixture
def filled(monkeypatch):
    """Every template that is filled."""
    seen, fill = set(), base_scene.fill
    monkeypatch.setattr(base_scene, "fill", lambda text, *a: seen.add(text) or fill(text, *a))
    return seen


@pytest.mark.parametrize(
    ("tone", "climate"),
    [("grim", "temperate"), ("wondrous", "arid"), ("grim", "tropical"), ("wry", "cold")],
)
def test_no_words_of_another_tone_reach_a_world(filled, tone, climate):
    every = {pair for t in TABLES.entries.values() for e in t.values() for pair in texts(e)}
    allowed = {text for text, its in every if its in ("", "plain", tone)}
    barred = {text for text, _ in every} - allowed
    worlds = [
        hexgen.sandbox(tone, tone=tone, climate=climate, people="many", size="24x18"),
        hexgen.dungeon(climate, tone=tone, rooms=90, floors=3, level=3),
    ]
    assert len(filled) > 1000
    assert filled & barred == set()
    for world in worlds:
        assert hexgen.check(world) == []
        for thing in Index(world).named.values():
            sources = [thing.entry, *(line.entry for line in getattr(thing, "lines", ()))]
            for entry in filter(None, (TABLES.recorded(source, Part) for source in sources)):
                voices = {voice.tone for voice in (entry, *getattr(entry, "variants", ()))}
                assert voices & {"", "plain", tone}, entry.id


def deal(tone, entries, times, lean=""):
    decks = Decks(Tables(entries={"t": {e.id: e for e in entries}}), Palette(tone, "seed"))
    decks.palette.lean, stream = lean, Stream(1)
    return [decks.draw("t", type(entries[0]), stream, ANYWHERE) for _ in range(times)]


def situations(**counts):
    return [
        Situation(id=f"{tone}{n}", tone=tone, seen="")
        for tone, count in counts.items()
        for n in range(count)
    ]


@pytest.mark.parametrize("times", [20, 100, 2000])
def test_a_mixed_world_keeps_its_balance_however_lopsided_the_table(times):
    dealt = deal("mixed", situations(wry=600, plain=300, grim=60, wondrous=60), times)
    tones = Counter(entry.tone for entry in dealt)
    assert 0 < tones["wry"] <= times / 4
    assert tones["grim"] + tones["wondrous"] >= times * 2 / 5


def test_a_mixed_world_leans_to_one_earnest_tone_when_told_to():
    tones = Counter(e.tone for e in deal("mixed", situations(grim=99, wondrous=99), 60, "grim"))
    assert tones["grim"] > 2 * tones["wondrous"]


def test_a_table_that_runs_dry_repeats_itself_and_never_jokes():
    entries = [Words(id=tone or "own", tone=tone, text="") for tone in ("wry", "grim", "")]
    assert {entry.id for entry in deal("grim", entries, 20)} == {"grim", "own"}


def test_a_twist_has_its_own_tone():
    twists = [Twist(truth="joke", tone="wry"), Twist(truth="dread", tone="grim")]
    entries = [Situation(id="a", tone="plain", seen="", twists=twists)]
    assert {t.truth for e in deal("grim", entries, 9) for t in e.twists} == {"dread"}
    with pytest.raises(HexgenError, match="no entries left"):
        deal("wondrous", entries, 1)


def test_a_monster_has_one_voice_and_no_den_of_another_tone():
    ogre = MonsterEntry(
        id="ogre", name="ogre", hd="4", tone="wry", look="Aproned.", special="Throws.",
        den=Den(name="the Kitchen", seen="", truth=""),
        variants=[Variant(tone="grim", look="Thin.")],
    )  # fmt: skip
    grim = Palette("grim").voiced(ogre)
    assert (grim.look, grim.special, grim.den) == ("Thin.", "Throws.", None)
    assert Palette("wry").voiced(ogre) == ogre
    assert Palette("wondrous").voiced(ogre) is None


def test_the_tone_is_kept_for_added_dungeons_and_printed(tmp_path):
    world = hexgen.sandbox(1, size="6x5", tone=" GRIM")
    assert world.recipe.command().endswith("--tone grim")
    folder = hexgen.save(world, tmp_path / "out", formats="json").folder
    with pytest.raises(HexgenError, match="which is grim"):
        hexgen.add_dungeon(folder, world.settlements[0].hex, tone="wry")


def test_a_joke_cannot_be_asked_for_as_a_grim_dungeons_tenants(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text("monsters: [{name: clown, hd: 1, dv: 0, tone: wry}]")
    with pytest.raises(HexgenError, match="only as a joke"):
        hexgen.dungeon(1, tone="grim", tenants="clown", tables=[pack])


def test_each_world_takes_one_of_a_monsters_dens_that_suit_its_tone():
    pit, cave, inn = (
        Den(name=name, tone=tone, seen="Here.", truth="So.")
        for name, tone in (("Pit", "plain"), ("Cave", "grim"), ("Inn", "wry"))
    )
    ogre = MonsterEntry(id="ogre", name="ogre", hd="4", den=pit, other_dens=[cave, inn])
    taken = {Palette("grim", str(seed)).voiced(ogre).den.name for seed in range(20)}
    assert taken == {"Pit", "Cave"}
