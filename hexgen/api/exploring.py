"""Running the exploration procedure on a saved world."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from hexgen.campaign.campaign import Campaign


@dataclass
class Outcome:
    """What the referee is told, then the time and place that it leaves the party at."""

    said: list[str]
    when: str
    where: str
    files: list[Path]


def explore(folder: str | PathLike[str] | Campaign, action: str = "look") -> Outcome:
    """Take one action, such as "go ne" or "search roll 3", and save it at once."""
    campaign = folder if isinstance(folder, Campaign) else Campaign(folder)
    said = list(map(campaign.word, campaign.do(action)))
    present, files = campaign.present(), campaign.saved.files if campaign.saved else []
    return Outcome(said, present.when(), present.where(), files)
