"""The seasons of a world's year, with their weather and feast days."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.moving_entries import SEASONS, Feast, SeasonEntry
from hexgen.engine.scene import Scene
from hexgen.engine.setting import Setting
from hexgen.world.calendar import SEASON, FeastDay, Season
from hexgen.world.keyed import Keyed

_WEATHER = {"spring": 3, "summer": 6, "autumn": 3, "winter": 6}  # rows of a region's d6


def set_calendar(setting: Setting, stream: Stream) -> None:
    """Play starts in any season but winter."""
    first = stream.below(len(SEASONS) - 1)
    for word in SEASONS[first:] + SEASONS[:first]:
        scene = Scene(setting, Keyed(id="world"), stream, facts=setting.facts("") | {word})
        name = scene.deal("seasons", SeasonEntry, lambda inner, entry: inner.plain(entry.name))
        days = (scene.words("season-weather") for _ in range(_WEATHER[word]))
        weather = list(filter(None, days))
        feast = scene.deal("feasts", Feast, partial(_feast, stream.between(10, SEASON - 10)))
        feasts = [feast] if feast else []
        setting.world.seasons.append(Season(name=name or word, weather=weather, feasts=feasts))


def _feast(day: int, scene: Scene, entry: Feast) -> FeastDay:
    return FeastDay(name=scene.plain(entry.name), day=day, text=scene.fill(entry.text))
