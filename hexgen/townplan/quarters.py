"""How far any point is from each quarter of the settlement."""

import numpy as np

from hexgen.townplan import shapes as s
from hexgen.townplan.measures import Measures
from hexgen.townplan.network import Network
from hexgen.townplan.shapes import Array
from hexgen.world.town import Quarter


def outness(ring: Array, points: Array) -> Array:
    """0 in the middle, 1 on the ring, and more beyond it."""
    rim = s.paced(np.append(ring, ring[0]), 8)
    found: Array = abs(points) / np.interp(
        np.angle(points), np.angle(rim), abs(rim), period=2 * np.pi
    )
    return found


def remoteness(network: Network, size: Measures, points: Array) -> dict[Quarter, Array]:
    def from_(marks: list[Array]) -> Array:
        found: Array = abs(points[:, None] - np.concatenate(marks)).min(axis=1)
        return found

    def along(kind: str) -> list[Array]:
        return [s.paced(way.points, 9) for way in network.ways if way.kind == kind]

    out, radius = outness(network.ring, points), size.radius
    beyond = (out > 0.98) * 60 + (out - 1).clip(0) * radius
    square, chief = from_([s.paced(s.rims(network.square)[0], 8)]), from_(along("chief"))
    edge = abs(out - 0.85) * radius + beyond
    gates = [np.array([at - way * 14]) for at, way in network.gates]
    fronts = along("waterfront")
    return {
        "centre": square,
        "street": chief + beyond,
        "lane": (22 - np.minimum(square, chief)).clip(0) + beyond,
        "gate": from_(gates) + beyond / 3 if gates else edge,
        "waterside": from_(fronts) if fronts else edge,
        "edge": edge,
        "outside": (1.12 + 22 / radius - out).clip(0) * radius,
    }
