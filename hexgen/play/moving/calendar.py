"""The date and the weather, as told each morning."""

from hexgen.chance.stream import Stream
from hexgen.play.exploring.play import Play
from hexgen.play.present import Present
from hexgen.world.calendar import SEASON, season_on, weather_in
from hexgen.world.text import Text, as_sentence, spoken

_PARTS = ("early in", "in the middle of", "late in")


def mark_day(play: Play) -> None:
    """A new season, or a feast."""
    seasons, day = play.index.world.seasons, play.position.day
    if not seasons:
        return
    season, date = season_on(seasons, day)
    if date == 1:
        play.announce("news", f"Day {day}. It is the first day of {season.name}.")
    for feast in season.feasts:
        if feast.day == date:
            play.announce("news", f"Day {day}. It is {feast.name}. ", *spoken(feast.text))


def tell_weather(play: Play) -> None:
    if weather := weather_now(play.present):
        date = date_now(play.present)
        play.announce("time", f"Day {play.position.day} dawns{', ' * bool(date)}{date}. ", *weather)


def date_now(present: Present) -> str:
    """Such as "late in spring"."""
    if not present.world.seasons:
        return ""
    season, day = season_on(present.world.seasons, present.position.day)
    return f"{_PARTS[len(_PARTS) * (day - 1) // SEASON]} {season.name}"


def time_and_date(present: Present) -> str:
    return ", ".join(filter(None, (present.when(), date_now(present))))


def weather_now(present: Present) -> Text:
    world, position, index = present.world, present.position, present.index
    if not world.is_sandbox or present.dungeon:
        return []
    weather = index.regions[index.hexes[position.hex].region].weather
    if world.seasons:
        season, _ = season_on(world.seasons, position.day)
        weather = weather_in(season, weather)
    stream = Stream(world.recipe.seed, "weather", position.day)
    return as_sentence(spoken(stream.pick(weather))) if weather else []
