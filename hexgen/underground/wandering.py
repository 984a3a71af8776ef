"""Each floor's d6 encounter table, drawn from those who live there."""

from functools import partial
from itertools import cycle, islice

from hexgen.chance.dice import Dice, read_dice
from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Remark
from hexgen.engine.bestiary import Species
from hexgen.engine.rows import encounter_row
from hexgen.engine.scene import Scene
from hexgen.underground.delve import Delve, FloorTable, species_of
from hexgen.underground.dwellers import crowd, is_folk
from hexgen.underground.prose import filled_text
from hexgen.underground.stocking import stray
from hexgen.underground.wings import SEALED
from hexgen.world.dungeon import Room
from hexgen.world.keyed import Encounter
from hexgen.world.text import Ref, Text, literal_words

_ROWS = 6
_PARTIES = tuple(map(read_dice, ("1", "1d2", "1d3", "1d4", "1d4+1", "2d4", "2d4+2", "2d4+4")))
_FEWEST_KINDS = 3  # so that no monster has more rows than it has clues


def stock_floors(delve: Delve, stream: Stream) -> None:
    for table in delve.tables:
        homes = _homes(delve, table)
        for _ in range(_FEWEST_KINDS - len(homes)):
            homes.setdefault(stray(delve, stream, table.floor, {s.id for s in homes}), None)
        kinds = list(homes)
        for roll, species in enumerate(sorted(islice(cycle(kinds), _ROWS), key=kinds.index), 1):
            table.rows.append(_row(delve, stream, table, roll, species, homes[species]))


def _homes(delve: Delve, table: FloorTable) -> dict[Species, Room | None]:
    """Who wanders here, and from where. A master stays at home. A hunter or haunting goes to
    every floor but those above its own where it would be a massacre."""
    lone, parts = delve.household.lone, delve.story.parts
    homes: dict[Species, Room | None] = {}
    if lone and delve.household.tenancy.kind != "master":
        den = delve.room(parts["other"])
        if den.floor <= table.floor or lone.within("deadly", 1, table.level):
            homes[lone] = den
    rooms = [room for room in table.rooms if room.contents == "monster"]
    for room in sorted(rooms, key=lambda room: not delve.plays(room, "seat", "other")):
        species = species_of(delve.setting, room)
        if species is not lone and not delve.plays(room, "peril"):
            homes.setdefault(species, room)
    return homes


def _row(
    delve: Delve, stream: Stream, table: FloorTable, roll: int, species: Species, home: Room | None
) -> Encounter:
    """A second row of one kind differs from its first. For a band, it is an errand here."""
    open_rooms = [
        room
        for room in table.rooms
        if not (room.groups or room is delve.goal or delve.purposes(room) & SEALED)
    ]
    scene = delve.scene(stream, there={"": [Ref(stream.pick(open_rooms or [delve.goal]).id)]})
    lone = species is delve.household.lone
    number = _PARTIES[0] if lone else how_many(species, table.level)
    meet = partial(encounter_row, scene, roll, species, number, home.id if home else "")
    row, earlier = meet(), [row.doing for row in table.rows if row.who == species.id]
    if not lone and (own := _by_the_idea(delve, scene, table, species)):
        row.doing = own
    elif earlier and is_folk(species) and not lone:
        row.doing = scene.deal("errands", Remark, filled_text) or row.doing
    elif row.doing in earlier:
        row.doing = meet().doing
    return row


def _by_the_idea(delve: Delve, scene: Scene, table: FloorTable, species: Species) -> Text:
    """What the idea or premise has such a monster doing, until its lines run out."""
    done = [literal_words(row.doing) for row in table.rows]
    doings = map(scene.maybe, scene.stream.shuffled(delve.past.doings(is_folk(species))))
    return next((doing for doing in doings if doing and literal_words(doing) not in done), [])


def how_many(species: Species, level: int) -> Dice:
    """As many as make a risky fight, if so many ever go about together."""
    usual = species.fewer("risky", level)
    more = [dice for dice in _PARTIES if usual.mean < dice.mean and dice.most <= crowd(species)]
    for dice in more:
        if not species.within("weak", usual, level) or not species.within("risky", dice, level):
            break
        usual = dice
    return usual


def mend_rows(delve: Delve, stream: Stream, room: Room) -> None:
    """Rows that came from a rerolled room move to another of their kind, or to its new tenants."""
    table = next(one for one in delve.tables if one.floor == room.floor)
    homes = _homes(delve, table)
    living = {species.id: home for species, home in homes.items() if home}
    for place, row in enumerate(table.rows):
        if row.source != room.id:
            continue
        if row.who in living:
            row.source = living[row.who].id
            continue
        listed = {other.who for other in table.rows}
        unlisted = [species for species in homes if species.id not in listed]
        species = unlisted[0] if unlisted else stray(delve, stream, table.floor, listed)
        table.rows[place] = _row(delve, stream, table, row.roll, species, homes.get(species))
