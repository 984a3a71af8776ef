"""What settlements hold to: their gods and their law, and the figures of those who enforce it."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.town_entries import Folk, GodEntry, Law, StreetWords
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.towns.scenes import town_scene
from hexgen.world.keyed import Keyed, Line, Monster
from hexgen.world.land import Settlement
from hexgen.world.text import plural_of
from hexgen.world.town import God

_GODS_HELD = {"hamlet": 1, "village": 1, "town": 2, "city": 3}


def choose_gods(setting: Setting, stream: Stream, town: Settlement) -> None:
    """The world has only a few, so that they recur. A new one is dealt while there is room."""
    gods, most = setting.world.gods, setting.figure("gods")
    known = stream.shuffled(god.id for god in gods)
    town.gods = []
    for _ in range(_GODS_HELD[town.size]):
        new = _new_god(setting, stream) if len(gods) < most else None
        town.gods += [new.id] if new else [god for god in known if god not in town.gods][:1]


def _new_god(setting: Setting, stream: Stream) -> God | None:
    god = God(id=f"god:{len(setting.world.gods) + 1}")
    scene = Scene(setting, god, stream, facts=setting.facts("") | setting.world_facts)
    if not scene.deal("gods", GodEntry, partial(_tell_god, god), setting.decks.unused("gods")):
        return None
    setting.world.gods.append(god)
    return god


def _tell_god(god: God, scene: Scene, entry: GodEntry) -> God:
    god.name, god.entry = scene.plain(entry.name), f"gods/{entry.id}"
    god.seen, god.lines = scene.fill(entry.text), scene.lines(Asks=entry.asks, Gives=entry.gives)
    return god


def set_law(setting: Setting, stream: Stream, town: Settlement) -> None:
    scene = town_scene(setting, stream, town)
    watch = scene.line("watches", StreetWords, "Watch")
    town.law = [*filter(None, [watch]), *(scene.deal("laws", Law, _penalties) or [])]


def _penalties(scene: Scene, entry: Law) -> list[Line]:
    lines = scene.lines(Brawlers=entry.brawlers, Thieves=entry.thieves, Killers=entry.killers)
    for line in lines[:1]:
        line.entry = f"laws/{entry.id}"
    return lines


def list_townsfolk(setting: Setting, stream: Stream) -> None:
    """Once for a world. Their tags are the kinds of building that print their figures."""
    if setting.world.townsfolk:
        return
    scene = Scene(setting, Keyed(id="world"), stream)
    setting.world.townsfolk = [
        Monster(
            id=f"folk:{folk.id}", name=folk.name, plural=plural_of(folk.name), kind="folk",
            entry=f"townsfolk/{folk.id}", tags=folk.at, hd=folk.hd, dv=folk.dv, morale=folk.morale,
            damage=folk.damage, special=scene.maybe(folk.special),
        )
        for folk in setting.decks.serving("townsfolk", Folk)
    ]  # fmt: skip
