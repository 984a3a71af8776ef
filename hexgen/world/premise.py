"""What a world is about: what has happened to it, why, what comes next, and how it could end."""

from typing import Literal, TypeAlias

from hexgen.world.grid import distance
from hexgen.world.keyed import Keyed, Record, Rumour
from hexgen.world.text import Text

Zone: TypeAlias = Literal["strong", "middle", "faint"]


class Ending(Record, kw_only=True):
    """A way to end a premise: what the party does, what it costs, and how things stand after."""

    name: str
    how: Text
    price: Text
    after: Text = []


class Premise(Keyed, kw_only=True):
    """`seen` is its opening and `steps` its clock, and its people recur in its pieces.

    `source` and `outpost` are the hexes of its two dungeons. It is strong up to `strong` hexes
    from the source, and faint beyond `middle`. `home` is the settlement where a party first meets
    it, and `near` one near the source. `truth` tells the entry's truth of the number `variant`.
    """

    POINTERS = ("home", "near")

    tone: Literal["", "plain", "grim", "wondrous", "wry"] = ""
    source: str
    outpost: str = ""
    strong: int
    middle: int
    home: str
    near: str
    variant: int
    truth: Text = []
    endings: list[Ending] = []
    talk: list[Rumour] = []

    @property
    def landmark(self) -> str:
        """The id of the site that stands at the source."""
        return f"hex:{self.source}/landmark"

    @property
    def facts(self) -> frozenset[str]:
        """What its pieces are matched against, anywhere."""
        return frozenset([self.entry, f"truth-{self.variant}"])

    def facts_at(self, hex_id: str) -> frozenset[str]:
        places = {"source": self.source, "outpost": self.outpost}
        return self.facts | {self.zone(hex_id), *(f for f, at in places.items() if at == hex_id)}

    def zone(self, hex_id: str) -> Zone:
        steps = distance(self.source, hex_id)
        return "strong" if steps <= self.strong else "middle" if steps <= self.middle else "faint"
