"""Three things for the party to do on the first evening."""

from hexgen.chance.stream import Stream
from hexgen.content.campaign_entries import Lead
from hexgen.engine.roles import Role, dungeon_role, lair_role, settlement_role
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.stocking.lairs import foes
from hexgen.stocking.premises import way_in
from hexgen.world.index import hex_of, kind_of, references
from hexgen.world.text import Text

_REACH = 6


def set_hooks(setting: Setting, stream: Stream) -> None:
    setting.world.hooks = hooks(setting, stream)


def hooks(setting: Setting, stream: Stream) -> list[Text]:
    """A way into the premise, the nearest dungeon, a thread and a lair, as far as there is room.

    Failing those, what the home base itself offers.
    """
    home = setting.towns.near(setting.home, 0)[0]
    town, scene = dict(settlement_role(home, home.hex)), Scene(setting, home, stream)
    found = [line.text for line in home.lines if kind_of(line.of) == "thread"][:1]

    def job(table: str, target: Role) -> Text:
        """It is keyed in the town, where the party will go to ask about it."""
        if home.ruler.id in references(found):  # the ruler is not to offer all three
            town.pop("ruler", None)
        line = next((line for line in home.lines if line.entry.startswith(f"{table}/")), None)
        if line is None:
            line = scene.within({}, town=town, target=target).line(table, Lead, "Job", kind="job")
            home.lines += [line] if line else []
        return line.text if line else []

    for dungeon in sorted(setting.dungeons.near(home.hex, _REACH), key=lambda d: d.level)[:1]:
        if all(hex_of(place) != dungeon.hex for place in references(found)):
            found.insert(0, job("dungeon-jobs", dungeon_role(dungeon, home.hex)))
    lairs, named = foes(setting, home.hex, _REACH, petty=True), set(references(found))
    for lair in sorted(lairs, key=lambda lair: lair.id in named)[:1]:
        found.append(job("lair-jobs", lair_role(lair, home.hex)))
    found += [line.text for line in home.lines if line.kind == "trouble"]
    found += [line.text for line in home.lines if kind_of(line.of) == "resident"]
    if premise := setting.world.premise:
        found.insert(0, way_in(setting, stream, premise))
    return list(filter(None, found))[:3]
