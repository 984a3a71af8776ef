"""Each kind of fault that a reader could find is put into a sound world, and `check` finds it."""

import pytest

import hexgen
from hexgen.guide import homes
from hexgen.guide.book import write_book
from hexgen.guide.markdown import markdown
from hexgen.play.moving.altered import copied
from hexgen.rules.journeys import Journeys
from hexgen.world.index import entries, references
from hexgen.world.keyed import Line, Person, Promise
from hexgen.world.text import Ref


@pytest.fixture(scope="module")
def sound():
    world = hexgen.sandbox("sound", size="10x8", dungeons=2)
    assert hexgen.check(world) == []
    return world


@pytest.fixture
def world(sound):
    return copied(sound)


def found(world):
    return " ".join(hexgen.check(world))


def test_a_name_that_is_a_number_unless_the_referee_gave_it(world):
    world.settlements[0].name = "17"
    assert "which is a number" in found(world)
    world.settlements[0].name_given = True
    assert found(world) == ""


def test_a_link_to_an_entry_that_never_names_its_subject(world, monkeypatch):
    faction, real = world.factions[0], homes.find_homes
    astray = {faction.id: homes.Home(world.ages[0].id)}
    monkeypatch.setattr("hexgen.guide.voice.find_homes", lambda index: real(index) | astray)
    assert "which never names it" in found(world)


def test_a_hook_that_the_key_does_not_keep(world):
    dungeon = world.dungeons[0]
    room = dungeon.rooms[3]
    patron, boy = (
        Person(id=f"{dungeon.id}/person:{n}", name=n, pronoun="he") for n in ("Ab", "Bo")
    )
    dungeon.people += [patron, boy]
    hook = [Ref(patron.id), " left ", Ref(boy.id), " in ", Ref(room.id), "."]
    dungeon.lines[-1] = Line(label="Hook", text=hook)
    assert "puts Bo in a room that lacks them" in found(world)
    room.lines.append(Line(text=[Ref(boy.id), " is here."]))
    assert found(world) == ""


def test_a_rumour_of_creatures_that_are_not_there(world):
    rumour = world.settlements[0].rumours[0]
    parts = [entry for entry in entries(world) if entry.id.startswith(rumour.about)]
    keyed = {found for part in parts for found in references(part)}
    stranger = next(monster for monster in world.monsters[::-1] if monster.id not in keyed)
    rumour.fact.append(Ref(stranger.id, "many"))
    assert f"puts {stranger.id} in {rumour.about}, which lacks it" in found(world)


def test_a_travel_time_that_play_does_not_match(world, monkeypatch):
    real = Journeys.shifts
    monkeypatch.setattr(Journeys, "shifts", lambda *given: real(*given) + 1)
    assert "shifts, and takes" in found(world)


def test_what_an_entry_promises_is_keyed_in_the_room(world):
    town, dungeon = world.settlements[0], world.dungeons[0]
    matter = next(matter for matter in town.matters)
    matter.promises.append(Promise(at=dungeon.id, room=3, text=["A boy is chained to a pump."]))
    guide = markdown(write_book(world, "nsx"))
    room = guide.partition(f"#### 3. {dungeon.rooms[2].name}")[2].partition("####")[0]
    assert "A boy is chained to a pump." in room
