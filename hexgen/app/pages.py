"""The app's pages, which are made from its own templates and the guide's."""

from functools import cache

from hexgen.guide.page import filled


def filled_page(template: str, **values: object) -> str:
    return filled(template, "hexgen.app", **values)


@cache
def page(template: str) -> str:
    """One that is the same for every world."""
    return filled_page(template)
