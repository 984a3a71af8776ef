"""A small world with one of everything, written out so that no table can change it."""

from msgspec.structs import replace

from hexgen.world.campaign import Age, Faction, Party, Thread
from hexgen.world.dungeon import Dungeon, Floor, Passage, Room
from hexgen.world.grid import Grid
from hexgen.world.keyed import (
    Adventurer,
    Encounter,
    Group,
    Item,
    Line,
    Monster,
    Named,
    Person,
    Rumour,
    Step,
)
from hexgen.world.land import Hex, Region, River, Road, Settlement, Site, Terrain
from hexgen.world.model import World
from hexgen.world.plan import Edge, Outline, Route
from hexgen.world.recipe import Recipe
from hexgen.world.text import Bold, Coins, Ref, Save, Way
from hexgen.world.town import Ware

TOWN, CAMP, CAVE = "hex:0202/settlement", "hex:0403/poi:1", "hex:0403/poi:2"
TOMB, GHOUL, MAUD = "hex:0504/dungeon", "monster:ghoul", f"{CAMP}/person:1"
AWKWARD = (
    '<script>alert(1)</script> ]] [[a|b]] #tag $x$ *y* _z_ \\n `q` &amp; "../.." @r %%c%% ==m=='
)

FIGHTER = Adventurer(
    calling="fighter",
    ancestry="human",
    level=1,
    might=9,
    agility=9,
    wisdom=9,
    hp=4,
    dv=2,
    kit=["sword"],
)


def little_world(typed=""):
    """With `typed`, every name that a referee can change is that, as are the seed and a note."""
    hexes = [_hex(Grid(6, 5).id_of(cell), typed) for cell in Grid(6, 5).cells()]
    leader = Person(id="faction:1/leader:1", name=typed or "Ida Crake", pronoun="she")
    rival = Person(id="party:1/person:1", name="Tam Orrel", pronoun="he", adventurer=FIGHTER)
    step = Step(day=4, deed=["They close the ford."], sign=["A chain at ", Ref(TOWN), "."])
    return World(
        format=1,
        recipe=Recipe(
            kind="sandbox", seed=typed or "quiet heron", version="1", tables="", size=(6, 5)
        ),
        name=typed or "the Little March",
        columns=6,
        rows=5,
        home=TOWN,
        hooks=[["Rob ", Ref(TOMB), ", ", Way("0202", "0504"), "."]],
        terrains=[
            Terrain(id="woods", name="woods", symbol="trees", colour="#9db87c"),
            Terrain(id="sea", name="sea", groups=["water"], symbol="none", colour="#a9c8d8"),
        ],
        hexes=hexes,
        rivers=[River(id="river:1", name="the Slow", hexes=["0302", "0202", "0102"])],
        roads=[Road(kind="road", hexes=["0202", "0303", "0403"])],
        regions=[_region(1, hexes, typed or "the Hushwood"), _region(2, hexes, "the Grey Sound")],
        settlements=[_town(typed)],
        dungeons=[_tomb(TOMB, "0504", typed)],
        ages=[Age(id="age:1", name="the Delvers", fall="the flood", seen=["They dug."])],
        factions=[
            Faction(
                id="faction:1",
                name=typed or "the Wardens",
                seat=TOWN,
                rival="faction:1",
                members=GHOUL,
                people=[leader],
                steps=[step],
            )
        ],
        parties=[Party(id="party:1", name="the Thursday Company", people=[rival])],
        threads=[Thread(id="thread:1", name="the lost seal", ends=[CAMP, f"{TOMB}/room:3"])],
        monsters=[_ghoul(typed)],
        notes={"hex:0403": [f"{typed}\nsecond line"]} if typed else {},
    )


def little_dungeon():
    recipe = Recipe(kind="dungeon", seed="quiet heron", version="1", tables="")
    tomb = _tomb("dungeon", "", "")
    return World(
        format=1, recipe=recipe, name=tomb.name, hexes=[], dungeons=[tomb], monsters=[_ghoul("")]
    )


def _ghoul(typed):
    return Monster(
        id=GHOUL,
        name=typed or "ghoul",
        plural=typed or "ghouls",
        kind="undead",
        hd=2,
        dv=3,
        morale=9,
        look=["Grey and long-toed."],
        want=["News of battles."],
        special=["On a hit, ", Save("str"), " or be paralysed."],
    )


def _hex(hex_id, typed):
    if hex_id.startswith("01"):
        return Hex(id=hex_id, terrain="sea", region="region:2")
    oak = Site(id=f"hex:{hex_id}/landmark", kind="landmark", name="the Split Oak", seen=["An oak."])
    sites = [oak]
    if hex_id == "0403":
        maud = Person(id=MAUD, name=typed or "Maud Tarrow", pronoun="she")
        truth = [
            Ref(MAUD, "first"),
            " pays ",
            Coins(80),
            " to reach ",
            Ref(TOWN),
            ". ",
            Ref(oak.id),
            " hides it.",
        ]
        sites += [
            Site(
                id=CAMP,
                kind="situation",
                hidden=True,
                name=typed or "charcoal camp",
                seen=["Three ", Bold(), "mounds", Bold(), "."],
                people=[maud],
                lines=[Line(text=truth), Line(label="Secret", text=["a tally in the cold mound."])],
            ),
            Site(
                id=CAVE,
                kind="lair",
                hidden=True,
                name="the Gnawed Barrow",
                seen=["A holed hill."],
                groups=[Group(monster=GHOUL, hp=[7, 5]), Group(monster=GHOUL, hp=[9])],
                items=[
                    Item(id=f"{CAVE}/item:1", name="the Dry Cloak", text=["Sheds rain."], power=1)
                ],
            ),
        ]
    return Hex(id=hex_id, terrain="woods", region="region:1", sites=sites)


def _row(roll, source=""):
    clues = ([f"Old trace {roll}"], [f"Fresh trace {roll}"])
    return Encounter(
        roll=roll, who=GHOUL, number="1d3", doing=["Sorting clothes"], clues=clues, source=source
    )


def _region(number, hexes, name):
    held = [place for place in hexes if place.region == f"region:{number}"]
    rows = [_row(roll, CAVE) for roll in range(2, 12)] + [
        replace(_row(12), who="party:1", number="1")
    ]
    return Region(
        id=f"region:{number}",
        name=name,
        terrain=held[0].terrain,
        hexes=[p.id for p in held],
        weather=[["Rain"]] * 6,
        encounters=rows,
    )


def _town(typed):
    ruler = Person(id=f"{TOWN}/ruler:1", name="Reeve Osk", pronoun="he")
    inn = Named(id=f"{TOWN}/inn", name=typed or "the Wet Dog")
    rumour = Rumour(
        about=CAMP,
        says=["There's smoke at ", Ref(CAMP), ", ", Way("0202", "0403"), "."],
        fact=["True. ", Ref(MAUD), " sold corpses."],
    )
    return Settlement(
        id=TOWN,
        name=typed or "Eelmarket",
        hex="0202",
        size="town",
        seen=["Houses on stilts."],
        people=[ruler],
        unkeyed_inn=inn,
        wares=[Ware(name="rope", price=10)],
        rumours=[rumour],
        lines=[
            Line(label="Ruler", text=[Ref(ruler.id), " takes bribes."]),
            Line(label="Inn", text=[Ref(inn.id), ". The cellar hides a smuggler."]),
        ],
    )


def _tomb(tomb, hex_id, typed):
    def room(number, name, **more):
        squares = [(3 * number + x, y) for x in range(3) for y in range(2)]
        return Room(
            id=f"{tomb}/room:{number}",
            name=name,
            number=number,
            floor=1,
            entrance=number == 1,
            keys=["bronze key"] * (number == 1),
            outline=Outline(shape="rectangle", squares=squares),
            seen=["Dust."],
            **more,
        )

    def passage(near, kind, **more):
        ends = (Edge((3 * near + 2, 0), "east"), Edge((3 * near + 3, 0), "west"))
        return Passage(
            rooms=(near, near + 1), kind=kind, look="door", route=Route(ends=ends), **more
        )

    return Dungeon(
        id=tomb,
        name=typed or "the Drowned Ossuary",
        hex=hex_id,
        theme="tomb",
        level=1,
        seen=["A stair in a pond."],
        tenants=[GHOUL],
        lines=[Line(label="Prize", text=["A crown."])],
        floors=[Floor(number=1, level=1, encounters=[_row(roll) for roll in range(1, 7)])],
        rooms=[
            room(1, "porch", way_in=Edge((3, 0), "west")),
            room(2, typed or "robing room"),
            room(3, "crypt", groups=[Group(monster=GHOUL, hp=[6])]),
        ],
        passages=[
            passage(1, "door"),
            passage(2, "locked", key="bronze key", beyond=(["wet chewing"], [])),
        ],
    )
