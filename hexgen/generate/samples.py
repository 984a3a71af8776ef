"""Trying a table out: its entries, filled in for places of a small sandbox."""

from collections.abc import Iterator

from msgspec.structs import asdict

from hexgen.chance.stream import Stream
from hexgen.content.entries import Entry, Part
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.stocking.claims import unclaimed
from hexgen.stocking.monsters import list_monsters
from hexgen.world.index import references
from hexgen.world.keyed import Line
from hexgen.world.land import Site

_UNSHOWN = Entry.__struct_fields__


def sample(setting: Setting, stream: Stream, table: str, times: int) -> list[Site]:
    """Each is added to the world, so that its people and monsters can be named."""
    here = {fact for place in setting.land for fact in setting.facts(place.id)}
    entries = [entry for entry in setting.tables.all(table, Entry) if entry.weight]
    entries = [entry for entry in entries if not entry.of or entry.of in here] or entries
    left: list[Entry] = []
    sites = []
    for _ in range(times if entries else 0):
        left = left or list(entries)
        entry = left.pop(stream.weighted(range(len(left)), (e.weight for e in left)))
        sites.append(filled(setting, stream, entry))
    return sites


def filled(setting: Setting, stream: Stream, entry: Entry) -> Site:
    """In a place that suits it, if there is one."""
    suited = [place for place in setting.land if entry.fits(setting.facts(place.id))]
    site = Site(id=setting.site_id(stream.pick(suited or setting.land).id, "roll"), kind="sign")
    scene = Scene(setting, site, stream)
    # One premise must not be told with the people and places of another.
    own = not scene.facts.isdisjoint((entry.of, f"premises/{entry.id}"))
    site.lines = list(_lines(scene if own else unclaimed(scene), entry))
    setting.add_site(site)
    if references(site):
        list_monsters(setting)
    return site


def written(entry: Entry) -> dict[str, str]:
    """Its own fields of words, with their slots unfilled."""
    fields = asdict(entry).items()
    return {k: v for k, v in fields if v and isinstance(v, str) and k not in _UNSHOWN}


def _lines(scene: Scene, part: Part) -> Iterator[Line]:
    """One item stands for each list. Text that needs its own place keeps its slots."""
    fields = asdict(part)
    scene = scene.within(fields.get("cast", {}))
    for name, value in fields.items():
        value = scene.stream.pick(value) if value and isinstance(value, list) else value
        if name in _UNSHOWN or not value:
            continue
        if isinstance(value, Part):
            yield from _lines(scene, value)
        else:
            yield Line(label=name.replace("_", "-"), text=scene.maybe(str(value)) or [str(value)])
