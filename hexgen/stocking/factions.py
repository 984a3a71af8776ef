"""Factions: a seat, a leader, a want, a rival, and the steps they take if left alone."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import FactionEntry
from hexgen.content.premise_entries import FactionSide
from hexgen.engine.people import new_member
from hexgen.engine.roles import Miscast, faction_role, here_role, monster_role, person_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import NEAR_HOME, Setting
from hexgen.stocking.claims import unclaimed
from hexgen.stocking.plans import lay_plans, name_lieutenants, take_stances
from hexgen.stocking.signs import leave_signs
from hexgen.world.campaign import Faction
from hexgen.world.grid import distance
from hexgen.world.index import hex_of, kind_of, slug
from hexgen.world.keyed import Line
from hexgen.world.land import Site
from hexgen.world.text import Ref, Text

_RANGE = 10  # seats are this near home, so that the party is caught up in their plans
_AGENTS = 2
_GARRISON = "2d4+2"


def found_factions(setting: Setting, stream: Stream) -> None:
    """Seats, leaders and rivals come early, so that other entries can cast them."""
    factions = setting.world.factions
    wanted = 3 if len(setting.land) < 100 else stream.between(4, 5)
    for premise in setting.world.premises:  # its own come first, and so are each other's rivals
        own = [entry for entry in _entries(setting) if entry.of == premise.entry]
        for entry in own:
            factions += filter(None, [_found_one(setting, stream, [entry], hex_of(premise.home))])
        wanted += len(own) * (premise is not setting.world.premise)
    for _ in range(wanted - len(factions)):
        factions += filter(None, [_found_one(setting, stream, _unused(setting), setting.home)])
    for faction in factions:  # an odd one out is the rival of the first
        faction.rival = factions[0].id
    for one, other in zip(factions[::2], factions[1::2], strict=False):
        one.rival, other.rival = other.id, one.id


def _entries(setting: Setting) -> list[FactionEntry]:
    """Removing elves rules out an elvish faction, but removing every monster rules out none."""
    entries = setting.decks.serving("factions", FactionEntry)
    return [entry for entry in entries if setting.bestiary.exists(slug(entry.members))] or entries


def _unused(setting: Setting) -> list[FactionEntry]:
    unused = setting.decks.unused("factions")
    return [entry for entry in _entries(setting) if unused(entry) and not entry.of]


def refound_faction(setting: Setting, stream: Stream, old: Faction) -> Faction | None:
    """Another with its id and rival, in the same seat if any fits there. One of a premise's own
    keeps its entry. A human one stays human, as the stories that have cast it suppose."""
    bestiary, at = setting.bestiary, hex_of(old.seat)
    own = setting.tables.recorded(old.entry, FactionEntry)
    entries = [own] if own and own.of else _unused(setting)
    if bestiary.is_human(old.members):
        entries = [e for e in entries if bestiary.is_human(bestiary.members[e.id].id)]
    in_town = kind_of(old.seat) == "settlement"
    staying = [
        e for e in entries if e.of or (in_town != bool(e.seat) and e.fits(setting.facts(at)))
    ]
    new = _found_one(setting, stream, staying, at, old, staying=True)
    return new or _found_one(setting, stream, entries, setting.home, old)


def _found_one(
    setting: Setting,
    stream: Stream,
    entries: list[FactionEntry],
    home: str,
    old: Faction | None = None,
    staying: bool = False,
) -> Faction | None:
    """The first entry that can find a seat within range of `home`, or there if `staying`."""
    faction_id = old.id if old else f"faction:{len(setting.world.factions) + 1}"
    faction = Faction(id=faction_id, seat="", rival=old.rival if old else "", members="")
    scene = Scene(setting, faction, stream, hex_id=home, level=setting.level)
    for entry in setting.decks.in_turn("factions", entries, stream):
        if scene.attempt(partial(_found, scene, faction, entry, home if staying else "")):
            faction.entry = setting.decks.take("factions", entry.id)
            return faction
    return None


def _found(scene: Scene, faction: Faction, entry: FactionEntry, hex_id: str) -> Faction:
    setting = scene.setting
    members = setting.bestiary.members[entry.id]
    faction.name, faction.members = scene.plain(entry.name), members.id
    hex_id = hex_id or _seat_hex(scene, entry)
    setting.bestiary.roster.add(members.id, "")
    faction.seat = f"hex:{hex_id}/{'seat' if entry.seat else 'settlement'}"
    faction.entry = f"factions/{entry.id}"
    new_member(scene, faction, "leader", setting.level + scene.stream.between(2, 4))
    if entry.seat:
        garrison = members.group(scene.stream, scene.stream.roll(_GARRISON))
        name = scene.plain(entry.seat.name)
        setting.add_site(Site(id=faction.seat, name=name, kind="seat", groups=[garrison]))
    return faction


def _seat_hex(scene: Scene, entry: FactionEntry) -> str:
    """A settlement, the larger the better, or else open country away from other seats."""
    setting = scene.setting
    seats = [hex_of(faction.seat) for faction in setting.world.factions]
    towns = [town.hex for town in setting.towns.near(scene.hex, _RANGE)]
    if entry.seat:
        around = setting.world.grid.within(scene.hex, _RANGE)
        spots = [h for h in scene.stream.shuffled(around) if h not in towns]
        spots = [h for h in spots if not setting.hexes[h].labelled] or spots
        spots.sort(key=lambda h: -min(NEAR_HOME + 1, *(distance(h, s) for s in seats + towns[:1])))
    else:
        large = [t.hex for t in setting.world.settlements if t.size in ("town", "city")]
        spots = sorted(towns, key=lambda hex_id: hex_id not in large)
    for hex_id in spots:
        facts = setting.facts(hex_id)
        free = hex_id not in seats and facts.isdisjoint(("source", "outpost"))
        if free and "land" in facts and entry.fits(facts):
            return hex_id
    raise Miscast


def faction_scene(scene: Scene, faction: Faction) -> tuple[Scene, FactionEntry] | None:
    """A scene that knows the faction's own roles, and its entry if the tables still have it."""
    setting = scene.setting
    rival = next(other for other in setting.world.factions if other.id == faction.rival)
    entry = setting.tables.recorded(faction.entry, FactionEntry)
    if entry is None:
        return None
    inner = scene.within(
        entry.cast,
        us=faction_role(faction, scene.hex),
        rival=faction_role(rival, scene.hex),
        leader=person_role(faction.leader),
        here=here_role(hex_of(faction.seat)),
    )
    for premise in setting.world.premises:  # its agents may be in another's country
        if premise.entry == entry.of:
            inner = unclaimed(inner, premise.facts)
    if len(setting.world.settlements) > len(setting.world.factions):
        inner.taken.append(rival.seat)  # its plans are about some third place
    return inner, entry


def tell_factions(setting: Setting, stream: Stream) -> None:
    for faction in setting.world.factions:
        tell_faction(setting, stream.branch(faction.id), faction)


def tell_faction(setting: Setting, stream: Stream, faction: Faction) -> None:
    seat = Scene(setting, faction, stream, hex_id=hex_of(faction.seat))
    if found := faction_scene(seat, faction):
        scene, entry = found
        _tell(scene, faction, entry, first_day=4 + 3 * setting.world.factions.index(faction))
        _seat(scene, faction, entry)
        _spread(scene, faction, entry)


def _tell(scene: Scene, faction: Faction, entry: FactionEntry, first_day: int) -> None:
    faction.seen = scene.maybe(entry.seen)
    parts = {"Leader": entry.leader, "Want": entry.want, "Rival": entry.quarrel}
    faction.lines += scene.maybe_lines(parts | {"Offer": entry.offer})
    if not entry.of and (premise := scene.setting.premise_at(scene.hex)):
        faction.lines += filter(None, [scene.line("sides", FactionSide, premise.name)])
    name_lieutenants(scene, faction)
    take_stances(scene, faction)
    lay_plans(scene, faction, entry, first_day)


def _seat(scene: Scene, faction: Faction, entry: FactionEntry) -> None:
    setting, leader = scene.setting, Ref(faction.leader.id)
    for site in setting.hexes[scene.hex].sites:
        if site.id == faction.seat and entry.seat:
            site.seen = scene.maybe(entry.seat.seen)
            garrison = monster_role(faction.members, site.occupants.count)[""]
            held: Text = [Ref(faction.id), ": ", leader, " and ", *garrison, "."]
            site.lines = [Line(kind="seat", label="Seat of", text=held, of=faction.id)]
            site.talk = scene.attempt(partial(scene.rumour, site.id, entry.says, entry.fact))
    for town in setting.towns.near(scene.hex, 0):
        hall = scene.maybe(entry.hall) or [leader, " leads ", Ref(faction.id), " from here."]
        town.lines.append(Line(kind="faction", label="Faction", text=hall, of=faction.id))


def _spread(scene: Scene, faction: Faction, entry: FactionEntry) -> None:
    """Agents in near settlements that have the fewest, and marks in the country round the seat."""
    setting = scene.setting
    towns = setting.towns.near(scene.hex, _RANGE, least=1)
    present = {town.id: sum(line.kind == "faction" for line in town.lines) for town in towns}
    towns = sorted((t for t in towns if present[t.id] < _AGENTS), key=lambda t: present[t.id])
    for town, agent in zip(towns[:_AGENTS], scene.stream.shuffled(entry.agents), strict=False):
        found = faction_scene(Scene(setting, town, scene.stream), faction)
        if found and (text := found[0].maybe(agent)):
            town.lines.append(Line(kind="faction", label="Faction", text=text, of=faction.id))
    whose: Text = [Ref(faction.id), ", of ", Ref(faction.seat)]
    leave_signs(scene, faction.seat, whose, entry.signs, reach=3)
