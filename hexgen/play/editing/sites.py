"""Dealing a hidden site again."""

from hexgen.chance.stream import Stream
from hexgen.engine.setting import Setting
from hexgen.play.editing.mend import signs_of
from hexgen.stocking.lairs import settle_lair
from hexgen.stocking.situations import hide
from hexgen.world.land import Site


def reroll_site(setting: Setting, stream: Stream, site: Site) -> list[str]:
    """The ids whose contents are gone. A thread's site goes with its thread, in the mending."""
    if site.kind == "situation":
        return [site.id] if hide(setting, stream, site.id) else []
    if site.kind == "thread":
        return [site.id]
    signs = signs_of(setting, site.id)
    if not settle_lair(setting, stream, site.id, site.kind == "great-lair"):
        return []
    setting.remove_sites(*signs)
    return [site.id]
