"""Reading a bestiary from a file, a folder or text, and converting it to NSX."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hexgen.convert import armour, fields
from hexgen.convert.blocks import Block
from hexgen.convert.dates import mend_dates
from hexgen.convert.layouts import read_blocks, read_worksheet
from hexgen.errors import HexgenError
from hexgen.limits import MAX_INPUT_BYTES
from hexgen.reading import decode_text, decode_worksheets, is_spreadsheet
from hexgen.rules.conversion import ArmourRule, attack_value, hit_dice, saving_throw, written_dice

_SUFFIXES = ("", ".txt", ".text", ".md", ".markdown", ".org", ".csv", ".tsv", ".json", ".jsonl",
             ".ndjson", ".db", ".yaml", ".yml", ".html", ".htm")  # fmt: skip
_YAML = (".yaml", ".yml")


@dataclass(frozen=True, slots=True, kw_only=True)
class Converted:
    """One monster in NSX's figures. What its source does not give is empty, or None.

    `attacks` is the source's wording; `blows` and `damage` are the same as figures. `dice` are hit
    dice that are more than a number, as in 4+1.
    """

    name: str
    hd: int
    dv: int
    av: int
    st: int
    special: str
    attacks: str
    blows: int
    damage: str
    hd_range: str
    dice: str
    morale: int | None
    number: str
    lair: str
    description: str
    kind: str
    habitat: str
    move: str
    saves: str
    alignment: str
    xp: str
    source: str
    line: int


@dataclass
class Conversion:
    """`armour` says which rule was used, and `failures` name what could not be converted."""

    monsters: list[Converted] = field(default_factory=list)
    armour: str = ""
    failures: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def required(bestiary: Conversion) -> Conversion:
    """It is a mistake for it to have no monster."""
    if not bestiary.monsters:
        example = "No stat block was found. One needs hit dice and armour: Bear: HD 4, AC 6 [13]"
        raise HexgenError("\n".join(bestiary.failures) or example)
    return bestiary


def read_bestiary(
    path: Path | str, system: str | None = None, as_written: bool = False
) -> Conversion:
    """Convert a file, or every text file in a folder. `system` is an armour rule or a game."""
    path, bestiary = Path(path), Conversion()
    rule = armour.named_rule(system) if system else None
    if not path.exists():
        raise HexgenError(f"There is no file or folder '{path}'.")
    blocks: list[Block] = []
    budget = MAX_INPUT_BYTES
    for file in _files(path, bestiary):
        source = file.relative_to(path).as_posix() if path.is_dir() else file.name
        try:
            with file.open("rb") as opened:
                data = opened.read(budget + 1)
        except OSError as error:
            bestiary.failures.append(f"{source}: {error.strerror}.")
            continue
        budget = _spend(budget, data)
        blocks += _blocks(data, source, file.stem, bestiary)
    return _converted(blocks, bestiary, rule, as_written)


def read_stat_blocks(
    text: str | bytes, system: str | None = None, as_written: bool = False
) -> Conversion:
    """Convert text that is already in hand."""
    rule = armour.named_rule(system) if system else None
    _spend(MAX_INPUT_BYTES, text)
    bestiary = Conversion()
    return _converted(_blocks(text, "input", "", bestiary), bestiary, rule, as_written)


def _files(path: Path, bestiary: Conversion) -> list[Path]:
    if not path.is_dir():
        return [path]
    visible = [
        file
        for file in sorted(path.rglob("*"), key=lambda file: file.parts)
        if file.is_file() and not any(p.startswith(".") for p in file.relative_to(path).parts)
    ]
    files = [file for file in visible if file.suffix.lower() in _SUFFIXES or is_spreadsheet(file)]
    if others := [file.name for file in sorted(set(visible) - set(files))]:
        more = f" and {len(others) - 3} more" if len(others) > 3 else ""
        bestiary.remarks.append(
            f"Not read, as they are not text or spreadsheets: {', '.join(others[:3])}{more}."
        )
    return files


def _spend(budget: int, data: bytes | str) -> int:
    if len(data) > budget:
        raise HexgenError(
            f"A bestiary may be {MAX_INPUT_BYTES // 10**6} MB at most. Split this one."
        )
    return budget - len(data)


def _blocks(data: bytes | str, source: str, title: str, bestiary: Conversion) -> list[Block]:
    try:
        if isinstance(data, bytes) and is_spreadsheet(source):
            return _worksheet_blocks(data, source, bestiary)
        text = data if isinstance(data, str) else decode_text(data, source)
    except HexgenError as error:
        bestiary.failures.append(str(error))
        return []
    try:
        found = list(read_blocks(text, title, source.lower().endswith(_YAML)))
    except HexgenError as error:
        found = [str(error)]
    return _placed(found, source, bestiary)


def _worksheet_blocks(data: bytes, source: str, bestiary: Conversion) -> list[Block]:
    tabs = decode_worksheets(data, source)
    return [
        block
        for name, rows in tabs
        for block in _placed(
            read_worksheet(rows, name), f"{source} ({name})" if tabs[1:] else source, bestiary
        )
    ]


def _placed(found: Sequence[Block | str], source: str, bestiary: Conversion) -> list[Block]:
    bestiary.failures += [f"{source}, {part}" for part in found if isinstance(part, str)]
    if not found:
        bestiary.remarks.append(f"{source}: no stat block found.")
    blocks = [part for part in found if isinstance(part, Block)]
    for block in blocks:
        block.source = source
    return blocks


def _converted(
    blocks: Iterable[Block], bestiary: Conversion, rule: ArmourRule | None, as_written: bool
) -> Conversion:
    blocks = [block for block in blocks if _has_sound_cells(block, bestiary)]
    decision = armour.Decision(rule, "as asked") if rule else armour.decide(blocks)
    bestiary.armour = decision.told(as_written)
    for block in blocks:
        if not block.name:
            block.name = f"Unnamed monster {len(bestiary.monsters) + 1}"
            block.remarks.append("no name was found above its figures")
        try:
            bestiary.monsters.append(_monster(block, decision.rule, as_written))
        except HexgenError as error:
            bestiary.failures.append(_failure(block, error))
        bestiary.remarks += [
            f"{block.place}: {block.name}: {remark}." for remark in dict.fromkeys(block.remarks)
        ]
    return bestiary


def _has_sound_cells(block: Block, bestiary: Conversion) -> bool:
    try:
        mend_dates(block)
    except HexgenError as error:
        bestiary.failures.append(_failure(block, error))
        return False
    return True


def _failure(block: Block, error: HexgenError) -> str:
    return f"{block.place}: {block.name or 'A monster'} was not converted: {error}."


def _monster(block: Block, rule: ArmourRule, as_written: bool) -> Converted:
    hd, hd_range = fields.read_hit_dice(block)
    dv = armour.read_defence(block, rule, as_written)
    if dv >= attack_value(1):
        block.remarks.append(f"DV {dv} cannot be hit at AV {attack_value(1)}")
    given = block.fields
    dice = written_dice(given.get("hd", ""))
    blows = fields.read_blows(block)
    number, lair = fields.read_numbers(given.get("number", ""))
    return Converted(
        name=block.name,
        hd=hd,
        dv=dv,
        av=attack_value(hd),
        st=saving_throw(hd),
        special=fields.read_special(block),
        attacks=blows.words,
        blows=blows.number,
        damage=blows.damage,
        hd_range=hd_range,
        dice=dice if dice and hit_dice(dice) == hd else "",
        morale=fields.read_morale(given.get("morale", ""), "adnd" in given and "thac0" in given),
        number=number,
        lair=lair,
        description="\n".join(block.prose),
        kind=given.get("kind", ""),
        habitat=given.get("habitat", ""),
        move=given.get("move", ""),
        saves=given.get("saves", ""),
        alignment=fields.read_alignment(block),
        xp=fields.read_xp(block),
        source=block.source,
        line=block.line,
    )
