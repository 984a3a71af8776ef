from hexgen.chance.stream import Stream
from hexgen.guide.travel import Travel
from hexgen.rules.exploration import HEXES_PER_SHIFT
from hexgen.rules.journeys import WALKING, Journeys
from hexgen.world.index import Index
from hexgen.world.text import Way

PACES = {pace: HEXES_PER_SHIFT[pace] for pace in WALKING}


def test_the_time_in_the_text_is_the_time_that_play_takes(full_sandbox):
    index, stream = Index(full_sandbox), Stream("journeys")
    journeys, travel = Journeys(index), Travel(index)
    land = [hex_id for hex_id in index.hexes if journeys.walkable(hex_id, full_sandbox.home[4:8])]
    for _ in range(60):
        start, goal = stream.pick(land), stream.pick(land)
        assert journeys.shifts(start, goal) == len(journeys.towards(start, goal, PACES))
        town, shifts = travel.nearest_on_foot(start)
        assert shifts == len(journeys.towards(start, town.hex, PACES))


def test_a_way_that_is_quick_by_road_says_so(full_sandbox):
    travel = Travel(Index(full_sandbox))
    road = max((r.hexes for r in full_sandbox.roads if r.kind != "boat"), key=len)
    assert travel.way(Way(road[0], road[3])).startswith("half a day's walk by road to the ")
    assert travel.way(Way(road[0], road[3], timed=False)).startswith("to the ")
