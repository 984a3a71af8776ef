"""A settlement's numbered buildings. Each has an id from its kind, and no trade comes twice."""

from collections.abc import Callable, Collection
from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.town_entries import BuildingEntry, Trade
from hexgen.engine.people import new_person
from hexgen.engine.roles import person_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import free_id
from hexgen.towns.scenes import town_scene
from hexgen.towns.trades import DWELLINGS, HEADQUARTERS, HOUSE, INN, SEAT, Trades
from hexgen.world.index import kind_of, slug
from hexgen.world.keyed import Line, Person
from hexgen.world.land import Settlement
from hexgen.world.text import Ref, capitalised, spoken
from hexgen.world.town import Building

Wanted = Callable[[BuildingEntry], bool]

_NO_KIND = "place"


def raise_buildings(
    trades: Trades, stream: Stream, town: Settlement, kept: Collection[str]
) -> None:
    """Residents come first, so that the smith of the stories keeps the smithy."""
    setting, site = trades.setting, _Builder(trades, stream, town)
    needed = [*trades.needed(town, site.facts), *kept]
    site.of_kind(SEAT, town.ruler)
    for person in [person for person in town.people if kind_of(person.id) == "resident"]:
        if not site.workplace(person):
            site.of_kind(HOUSE, person)
    for kind in dict.fromkeys([INN, *needed]):
        if kind not in (*site.kinds, *DWELLINGS):
            site.of_kind(kind)
    room = setting.figure(f"buildings-in-a-{town.size}") - len(town.buildings)
    for _ in range(max(room, site.kinds <= {INN, *DWELLINGS})):
        site.any_other()
    town.buildings.sort(key=lambda building: (not building.public, trades.rank(building.kind)))
    house_factions(trades, stream, town)


def rebuild(
    trades: Trades, stream: Stream, town: Settlement, old: Building, new_keeper: bool = False
) -> None:
    """Another of the same kind, under the same number. A ruler or resident stays its keeper."""
    place, site = town.buildings.index(old), _Builder(trades, stream, town)
    keeper = next((p for p in town.people if p.id == old.keeper and not new_keeper), None)
    same_job = trades.by_job.get(keeper.job, ()) if keeper and old.kind not in DWELLINGS else None
    site.next_id = old.id
    site.of_kind(old.kind, keeper, same_job)
    new = town.buildings[place] = town.buildings.pop()
    new.number, new.wares, new.revision = old.number, old.wares, old.revision + 1


def house_factions(trades: Trades, stream: Stream, town: Settlement) -> None:
    """One for each faction that is seated here, which its own line describes. They come last."""
    seated = {f.id: f for f in trades.setting.world.factions if f.seat == town.id}
    town.buildings = [b for b in town.buildings if not b.of or b.of in seated]
    housed, trade = {b.of: b for b in town.buildings}, trades[HEADQUARTERS]
    for faction in seated.values():
        house = housed.get(faction.id) or Building(
            id=f"{town.id}/building:{slug(faction.id)}", number=0, kind=HEADQUARTERS,
            form=trade.form, stands=trade.stands, public=False, of=faction.id,
        )  # fmt: skip
        house.keeper = faction.leader.id
        scene = town_scene(trades.setting, stream, town).within({}, owner={"": [faction.name]})
        house.lines = house.lines or _burglary(scene, trade)
        if not house.name_given:
            house.name = scene.plain(trade.name) or faction.name
        town.buildings += [house] * (faction.id not in housed)
    for number, building in enumerate(town.buildings, 1):
        building.number = number


class _Builder:
    """Adds buildings to one settlement. `next_id` is set to replace one."""

    def __init__(self, trades: Trades, stream: Stream, town: Settlement) -> None:
        self._trades, self._town = trades, town
        self._scene = town_scene(trades.setting, stream, town)
        self.facts = self._scene.facts
        self.kinds: set[str] = set()
        self.next_id = ""
        self._barred = trades.unfit(self.facts) | {INN, *DWELLINGS}
        self._entries = {building.entry for building in town.buildings}

    def of_kind(
        self, kind: str, keeper: Person | None = None, among: Collection[str] | None = None
    ) -> None:
        """If no entry serves, its trade alone describes it."""

        def wanted(entry: BuildingEntry) -> bool:
            return (entry.kind or _NO_KIND) == kind and (among is None or entry.id in among)

        if not self._deal(wanted, keeper):
            self._raise(keeper, self._scene, BuildingEntry(kind=kind, text=""))

    def workplace(self, person: Person) -> bool:
        own = self._trades.by_job.get(person.job)
        return bool(own) and self._deal(lambda e: e.id in (own or ()) and self._is_new(e), person)

    def any_other(self) -> None:
        self._deal(self._is_new, None)

    def _is_new(self, entry: BuildingEntry) -> bool:
        if entry.kind:
            return entry.kind not in self.kinds and entry.kind not in self._barred
        return f"buildings/{entry.id}" not in self._entries

    def _deal(self, wanted: Wanted, keeper: Person | None) -> bool:
        tell = partial(self._raise, keeper)
        return bool(self._scene.deal("buildings", BuildingEntry, tell, wanted))

    def _raise(self, keeper: Person | None, outer: Scene, entry: BuildingEntry) -> Building:
        town, kind = self._town, entry.kind or _NO_KIND
        trade = self._trades[kind]
        building = Building(
            id=self.next_id or self._id(kind), number=0, kind=kind, public=trade.public,
            form=entry.form or trade.form, stands=entry.stands or trade.stands,
            entry=f"buildings/{entry.id}" if entry.id else "",
        )  # fmt: skip
        scene = Scene(
            outer.setting, building, outer.stream, facts=outer.facts, cast=outer.cast,
            given=outer.roles,
        )  # fmt: skip
        if kind == "shrine" and town.gods:  # the chief god has the temple
            scene.roles["god"] = {"": [Ref(town.gods[-1])]}
        _tell(scene, building, self._trades, entry, keeper)
        if kind == INN and town.inn:
            building.name, building.name_given = town.inn.name, town.inn.name_given
            town.unkeyed_inn = None
        town.buildings.append(building)
        self.kinds.add(kind)
        self._entries.add(building.entry)
        return building

    def _id(self, kind: str) -> str:
        town = self._town
        if kind in (HOUSE, _NO_KIND):
            return free_id(f"{town.id}/{kind}", [building.id for building in town.buildings])
        return f"{town.id}/inn" if kind == INN else f"{town.id}/building:{slug(kind)}"


def _burglary(scene: Scene, entry: BuildingEntry | Trade) -> list[Line]:
    return scene.lines(**{"Worth stealing": entry.loot, "By night": entry.night})


def _tell(
    scene: Scene, building: Building, trades: Trades, entry: BuildingEntry, known: Person | None
) -> None:
    """A keeper who is `known` has a story already, so the entry's own is left out."""
    trade = trades[building.kind]
    keeper = known or new_person(scene, word="keeper")
    scene.roles["keeper"], building.keeper = person_role(keeper), keeper.id
    building.name = scene.plain(entry.name or trade.name) or f"the {building.kind}"
    building.seen = scene.fill(entry.text)
    if not known:
        keeper.job = trades.job(entry)
        text = scene.fill(entry.keeper or "<keeper>.")
        building.lines.append(Line(label=capitalised(keeper.job), text=text, of=keeper.id))
    offers = " ".join(filter(None, (trade.offer, entry.offer)))
    building.lines += scene.lines(Offers=offers) + _burglary(
        scene, entry if entry.loot or entry.night else trade
    )
    if entry.secret and not (known and entry.keeper):
        building.lines.append(Line(kind="secret", label="Secret", text=scene.fill(entry.secret)))
        building.gossip = spoken(scene.fill(entry.says))
