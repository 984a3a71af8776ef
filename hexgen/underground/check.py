"""What must be true of every dungeon's key."""

from collections.abc import Iterator

from hexgen.world.dungeon import Dungeon, Room, Wing

_SUMMARY_LINES = 5


def check_key(dungeon: Dungeon) -> Iterator[str]:
    """Each fault in a line. A sound key has none."""
    if not (dungeon.name and dungeon.prize and dungeon.tenants):
        yield "it lacks a name, a prize or tenants"
    if (
        not dungeon.changed
        and not 0 < sum(not (line.of or line.day) for line in dungeon.lines) <= _SUMMARY_LINES
    ):
        yield f"its summary is not of 1 to {_SUMMARY_LINES} lines"
    for wing in dungeon.wings:
        if not (wing.name and wing.prize and wing.tenants and wing.lines):
            yield f"{wing.id} lacks a name, a prize, tenants or a summary"
    for room in (room for room in dungeon.rooms if not room.changed):
        yield from (f"room {room.number} {fault}" for fault in _room_faults(room))
    for passage in dungeon.passages:
        near = dungeon.rooms[passage.rooms[0] - 1]
        told = any(line.entry == passage.entry for line in near.lines if line.entry)
        if passage.kind == "secret" and not told:
            yield f"the secret door between rooms {passage.rooms} has no tell"
    homes = {room.id: [group.monster for group in room.groups] for room in dungeon.rooms}
    played = {room.id for room in dungeon.rooms if room.changed}
    for table in dungeon.tables:
        name = table.id if isinstance(table, Wing) else f"floor {table.number}"
        if [row.roll for row in table.encounters] != list(range(1, 7)):
            yield f"{name} has no whole d6 table"
        for row in table.encounters:
            if row.source and row.source not in played and row.who not in homes.get(row.source, ()):
                yield f"row {row.roll} of {name} comes from the wrong room"


def _room_faults(room: Room) -> Iterator[str]:
    if not (room.name and room.seen):
        yield "has no name, or nothing to see"
    if room.contents == "monster" and not (room.groups and all(g.hp for g in room.groups)):
        yield "has no monsters with hit points"
    if room.contents == "trap" and not any(line.entry.startswith("traps/") for line in room.lines):
        yield "has no trap"
    if any(not line.text for line in room.lines):
        yield "has an empty bullet"
