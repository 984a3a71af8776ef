"""A death, and what follows it: a successor, a split or revenge."""

from functools import partial

from msgspec.structs import replace

from hexgen.content.campaign_entries import Local
from hexgen.content.moving_entries import Move, Revenge, Split, Succession
from hexgen.engine.people import new_member, new_person
from hexgen.engine.roles import Role, faction_role, person_role, settlement_role
from hexgen.engine.scene import Scene
from hexgen.engine.stakes import step_of
from hexgen.play.exploring.play import Play
from hexgen.play.moving import changes as c
from hexgen.play.moving.drafting import ChangeDraft, remembered, timeless
from hexgen.play.moving.news import reported
from hexgen.play.moving.retiring import is_scene
from hexgen.play.present import place_of
from hexgen.world.campaign import Faction
from hexgen.world.index import hex_of, kind_of
from hexgen.world.keyed import Keyed, Line, Person, Step
from hexgen.world.land import Settlement
from hexgen.world.text import Ref, capitalised
from hexgen.world.town import Building

_SPLITS = 0.6  # the chance that two lieutenants fall out
_REVENGE = 7, 25  # days
_SPLINTER_STEPS = 25, 80, 150  # days after the split
_ANY_DISTANCE = 300


def die(play: Play, person: Person) -> None:
    """An office is handed over first, so that the plans which named it are not stopped."""
    entry = play.index.owner(person.id)
    if person.died or entry is None:
        return
    if isinstance(entry, Settlement) and person is entry.ruler and not entry.ruined:
        succeed_ruler(play, entry, "ruler")
    elif isinstance(entry, Faction) and person is entry.leader and not entry.cleared:
        _succeed_leader(play, entry)
    elif isinstance(entry, Building) and person.id == entry.keeper and person.present:
        _succeed_keeper(play, entry, person)
    buried = is_scene(entry)
    play.change(c.Died(at=place_of(entry), person=person.id))
    if buried:
        draft = ChangeDraft(play, entry, "grave")
        draft.keep(seen=draft.scene.words("fates"))


def succeed_ruler(play: Play, town: Settlement, how: str) -> None:
    last = town.ruler
    draft = ChangeDraft(
        play, town, how, town=settlement_role(town, town.hex), last=remembered(last)
    )
    heir = new_person(draft.scene, word="ruler")
    heir.job = last.job
    draft.scene.roles |= {"heir": person_role(heir)}
    step = draft.step("successions", Succession)
    introduce(draft, heir, "rulers", f"Ruler, {heir.job}" if heir.job != "ruler" else "Ruler")
    draft.keep(heir=heir.id, also=step)
    _tell(play, town, town.hex, step)


def _succeed_keeper(play: Play, building: Building, last: Person) -> None:
    draft = ChangeDraft(play, building)
    heir = new_person(draft.scene, word="keeper")
    heir.job = last.job
    introduce(draft, heir, "new-keepers", heir.job)
    draft.keep(heir=heir.id)


def introduce(draft: ChangeDraft, person: Person, table: str, label: str) -> None:
    """Give a newcomer to a settlement a line of their own."""

    def tell(scene: Scene, entry: Local) -> Line:
        text, day = scene.fill(entry.text), draft.day
        return Line(
            label=capitalised(label), text=text, of=person.id, day=day, entry=f"{table}/{entry.id}"
        )

    scene = draft.scene.within({}, them=person_role(person))
    draft.held.lines += filter(None, [scene.deal(table, Local, tell, timeless)])


def avenge(play: Play, dead: Person, entry: Keyed) -> None:
    """Someone comes after the party, unless the referee stops it."""
    seat = hex_of(entry.seat) if isinstance(entry, Faction) else hex_of(entry.id)
    near = play.setting.towns.near(seat or play.position.hex, _ANY_DISTANCE)
    town = next((town for town in near if not town.ruined), None)
    if town is None:
        return
    given = {"dead": remembered(dead), "town": settlement_role(town, town.hex)}
    faction = entry if isinstance(entry, Faction) and not entry.cleared else None
    given |= {"us": faction_role(faction, town.hex)} if faction else {}
    rank = "leader" if faction else "ruler" if kind_of(dead.id) == "ruler" else "commoner"
    draft = ChangeDraft(play, town, rank, hex_id=town.hex, **given)
    draft.scene.cast = {"avenger": "person"}
    if step := draft.step("revenges", Revenge, play.position.day + play.stream.between(*_REVENGE)):
        draft.keep(also=step)
        plan(play, town, step)


def plan(play: Play, entry: Keyed, step: Step) -> None:
    """An entry has one step to a day."""
    while any(other.day == step.day for other in entry.steps):
        step.day += 1
    play.change(c.Planned(at=place_of(entry), step=step))


def _succeed_leader(play: Play, faction: Faction) -> None:
    last, seat = faction.leader, hex_of(faction.seat)
    draft = ChangeDraft(play, faction, "leader", hex_id=seat, last=remembered(last))
    ready = [p for p in faction.people[1:] if kind_of(p.id) == "lieutenant" and p.present]
    heir, *others = ready or [new_member(draft.scene, faction, "leader", play.setting.level + 1)]
    draft.scene.roles |= {"heir": person_role(heir), "us": faction_role(faction, seat)}
    step = draft.step("successions", Succession)
    draft.held.lines.append(Line(label="Leader", text=[Ref(heir.id), "."], day=draft.day))
    draft.keep(heir=heir.id, also=step)
    _tell(play, faction, seat, step)
    if others and play.stream.chance(_SPLITS):
        _split(play, faction, others[0], last=remembered(last), heir=person_role(heir))


def _split(play: Play, old: Faction, rebel: Person, **given: Role) -> None:
    """The rebel sets up in the nearest settlement that is no faction's seat."""
    world, seat = play.index.world, hex_of(old.seat)
    seats = {faction.seat for faction in world.factions}
    near = play.setting.towns.near(seat, _ANY_DISTANCE)
    town = next((town for town in near if town.id not in seats and not town.ruined), None)
    if town is None:
        return
    new = Faction(
        id=f"faction:{play.new_id()}", seat=town.id, rival=old.id, members=old.members,
        stances={old.id: "hostile"},
    )  # fmt: skip
    new.people = [replace(rebel, id=f"{new.id}/leader:1")]
    given |= {"rebel": person_role(new.leader), "us": faction_role(old, seat)}
    draft = ChangeDraft(play, old, hex_id=seat, **given)
    names = {faction.name for faction in world.factions}
    step = draft.scene.deal(
        "splits", Split, partial(_break_away, new), lambda e: e.name not in names
    )
    if step is None:
        return
    roles = {"us": faction_role(new, town.hex), "rival": faction_role(old, town.hex)}
    ahead = Scene(play.setting, new, play.stream, hex_id=town.hex, given=roles)
    ahead = ahead.within({}, leader=person_role(new.leader))
    for days in _SPLINTER_STEPS:
        tell = partial(_move, play.position.day + days)
        new.steps += filter(None, [ahead.deal("moves", Move, tell, timeless)])
    draft.keep(also=(step, new.steps))
    play.change(c.Departed(at=place_of(old), person=rebel.id))
    play.change(c.Founded(at=place_of(old), faction=new))
    with reported(play, old, town.hex, step.deed, step.sign, [old.id, new.id, town.id]):
        pass


def _break_away(new: Faction, scene: Scene, entry: Split) -> Step:
    new.name, new.lines = scene.plain(entry.name), scene.lines(Want=entry.want)
    return step_of(scene.fill, entry, 0)


def _move(day: int, scene: Scene, entry: Move) -> Step:
    return step_of(scene.fill, entry, day, "moves")


def _tell(play: Play, entry: Keyed, hex_id: str, step: Step | None) -> None:
    if step:
        with reported(play, entry, hex_id, step.deed, step.sign, [entry.id], step.entry):
            pass
