"""The roles that a premise lends to its pieces: its places, its people and its factions."""

from hexgen.content.pieces import faction_roles
from hexgen.engine import roles
from hexgen.engine.base_scene import BaseScene
from hexgen.engine.roles import Miscast, Role
from hexgen.world.grid import cell_of
from hexgen.world.index import hex_of, kind_of
from hexgen.world.keyed import Named
from hexgen.world.premise import Premise


def lent_role(scene: BaseScene, name: str) -> Role:
    """From the premise that is among the scene's facts."""
    setting = scene.setting
    premise = next((p for p in setting.world.premises if p.entry in scene.facts), None)
    if not premise:
        raise Miscast(name)
    if name == "source":
        return _source(premise, scene.hex)
    if name in ("home", "near"):
        town = setting.towns.near(hex_of(getattr(premise, name)), 0)[0]
        return roles.settlement_role(town, scene.hex)
    if name == "outpost" and (dug := setting.dungeons.near(premise.outpost, 0)):
        return roles.dungeon_role(dug[0], scene.hex)
    for person in premise.people:
        if kind_of(person.id) == name:
            return roles.person_role(person)
    entry = faction_roles(setting.tables, premise.entry).get(name)
    for faction in setting.world.factions:
        if faction.entry == entry:
            return roles.faction_role(faction, scene.hex)
    raise Miscast(name)


def _source(premise: Premise, origin: str) -> Role:
    """Its `direction` is a compass point alone, which players may be shown."""
    role = roles.place_role(Named(id=premise.landmark), origin)
    if origin and origin != premise.source:
        role["direction"] = [cell_of(origin).bearing(cell_of(premise.source))]
    return role
