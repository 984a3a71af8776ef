"""What is found in a pasted file, before anyone asks which table it is for."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Rolled(NamedTuple):
    """One row of results. `cells` pairs each with the heading of its column, or with ""."""

    line: int
    cells: list[tuple[str, str]]
    weight: float = 1


@dataclass
class Listing:
    """One of a file's tables. `left_out` pairs each line that is no result with its number.

    A `part` is only drawn on by the others, under its title. A `passage` is prose under a heading.
    """

    title: str = ""
    rows: list[Rolled] = field(default_factory=list)
    left_out: list[tuple[int, str]] = field(default_factory=list)
    part: bool = False
    passage: bool = False
    tab: str = ""

    def leave_out(self) -> None:
        self.left_out += [(row.line, row.cells[0][1]) for row in self.rows if row.cells]
        self.rows = []
