"""After a reroll, dealing again whatever spoke of the old contents, and nothing else."""

from collections.abc import Callable
from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.entries import Words
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.play.editing.words import rehome_notes
from hexgen.stocking.encounters import restock_row
from hexgen.stocking.hooks import hooks
from hexgen.stocking.landmarks import tell_deed
from hexgen.stocking.monsters import list_monsters
from hexgen.stocking.rumours import spread_rumours
from hexgen.stocking.settlements import retell_line
from hexgen.stocking.situations import hide
from hexgen.stocking.threads import spin
from hexgen.towns.town import mend_town
from hexgen.towns.trades import Trades
from hexgen.world.campaign import Thread
from hexgen.world.dungeon import Dungeon, Room, Wing
from hexgen.world.index import Index, entries, kind_of, references, table_in
from hexgen.world.keyed import Keyed, Line
from hexgen.world.land import Settlement, Site
from hexgen.world.model import World
from hexgen.world.text import Ref, Text
from hexgen.world.town import Building


class _Gone:
    """Ids whose old contents, and everything that those owned, are no more."""

    def __init__(self, ids: list[str]) -> None:
        self._stems = tuple(f"{found}/" for found in ids)

    def add(self, found: str) -> None:
        self._stems += (f"{found}/",)

    def touches(self, part: object) -> bool:
        return any(f"{found}/".startswith(self._stems) for found in references(part))


def town_talk(world: World) -> list[Text]:
    """The settlements' lines, any of which the first page may repeat."""
    return [line.text for town in world.settlements for line in town.lines]


def mend(setting: Setting, stream: Stream, ids: list[str], told: list[Text]) -> None:
    """`told` is what `town_talk` gave before the edit."""
    world, gone = setting.world, _Gone(ids)
    cut = list(filter(gone.touches, world.threads))
    for thread in cut:
        _unpick(setting, thread, gone)
    _situations(setting, stream, gone)
    _deeds(setting, stream, gone)
    _lines(setting, stream, gone, ids)
    for town in world.settlements:
        _settlement(setting, stream, town, gone)
    for region in world.regions:
        for row in list(filter(gone.touches, region.encounters)):
            restock_row(setting, stream, region, row)
    for thread in cut:
        spin(setting, stream, thread.id.split(":")[1], thread.contested)
    if world.is_sandbox:
        spread_rumours(setting, stream)
        _hooks(setting, stream, gone, told)
    trades = Trades(setting)
    for town in [town for town in world.settlements if town.buildings]:
        mend_town(trades, stream, town, gone.touches)
    for entry in entries(world):
        sources = {"", entry.entry, *(line.entry for line in entry.lines)}
        entry.matters = [matter for matter in entry.matters if matter.entry in sources]
    list_monsters(setting)
    rehome_notes(world)


def _unpick(setting: Setting, thread: Thread, gone: _Gone) -> None:
    world = setting.world
    named = Index(world).named
    world.threads.remove(thread)
    gone.add(thread.id)
    talk = {rumour.gist for rumour in thread.talk}
    for town in world.settlements:
        town.rumours = [rumour for rumour in town.rumours if rumour.gist not in talk]
    for holder in map(named.get, thread.ends):
        if isinstance(holder, Site) and holder.kind == "thread":
            setting.remove_sites(holder)
        elif isinstance(holder, Keyed):
            strike(holder, lambda line: line.of == thread.id)


def strike(holder: Keyed, stale: Callable[[Line], bool]) -> None:
    """Take lines out of an entry, with whoever was cast for them."""
    old = list(filter(stale, holder.lines))
    holder.lines = [line for line in holder.lines if line not in old]
    _dismiss(holder, old)


def signs_of(setting: Setting, source: str) -> list[Site]:
    sites = (site for place in setting.world.hexes for site in place.sites if site.kind == "sign")
    return [site for site in sites if any(line.of == source for line in site.lines)]


def _situations(setting: Setting, stream: Stream, gone: _Gone) -> None:
    sites = [site for place in setting.world.hexes for site in place.sites]
    for site in [site for site in sites if site.kind == "situation" and gone.touches(_told(site))]:
        gone.add(site.id)
        if not hide(setting, stream, site.id):
            setting.remove_sites(site)


def _deeds(setting: Setting, stream: Stream, gone: _Gone) -> None:
    for site in filter(None, (place.landmark for place in setting.world.hexes)):
        if stale := [line for line in site.lines if line.kind == "deed" and gone.touches(line)]:
            strike(site, stale.__contains__)
            tell_deed(setting, stream, site)


def _lines(setting: Setting, stream: Stream, gone: _Gone, rerolled: list[str]) -> None:
    """Of every entry that has no mending of its own."""
    for entry in list(entries(setting.world)):
        own = isinstance(entry, Settlement | Building | Dungeon | Wing | Room)
        own = own or entry.id in rerolled
        if not own and gone.touches([line for line in entry.lines if line.of not in rerolled]):
            _redeal(entry, gone, partial(_find_again, Scene(setting, entry, stream)))


def _find_again(scene: Scene, stale: Line) -> Line | None:
    return scene.line(table_in(stale.entry), Words, stale.label, stale.of, stale.kind)


def _redeal(holder: Keyed, gone: _Gone, deal: Callable[[Line], Line | None]) -> None:
    """Only a line that records its entry can be dealt again."""
    for number, line in reversed(list(enumerate(holder.lines))):
        if line.entry and gone.touches(line):
            del holder.lines[number]
            _dismiss(holder, [line])
            holder.lines[number:number] = filter(None, [deal(line)])


def _told(site: Site) -> list[Ref]:
    """What a site says of other places."""
    return [Ref(found) for found in references(site) if not f"{found}/".startswith(f"{site.id}/")]


def _settlement(setting: Setting, stream: Stream, town: Settlement, gone: _Gone) -> None:
    town.rumours = [rumour for rumour in town.rumours if not gone.touches(rumour)]
    _redeal(town, gone, partial(retell_line, setting, stream, town))


def _dismiss(holder: Keyed, lines: list[Line]) -> None:
    """Let go of the people, items and monsters that only these lines had cast."""
    idle = set(references(lines)) - set(references((holder.seen, holder.lines)))
    holder.people = [p for p in holder.people if p.id not in idle or kind_of(p.id) != "person"]
    holder.items = [item for item in holder.items if item.id not in idle]
    holder.groups = [
        group
        for group in holder.groups
        if group.monster not in idle or (isinstance(holder, Site) and group is holder.occupants)
    ]


def _hooks(setting: Setting, stream: Stream, gone: _Gone, told: list[Text]) -> None:
    """A hook is stale if it speaks of what is gone, or repeats a line that has been replaced."""
    world = setting.world
    still = town_talk(world)
    kept = [h for h in world.hooks if not gone.touches(h) and (h in still or h not in told)]
    if kept != world.hooks:
        fresh = hooks(setting, stream)
        spare = (hook for hook in fresh[::-1] if hook not in kept)
        world.hooks = [
            old if old in kept else new if new not in kept else next(spare, new)
            for old, new in zip(world.hooks, fresh, strict=False)
        ]
