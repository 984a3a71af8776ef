"""Seeing what the tables hold."""

from hexgen.api.making import sandbox
from hexgen.chance.stream import Stream
from hexgen.content.entries import Entry
from hexgen.content.typed import keyword
from hexgen.content.using import usable
from hexgen.engine.setting import Setting
from hexgen.generate.samples import sample
from hexgen.guide.plain import Plain
from hexgen.options import Packs, in_range

_MOST_ROLLS = 1000


def roll_table(
    table: str, times: int = 1, *, seed: str | int | None = None, tables: Packs = ()
) -> list[str]:
    """Entries of a table, with their slots filled as they might be in a sandbox."""
    in_range("times", times, 1, _MOST_ROLLS)
    loaded, table = usable(tables), keyword(table)
    loaded.all(table, Entry)  # an unknown table is refused before the sandbox is made
    world = sandbox(seed, size="12x10", dungeons=2, tables=tables)
    sites = sample(Setting(world, loaded), Stream(world.recipe.seed, "roll"), table, times)
    plain = Plain(world, "nsx")
    return [
        "\n".join(
            f"{f'{line.label}: ' * (len(site.lines) > 1)}{plain.text(line.text, opening=False)}"
            for line in site.lines
        )
        for site in sites
    ]
