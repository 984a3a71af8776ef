"""The rule sets that a world can be printed under."""

from hexgen.errors import HexgenError, suggest
from hexgen.rules.bx import Bx
from hexgen.rules.nsx import Nsx
from hexgen.rules.ose.system import Ose
from hexgen.rules.rubric import Rubric
from hexgen.rules.titles import OFFERED
from hexgen.rules.whitehack import Whitehack
from hexgen.rules.wording import Award, System

__all__ = ["SYSTEMS", "Award", "Rubric", "System", "system"]

SYSTEMS: dict[str, System] = {rules.name: rules for rules in (Nsx(), Ose(), Whitehack(), Bx())}


def system(name: str) -> System:
    key = name.strip().casefold().replace("/", "")
    if key not in SYSTEMS:
        raise HexgenError(f"'{name}' is not a rule set: choose {OFFERED}.{suggest(key, SYSTEMS)}")
    return SYSTEMS[key]
