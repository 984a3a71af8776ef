"""The year: four seasons of ninety days, the first of which begins on day 1."""

from hexgen.world.keyed import Record
from hexgen.world.text import Text

MONTH, SEASON, YEAR = 30, 90, 360  # days


class FeastDay(Record, kw_only=True):
    """`day` counts from the start of its season."""

    name: str
    day: int
    text: Text


class Season(Record, kw_only=True):
    """Its `weather` takes the place of the lowest rolls on each region's table."""

    name: str
    weather: list[Text] = []
    feasts: list[FeastDay] = []


def season_on(seasons: list[Season], day: int) -> tuple[Season, int]:
    """The season, and which day of it this is."""
    return seasons[(day - 1) // SEASON % len(seasons)], (day - 1) % SEASON + 1


def weather_in(season: Season, usual: list[Text]) -> list[Text]:
    """A region's table, in that season."""
    return season.weather + usual[len(season.weather) :]
