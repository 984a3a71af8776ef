"""Dealing new words for the present, without touching it until they are recorded as changes."""

from collections.abc import Callable
from functools import partial

from hexgen.content.entries import Entry
from hexgen.content.moving_entries import Deed
from hexgen.engine.roles import Miscast, Role, person_role
from hexgen.engine.scene import Scene
from hexgen.engine.stakes import step_of
from hexgen.play.exploring.play import Play
from hexgen.play.moving.changes import Added
from hexgen.play.present import place_of
from hexgen.stocking.monsters import described
from hexgen.stocking.plans import out_of_character
from hexgen.world.campaign import Faction
from hexgen.world.index import hex_of, references
from hexgen.world.keyed import Keyed, Person, Step
from hexgen.world.text import Ref, Text

_WONDERS = 0.3  # the chance that a deed may be wondrous: more, and every campaign has the same ones


class ChangeDraft:
    """A scene whose people and creatures are held apart, with ids that nothing else can have."""

    def __init__(
        self, play: Play, entry: Keyed, *facts: str, hex_id: str = "", **given: Role
    ) -> None:
        self._play, self._entry, setting = play, entry, play.setting
        self.day = play.position.day
        self.held = Keyed(id=f"{entry.id}/day:{play.new_id()}")
        hex_id = hex_id or hex_of(entry.id)
        every = setting.facts(hex_id).union(facts)
        self.scene = Scene(setting, self.held, play.stream, hex_id=hex_id, facts=every, given=given)

    def step(
        self, table: str, shape: type[Deed], day: int = 0, fits: Callable[[Step], bool] = bool
    ) -> Step | None:
        def tell(scene: Scene, deed: Deed) -> Step:
            if not fits(step := step_of(scene.fill, deed, day, table)):
                raise Miscast
            return step

        play, by = self._play, self._entry
        unlike = out_of_character(play.setting, by) if isinstance(by, Faction) else set()
        unlike |= set() if play.stream.chance(_WONDERS) else {"wondrous"}
        deal = partial(self.scene.deal, table, shape, tell)
        return deal(lambda deed: timeless(deed) and deed.tone not in unlike) or deal(timeless)

    def keep(self, seen: Text | None = None, heir: str = "", also: object = None) -> None:
        """Add all that was cast to the entry. `also` is any other text that was filled here."""
        held, play = self.held, self._play
        met = dict.fromkeys(references((held.lines, held.groups, seen, also)))
        new = [
            found for found in met if found.startswith("monster:") and found not in play.index.named
        ]
        if (
            held.lines
            or held.people
            or held.groups
            or held.items
            or new
            or heir
            or seen is not None
        ):
            play.change(
                Added(
                    at=place_of(self._entry), seen=seen, lines=held.lines, people=held.people,
                    groups=held.groups, items=held.items, heir=heir,
                    monsters=[described(play.setting, found) for found in new],
                )
            )  # fmt: skip


def timeless(entry: Entry) -> bool:
    """Whether it can be dealt in play: it has no stakes, and casts nothing that may be gone."""
    casts = {how.partition(" ")[0] for how in entry.cast.values()}
    staked = entry.deadline or entry.outcomes
    return not staked and casts <= {"person", "valuable", "settlement", "landmark", "age"}


def remembered(person: Person) -> Role:
    """For words that tell of someone's death, which need not call them "the late"."""
    name: Text = [Ref(person.id, "name")]
    return {**person_role(person), "": name, "first": name}
