"""The ages that left the ruins and some of the names."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import AgeEntry
from hexgen.engine.names import new_name
from hexgen.engine.roles import age_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.world.campaign import Age
from hexgen.world.keyed import Line
from hexgen.world.text import Ref

_ERAS = ("first", "middle", "last")


def tell_history(setting: Setting, stream: Stream) -> None:
    ages = setting.world.ages
    for era in _ERAS if stream.chance(0.6) else _ERAS[::2]:
        age = Age(id=f"age:{len(ages) + 1}", fall="")
        given = {"before": age_role(ages[-1])} if ages else {}
        facts = setting.facts("") | setting.world_facts | {era}
        scene = Scene(setting, age, stream, facts=facts, given=given)
        if scene.deal("ages", AgeEntry, partial(_tell, age), setting.decks.unused("ages")):
            ages.append(age)


def _tell(age: Age, scene: Scene, entry: AgeEntry) -> Age:
    age.name, age.fall = scene.plain(entry.name), scene.plain(entry.fall)
    age.entry = f"ages/{entry.id}"
    scene = scene.within({}, them=age_role(age))
    age.seen = scene.fill(entry.text)
    age.lines = scene.lines(Ruins=entry.ruins, Names=entry.names)
    return age


def old_names(setting: Setting, stream: Stream) -> None:
    """Each age has left its kind of name on a settlement, as the history says."""
    unnamed = stream.shuffled(t for t in setting.world.settlements if not t.name)
    for age, town in zip(setting.world.ages, unnamed, strict=False):
        entry = setting.tables.recorded(age.entry, AgeEntry)
        if entry and entry.place_name:
            town.name = new_name(Scene(setting, town, stream), entry.place_name)
            age.lines.append(Line(label="Named by them", text=[Ref(town.id), "."]))
