"""Settlements for the tests of town maps, on every kind of site."""

from typing import get_args

from hexgen.chance.stream import Stream
from hexgen.world.player_town import Address, StreetView
from hexgen.world.town import StreetPlan
from hexgen.world.town_site import Clime, TownSite

BUILDINGS = [
    ("The Packhorse", "inn", "street"), ("St Osyth's", "temple", "centre"),
    ("The Smithy", "forge", "gate"), ("Gaunt's Mill", "mill", "waterside"),
    ("The Chandlery", "shop", "centre"), ("The Manor", "manor", "edge"),
    ("The Tithe Barn", "barn", "outside"), ("The Wool Staple", "wharf", "waterside"),
    ("The Keep", "keep", "edge"), ("The Guildhall", "hall", "centre"),
    ("East Gate", "gatehouse", "gate"), ("The Butter Cross", "stall", "centre"),
    ("The Tannery", "yard", "outside"), ("The Sage's Tower", "tower", "lane"),
    ("The Eel Pot", "inn", "waterside"), ("The Wayside Shrine", "shrine", "lane"),
    ("The Bowyer's", "shop", "street"), ("The Apothecary's", "house", "lane"),
]  # fmt: skip
STREETS = (
    "High Street", "Sheep Street", "Bridge Street", "Cow Lane", "Rope Walk", "Salt Lane",
    "Pudding Lane", "Glovers' Row", "Hog Lane", "Bell Lane", "Cat Alley", "Castle Street",
)  # fmt: skip
COUNTS = {"hamlet": 4, "village": 8, "town": 16, "city": 18}
GROUNDS = ("farm", "farm", "farm", "wood", "marsh", "rock", "heath")


def a_site(seed, water=None, **given):
    """`water` is "dry", "river", "coast" or "both". Whatever is not given is left to chance."""
    stream = Stream(seed)
    size = given.setdefault("size", stream.pick(list(COUNTS)))
    water = water or stream.pick(("dry", "river", "coast", "both"))
    sides, first = stream.shuffled(range(6)), stream.below(6)
    shores = [(first + n) % 6 for n in range(stream.between(1, 3))] * (water in ("coast", "both"))
    dry = [side for side in sides if side not in shores]
    flows = water in ("river", "both")
    site = {
        "seed": str(seed),
        "plan": stream.pick(get_args(StreetPlan)),
        "features": (),
        "buildings": tuple((form, stands) for _, form, stands in BUILDINGS[: COUNTS[size]]),
        "climate": stream.pick(get_args(Clime)),
        "ground": stream.pick(GROUNDS),
        "around": tuple("sea" if n in shores else stream.pick(GROUNDS) for n in range(6)),
        "heights": tuple(side for side in dry if stream.chance(0.2)),
        "roads": tuple(sorted(stream.shuffled(dry)[: stream.between(1, 4)])),
        "inflows": (dry[0],) if flows else (),
        "outflow": (shores or dry[1:])[0] if flows else None,
        "crossing": stream.pick(("bridge", "bridge", "ford", "ferry")) if flows else None,
    }
    return TownSite(**site | given)


def a_view(site, private=2):
    public = [
        Address(f"building:{n}", n, name, f"{form.capitalize()}; Joan Tapley", stands)
        for n, (name, form, stands) in enumerate(BUILDINGS[: len(site.buildings)], 1)
    ]
    hidden = [
        Address(f"building:{n}", n, "The Shut House", "Fence; Wat Ferrar", "lane")
        for n in range(len(public) + 1, len(public) + 1 + private)
    ]
    return StreetView(
        "Hagbyre", "0507", site, "Market Place" if site.large else "The Green", "The Staithe",
        STREETS, ("Long Furlong", "Starveacre", "Gallows Field"), "the Skirl", "the Widowing Sea",
        ("Owlpen", "Stancomb", "Cress Common", "Limpet", "Lark Rising", "Thole"),
        tuple(public), tuple(hidden),
    )  # fmt: skip
