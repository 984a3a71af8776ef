"""How large a map is when a browser prints the guide's page. Lengths are millimetres."""

from hexgen.draw.sheet import Sheet
from hexgen.guide.tree import Picture

_PAGE_HIGH, _COLUMN, _HIGHEST_IN_A_COLUMN = 297, 90, 170
_LEAST_SHARE, _MOST_SHARE = 0.25, 0.78  # of the page's height
_SQUARE = 4.0


def page_share(picture: Picture, sheet: Sheet) -> float:
    """The most of the page's height that it may take across both columns, or 0 for one column."""
    if not picture.underground:
        return _MOST_SHARE
    wide, high = (side * _SQUARE / sheet.squares[2] for side in sheet.size)
    if wide <= _COLUMN and high * _COLUMN / wide <= _HIGHEST_IN_A_COLUMN:
        return 0
    return round(min(max(high / _PAGE_HIGH, _LEAST_SHARE), _MOST_SHARE), 2)
