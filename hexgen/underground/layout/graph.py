"""Which rooms are joined to which."""

from collections.abc import Iterable

from hexgen.underground.layout.ground import Connection, Plot
from hexgen.world.walking import steps_from


class Graph(dict[Plot, dict[Plot, Connection]]):
    """For each room, in the order of digging, the link to each of its neighbours."""

    def join(self, link: Connection) -> None:
        one, other = link.plots
        self.setdefault(one, {})[other] = self.setdefault(other, {})[one] = link

    def cut(self, link: Connection) -> None:
        one, other = link.plots
        del self[one][other], self[other][one]

    def joins(self, one: Plot, other: Plot) -> bool:
        return other in self[one]

    def without(self, *gone: Plot) -> "Graph":
        """A copy that lacks these rooms."""
        left = Graph({plot: dict(links) for plot, links in self.items()})
        for plot in gone:
            for neighbour in left.pop(plot):
                del left[neighbour][plot]
        return left

    def links(self) -> list[Connection]:
        every = {link: None for links in self.values() for link in links.values()}
        return sorted(every, key=lambda link: sorted(plot.rank for plot in link.plots))

    def loops(self) -> int:
        return sum(map(len, self.values())) // 2 - len(self) + 1

    def walks(self, starts: Iterable[Plot]) -> dict[Plot, int]:
        """How many passages away each room is that can be reached."""
        return steps_from(starts, self.__getitem__)

    def walk(self, start: Plot, end: Plot) -> int:
        """How many passages lie between two rooms, or 0 if there is no way."""
        return steps_from([start], self.__getitem__, until=end).get(end, 0)
