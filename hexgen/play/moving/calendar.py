"""The date and the weather, as told each morning."""

from hexgen.chance.stream import Stream
from hexgen.play.exploring.play import Play
from hexgen.world.calendar import SEASON, season_on
from hexgen.world.text import as_sentence, spoken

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
    world, position = play.index.world, play.position
    if not world.is_sandbox or play.present.dungeon:
        return
    weather = play.index.regions[play.index.hexes[position.hex].region].weather
    date = ""
    if world.seasons:
        season, day = season_on(world.seasons, position.day)
        weather = season.weather + weather[len(season.weather) :]
        date = f", {_PARTS[len(_PARTS) * (day - 1) // SEASON]} {season.name}"
    if weather:
        today = Stream(world.recipe.seed, "weather", position.day).pick(weather)
        play.announce("time", f"Day {position.day} dawns{date}. ", *as_sentence(spoken(today)))
