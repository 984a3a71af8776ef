"""What play does to the world. These shapes are saved in a campaign's history.

Each holds its result and not its reasons, so no later release or table can alter what happened.
"""

from typing import TypeAlias

from msgspec import Struct

from hexgen.play.state import Place
from hexgen.world.campaign import Faction
from hexgen.world.keyed import Encounter, Group, Item, Line, Monster, Person, Rumour, Step
from hexgen.world.land import Fate, Site
from hexgen.world.text import Text


class _Change(Struct, kw_only=True, omit_defaults=True, tag=str.lower, tag_field="is"):
    """It lapses if the entry that it is `at`, or one that it `rests_on`, is rerolled.

    `cause` is the id of the Report that would tell players of it.
    """

    at: Place
    day: int = 0
    rests_on: list[Place] = []
    cause: str = ""


class Report(_Change, kw_only=True):
    """Something has happened in a hex. The `deed` is for the referee, and is keyed in each of the
    entries that it `marks`. Players may hear the `sign`: from anywhere, if there is no hex."""

    id: str
    hex: str
    deed: Text
    sign: Text = []
    marks: list[str] = []
    entry: str = ""  # of a table, which is not to be dealt again while there are others


class Added(_Change, kw_only=True):
    """New words and what they cast. `seen` takes the place of what was seen, and an `heir` of the
    ruler or leader."""

    seen: Text | None = None
    lines: list[Line] = []
    people: list[Person] = []
    groups: list[Group] = []
    items: list[Item] = []
    monsters: list[Monster] = []
    heir: str = ""


class Founded(_Change, kw_only=True):
    """A new lair or faction, that came out of the one that it is at."""

    lair: Site | None = None
    faction: Faction | None = None


class Started(_Change, kw_only=True):
    """A deadline has begun to run."""

    matter: str


class Settled(_Change, kw_only=True):
    """With no `matter`, the whole entry is. With nothing `now`, a deadline is only called off."""

    matter: str = ""
    now: Text = []


class Died(_Change, kw_only=True):
    person: str


class Departed(_Change, kw_only=True):
    person: str


class Emptied(_Change, kw_only=True):
    pass


class Looted(_Change, kw_only=True):
    pass


class Fated(_Change, kw_only=True):
    """A settlement is held by a faction, or ruined, or with no `fate` free again."""

    fate: Fate
    holder: str = ""
    seen: Text = []


class Priced(_Change, kw_only=True):
    """A settlement's prices are doubled `until` a day, or with none are back to normal."""

    until: int


class Barred(_Change, kw_only=True):
    """The road from a settlement `to` the next hex is closed `until` a day, or with none open."""

    to: str
    until: int


class Roaming(_Change, kw_only=True):
    """A row of the encounter table of a region, or of a dungeon's `floor`."""

    floor: int = 0
    row: Encounter


class Talked(_Change, kw_only=True):
    rumours: list[Rumour]


class Planned(_Change, kw_only=True):
    step: Step


class Passed(_Change, kw_only=True):
    """What an entry had coming on the day `due` has been done, or `stopped`."""

    due: int
    stopped: bool = False


class Reworded(_Change, kw_only=True):
    """The referee's `text` for a passage, which goes by its key."""

    passage: str
    text: Text


Change: TypeAlias = (
    Report | Added | Founded | Started | Settled | Died | Departed | Emptied | Looted | Fated
    | Priced | Barred | Roaming | Talked | Planned | Passed | Reworded
)  # fmt: skip
