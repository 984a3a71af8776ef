"""Making what a person typed fit an entry's shape: letter case, lone values, yes and no."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any, cast

from msgspec import inspect

from hexgen.content.entries import Entry
from hexgen.errors import HexgenError, suggest

# Fields that hold words from a fixed vocabulary, not prose.
_KEYWORDS = ("where", "climates", "needs", "never", "tags", "groups", "tenants")
_SPELLINGS = {
    "climate": "climates", "terrain": "where", "habitat": "where", "color": "colour",
    "description": "text", "hit-dice": "hd", "armour-class": "ac", "armor-class": "ac",
    "number-appearing": "number", "no.-appearing": "number",
}  # fmt: skip
_TRUTHS = {"yes": True, "true": True, "y": True, "no": False, "false": False, "n": False}


def keyword(words: str) -> str:
    """`Wooded Hills` and `wooded_hills` are `wooded-hills`."""
    return re.sub(r"[\s_]+", "-", words.strip().casefold())


@cache
def _info(shape: type[Entry]) -> inspect.StructType:
    return cast(inspect.StructType, inspect.type_info(shape))


def tidied(item: Any, shape: type[Entry], blanks: Collection[str] = ()) -> Any:
    """`blanks` are fields that may be empty this once, though the shape needs them."""
    return _fields(item, _info(shape), blanks)


def _fit(value: Any, kind: inspect.Type, name: str) -> Any:
    if isinstance(kind, inspect.UnionType):
        return _fit(value, kind.types[0], name)
    if isinstance(kind, inspect.Metadata):
        return _fit(value, kind.type, name)
    if isinstance(kind, inspect.StructType):
        return _fields(value, kind)
    if isinstance(kind, inspect.ListType):
        return _list(value, kind, name)
    if isinstance(kind, inspect.DictType) and isinstance(value, dict):
        return {keyword(key): _fit(v, kind.value_type, key) for key, v in value.items()}
    return _single(value, kind, name)


def _single(value: Any, kind: inspect.Type, name: str) -> Any:
    value = _rejoined(value)
    if not isinstance(value, str):
        raise HexgenError(f"""'{name}' should be one value. Put it in "double quotes".""")
    value = " ".join(value.split())
    if isinstance(kind, inspect.BoolType):
        if value.casefold() not in _TRUTHS:
            raise HexgenError(f"'{name}' should be yes or no, not '{value[:40]}'.")
        return _TRUTHS[value.casefold()]
    if isinstance(kind, inspect.IntType | inspect.FloatType):
        return _number(value, kind, name)
    if isinstance(kind, inspect.LiteralType):
        known = {str(choice): choice for choice in kind.values}
        if keyword(value) not in known:
            raise HexgenError(f"'{name}' cannot be '{value}'.{suggest(value, list(known))}")
        return known[keyword(value)]
    return keyword(value) if name == "like" else value


def _number(text: str, kind: inspect.IntType | inspect.FloatType, name: str) -> float:
    whole = isinstance(kind, inspect.IntType)
    figures = r"[0-9]{1,12}(?:\.0+)?" if whole else r"[0-9]{0,12}\.?[0-9]{1,12}"
    if re.fullmatch(f"[-+]?{figures}", text):
        number = float(text)
        if (kind.ge is None or number >= kind.ge) and (kind.le is None or number <= kind.le):
            return int(number) if whole else number
    ends = (("from", kind.ge), ("to", kind.le))
    span = "".join(f" {word} {end:,.0f}" for word, end in ends if end is not None)
    raise HexgenError(f"'{name}' should be a{' whole' * whole} number{span}, not '{text[:40]}'.")


def _rejoined(value: Any) -> Any:
    """YAML reads the line `Beware: wolves` as a field and its value."""
    if isinstance(value, dict) and len(value) == 1:
        ((before, after),) = value.items()
        if isinstance(after, str):
            return f"{before}: {after}"
    return value


def _list(value: Any, kind: inspect.ListType, name: str) -> list[Any]:
    values = value if isinstance(value, list) else [value]
    fitted = [_fit(item, kind.item_type, name) for item in values if item != ""]
    if name in _KEYWORDS:
        return [keyword(word) for item in fitted for word in re.split("[,;]", item) if word.strip()]
    return fitted


def _fields(value: Any, kind: inspect.StructType, blanks: Collection[str] = ()) -> dict[str, Any]:
    fields = {field.encode_name: field for field in kind.fields}
    if isinstance(value, dict) and not any(field_named(key, fields) in fields for key in value):
        value = _rejoined(value)
    if isinstance(value, str):
        value = _from_line(value, fields)
    if not isinstance(value, dict):
        raise HexgenError("""this is a list. Put text that starts with [ in "double quotes".""")
    fitted = {}
    for key, item in value.items():
        name = field_named(key, fields)
        if name not in fields:
            own = [known for known in fields if known not in Entry.__struct_fields__]
            hint = suggest(keyword(key), fields) or f" Its fields include {', '.join(own)}."
            raise HexgenError(f"there is no field '{key}'.{hint}")
        if name in fitted:
            raise HexgenError(f"'{name}' is given twice.")
        if item != "":
            fitted[name] = _fit(item, fields[name].type, name)
    fitted = {name: "" for name in blanks if name in fields and fields[name].required} | fitted
    if missing := [name for name, field in fields.items() if field.required and name not in fitted]:
        hint = " 'hexgen convert --out' makes a pack from stat blocks." * ("hd" in missing)
        raise HexgenError(f"the entry needs {', '.join(map(repr, missing))}.{hint}")
    return fitted


def field_named(key: str, fields: Collection[str]) -> str:
    name = keyword(key)
    return name if name in fields else _SPELLINGS.get(name, name)


@cache
def main_field(shape: type[Entry]) -> str:
    """The field that a plain line fills."""
    return _main({field.encode_name: field for field in _info(shape).fields})


def _main(fields: dict[str, inspect.Field]) -> str:
    if "text" in fields and fields["text"].required:
        return "text"
    return next((name for name in ("seen", "text", "truth", "name") if name in fields), "text")


def _from_line(line: str, fields: dict[str, inspect.Field]) -> dict[str, str]:
    """A plain line is the entry's main text. `Name: text` serves where a name is needed."""
    main = _main(fields)
    name, colon, rest = line.partition(": ")
    if colon and main != "name" and "name" in fields and fields["name"].required:
        return {"name": name, main: rest}
    return {main: line}
