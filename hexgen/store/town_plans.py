"""A settlement's plan, to bytes and back."""

import msgspec

from hexgen.errors import HexgenError
from hexgen.store.packing import packed, unpacked
from hexgen.world.saving import DamagedError
from hexgen.world.town_plan import TownPlan
from hexgen.world.town_site import TownSite

_SIDES = (100, 1200)  # the least and the most metres across a map


def packed_plan(plan: TownPlan) -> bytes:
    return packed(msgspec.json.encode(plan))


def unpacked_plan(data: bytes, site: TownSite, name: str) -> TownPlan:
    try:
        plan = msgspec.json.decode(unpacked(data, name), type=TownPlan)
    except (DamagedError, msgspec.DecodeError):
        plan = None
    if plan is None or not _fits(plan, site):
        raise HexgenError(
            f"The town plan in {name} is damaged. Restore it from a copy, or move it away to have"
            " the streets laid out again."
        )
    return plan


def plan_for(site: TownSite, data: bytes | None, name: str) -> tuple[TownPlan, bytes]:
    """It is laid out only if there is no `data`, so that no other release moves a street."""
    if data is None:
        from hexgen.townplan.layout import lay_out

        data = packed_plan(lay_out(site))
    return unpacked_plan(data, site, name), data


def _fits(plan: TownPlan, site: TownSite) -> bool:
    (left, top), (right, bottom) = plan.corners
    ordinary = range(len(site.buildings), len(plan.houses))
    return (
        all(_SIDES[0] <= side <= _SIDES[1] for side in (right - left, bottom - top))
        and any(plan.houses[number].form == "house" for number in ordinary)
        and all(number in ordinary for spares in plan.spares.values() for number in spares)
    )
