"""Reading tables/rules/. Those files are used when a world is printed, so no pack changes them."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def rule_table(name: str) -> dict[str, Any]:
    return tomllib.loads((files("hexgen_tables") / "rules" / f"{name}.toml").read_text("utf-8"))
