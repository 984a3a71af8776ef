"""Rumours from a referee's own table, which need not be about anything on the map."""

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import Hearsay
from hexgen.engine.roles import settlement_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.stocking.claims import unclaimed
from hexgen.world.keyed import Rumour

_EACH = 2


def spread_hearsay(setting: Setting, stream: Stream) -> None:
    """None is told twice, and the home base has first pick."""
    unused = setting.decks.unused("rumours")
    for town in sorted(setting.world.settlements, key=lambda town: town.hex != setting.home):
        given = {"town": settlement_role(town, town.hex)}
        scene = unclaimed(Scene(setting, town, stream.branch(town.id), given=given))
        told = (scene.deal("rumours", Hearsay, _tell, unused) for _ in range(_EACH))
        town.rumours += filter(None, told)


def _tell(scene: Scene, entry: Hearsay) -> Rumour | None:
    return scene.rumour(scene.owner.id, entry.text, entry.fact or "<pick unproven>")
