"""New tenants for an emptied lair or room, and a lair that moves."""

from hexgen.content.moving_entries import Takeover
from hexgen.engine.roles import Role, monster_role
from hexgen.engine.rows import encounter_row
from hexgen.engine.scene import Scene
from hexgen.play.exploring.play import Play
from hexgen.play.moving import changes as c
from hexgen.play.moving.drafting import ChangeDraft
from hexgen.play.moving.news import reported
from hexgen.play.places import dungeon_of
from hexgen.play.present import place_of
from hexgen.world.dungeon import Dungeon, Room, Wing
from hexgen.world.exits import exits
from hexgen.world.grid import distance
from hexgen.world.index import hex_of
from hexgen.world.keyed import Encounter, Group, Keyed, Line
from hexgen.world.land import Region, Site
from hexgen.world.text import Ref, Text, capitalised
from hexgen.world.walking import steps_from

_NEIGHBOURS = 3  # hexes or rooms
_MOST_HIDDEN = 2


def take_over(play: Play, den: Keyed) -> None:
    """By some of the nearest band, or else by strangers who suit the place."""
    neighbour = next(
        (near for near in _near(play, den) if near.groups and near.occupants.count > 2), None
    )
    draft = ChangeDraft(play, den, "neighbours" if neighbour else "strangers")
    if isinstance(den, Room):
        dungeon = dungeon_of(play.index, den.id)
        draft.scene.facts = play.setting.facts("") | {
            "underground",
            "neighbours" if neighbour else "strangers",
        }
        draft.scene.level = dungeon.floors[den.floor - 1].level
    given: dict[str, Role] = {}
    if neighbour:
        who, count = neighbour.occupants.monster, max(2, neighbour.occupants.count // 2)
        dice = f"{play.index.monsters[who].hd}d6"
        draft.held.groups.append(
            Group(monster=who, hp=[play.stream.roll(dice) for _ in range(count)])
        )
        given = {"them": monster_role(who, count), "from": {"": [Ref(neighbour.id)]}}
    told = draft.scene.within({} if neighbour else {"them": "group"}, **given).deal(
        "takeovers", Takeover, _words
    )
    if not (told and draft.held.groups):
        play.change(c.Passed(at=place_of(den), due=play.position.day, stopped=True))
        return
    seen, text, source = told
    draft.held.lines.append(Line(kind="now", day=draft.day, text=text))
    newcomers = draft.held.occupants
    where: Text = [" of ", Ref(dungeon_of(play.index, den.id).id)] if isinstance(den, Room) else []
    origin: Text = [" from ", Ref(neighbour.id)] if neighbour else []
    them = monster_role(newcomers.monster, newcomers.count)[""]
    draft.keep(seen=[*den.seen, " ", *seen] if den.seen else seen)
    deed: Text = [*them, *origin, " have taken over ", Ref(den.id), *where, "."]
    with reported(play, den, hex_of(den.id), deed, [], [], source):
        _wander_from(play, draft.scene, den)


def new_den(play: Play, old: Site) -> str:
    """The hex that a lair's creatures would move to, if any: a little nearer to a settlement."""
    setting, start = play.setting, hex_of(old.id)
    town = next(iter(setting.towns.near(start, 4 * _NEIGHBOURS)), None)
    free = [
        hex_id
        for hex_id in setting.on_foot(start, _NEIGHBOURS)[1:]
        if setting.is_country(hex_id) and not setting.lairs.near(hex_id, 0)
        and sum(site.hidden for site in setting.hexes[hex_id].sites) < _MOST_HIDDEN
    ]  # fmt: skip
    return min(free, key=lambda h: distance(h, town.hex)) if town and free and old.groups else ""


def move_lair(play: Play, old: Site) -> None:
    """The old lair is left empty, with its hoard."""
    if not (hex_id := new_den(play, old)):
        return
    them = old.occupants
    name = f"the {' '.join(map(capitalised, play.index.monsters[them.monster].name.split()))} Den"
    new = Site(
        id=f"hex:{hex_id}/lair:{play.new_id()}",
        name=name,
        kind=old.kind,
        hidden=True,
        groups=[them],
    )
    moved: Text = [*monster_role(them.monster, them.count)[""], ", lately of ", Ref(old.id), "."]
    new.lines = [Line(kind="news", day=play.position.day, text=moved)]
    play.change(c.Founded(at=place_of(old), lair=new))
    play.change(c.Emptied(at=place_of(old)))


def _words(scene: Scene, entry: Takeover) -> tuple[Text, Text, str]:
    text = scene.fill(entry.text)
    return scene.fill(entry.seen), text, f"takeovers/{entry.id}"


def _near(play: Play, den: Keyed) -> list[Keyed]:
    if not isinstance(den, Room):
        lairs = play.setting.lairs.near(hex_of(den.id), _NEIGHBOURS, least=1)
        afloat = play.index.is_water(hex_of(den.id))
        founded = (one for one in play.present.altered.applied if isinstance(one, c.Founded))
        fled = {one.lair.id for one in founded if one.lair and one.at.id == den.id}
        alike = (lair for lair in lairs if play.index.is_water(hex_of(lair.id)) == afloat)
        return [lair for lair in alike if lair.id not in fled]
    dungeon = dungeon_of(play.index, den.id)
    ways = exits(dungeon)
    steps = steps_from([den.number], lambda n: [way.to for way in ways[n]], _NEIGHBOURS)
    return [dungeon.rooms[number - 1] for number in steps]


def _wander_from(play: Play, scene: Scene, den: Keyed) -> None:
    """The rows of the old tenants pass to the new."""
    species = play.setting.bestiary.by_id.get(den.occupants.monster)
    tables: list[tuple[Region | Dungeon | Wing, int, list[Encounter]]]
    tables = [(region, 0, region.encounters) for region in play.index.world.regions]
    if isinstance(den, Room):
        dungeon = dungeon_of(play.index, den.id)
        tables = [(dungeon, floor.number, floor.encounters) for floor in dungeon.floors]
        tables += [(wing, 0, wing.encounters) for wing in dungeon.wings]
    for entry, floor, rows in tables if species else ():
        for old in [row for row in rows if row.source == den.id]:
            assert species
            row = encounter_row(
                scene, old.roll, species, species.fewer("deadly", scene.level), den.id
            )
            play.change(c.Roaming(at=place_of(entry), floor=floor, row=row))
