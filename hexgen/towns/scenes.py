"""The roles that a settlement gives to the entries that key it."""

from hexgen.chance.stream import Stream
from hexgen.content.town_entries import LANDMARK_KINDS
from hexgen.engine.roles import Role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.stocking.settlements import settlement_scene
from hexgen.world.land import Settlement
from hexgen.world.text import Ref


def is_base(setting: Setting, town: Settlement) -> bool:
    """Whether it must have all that a party needs. A lone hamlet or village need not."""
    world = setting.world
    return town.id == world.home and (world.is_sandbox or town.size in ("town", "city"))


def town_scene(setting: Setting, stream: Stream, town: Settlement) -> Scene:
    """An entry that names something which the settlement lacks is passed over."""
    scene = settlement_scene(setting, stream, town)
    roles: dict[str, Role] = {"god": {"": [Ref(town.gods[0])]}} if town.gods else {}
    roles |= {"square": {"": [town.square]}} if town.square else {}
    roles |= {"street": {"": [stream.pick(town.streets)]}} if town.streets else {}
    for building in town.buildings:
        if building.kind in LANDMARK_KINDS:
            roles[building.kind] = {"": [Ref(building.id)], "keeper": [Ref(building.keeper)]}
    scene.roles |= roles
    return scene
