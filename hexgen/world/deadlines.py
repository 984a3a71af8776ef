"""How long is left of a deadline."""

from hexgen.world.index import Index
from hexgen.world.keyed import Matter
from hexgen.world.text import Due, in_words


def days_left(matter: Matter, today: int) -> int:
    """All of them, until the party could have learnt of it."""
    return matter.due - today if matter.due else matter.days


def time_left(index: Index, due: Due) -> str:
    """One that has been stopped no longer has a day."""
    matter = index.named.get(due.matter)
    if not (isinstance(matter, Matter) and matter.lapse):
        return "some time" if due.bare else "some day"
    days = days_left(matter, index.world.today)
    words = f"{in_words(days)} day{'s' * (days != 1)}"
    return words if due.bare else f"in {words}"
