"""A RollTable, as Foundry exports it."""

import json
from typing import Any

from hexgen.content.pasted.found import Listing, Rolled
from hexgen.content.pasted.rolls import Faces, weight_of
from hexgen.errors import HexgenError


def read_roll_tables(source: str) -> list[Listing]:
    """One table, or a list of them. A list of plain texts is a table too."""
    try:
        data = json.loads(source)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise HexgenError(f"line {line}: this is not whole JSON. Export it again.") from None
    tables = data if isinstance(data, list) else [data]
    if all(isinstance(text, str) for text in tables):
        return [Listing("", [Rolled(n, [("", text)]) for n, text in enumerate(tables, 1)])]
    for table in tables:
        results = table.get("results") if isinstance(table, dict) else None
        if not (isinstance(results, list) and all(isinstance(one, dict) for one in results)):
            raise HexgenError("line 1: this is not a Foundry RollTable, which has 'results'.")
    return [
        Listing(
            str(table.get("name") or ""),
            [_row(n, one, str(table.get("formula"))) for n, one in enumerate(table["results"], 1)],
        )
        for table in tables
    ]


def _row(number: int, result: dict[str, Any], formula: str) -> Rolled:
    """Up to Foundry 12 a result has a text. From 13 it has a name and a description."""
    words = result.get("description") or result.get("text")
    cells = [
        (head, str(text)) for head, text in (("name", result.get("name")), ("text", words)) if text
    ]
    match result.get("range"), result.get("weight"):
        case [int(first), int(last)], _ if 0 < first <= last < 10_000:
            weight = weight_of(Faces(first, last), formula)
        case _, int(weight):
            pass
        case _:
            weight = 1
    return Rolled(
        number,
        cells if len(set(dict(cells).values())) > 1 else [("", t) for _, t in cells[:1]],
        weight,
    )
