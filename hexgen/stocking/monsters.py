"""The world's own list of monsters: every one that it mentions, and no other."""

from hexgen.chance.stream import Stream
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.world.index import entries, references
from hexgen.world.keyed import Keyed, Monster


def list_monsters(setting: Setting) -> None:
    """Those that a saved world already has are kept as they are."""
    world = setting.world
    known = {monster.id: monster for monster in world.monsters}
    parts = (world.hooks, *entries(world))
    met = {found for part in parts for found in references(part) if found.startswith("monster:")}
    world.monsters = [known.get(found) or described(setting, found) for found in sorted(met)]


def described(setting: Setting, monster_id: str) -> Monster:
    species = setting.bestiary.by_id[monster_id]
    monster, entry = species.monster, species.entry
    scene = Scene(setting, Keyed(id=monster_id), Stream(setting.world.recipe.seed, monster_id))
    monster.look, monster.special, monster.want = map(
        scene.maybe, (entry.look, entry.special, entry.want)
    )
    return monster
