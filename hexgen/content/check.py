"""Finding the mistakes in tables before a world is made from them."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import get_args

from msgspec.structs import asdict

from hexgen.chance.dice import read_dice
from hexgen.content.campaign_entries import EncounterEntry
from hexgen.content.entries import KINDS, Entry, MonsterEntry, Part, Words
from hexgen.content.facts import Vocabulary
from hexgen.content.loaded import SHAPES
from hexgen.content.pieces import faction_roles
from hexgen.content.premise_entries import PremiseEntry, Stronghold
from hexgen.content.roles import EVERYWHERE, FIELDS, Fields
from hexgen.content.slots import Pick, RoleSlot, read_slots
from hexgen.content.tables import Tables, built_in
from hexgen.content.typed import keyword
from hexgen.errors import HexgenError, suggest
from hexgen.limits import MAX_CROWD, MAX_NESTING
from hexgen.rules.conversion import defence, hit_dice
from hexgen.world.index import slug
from hexgen.world.keyed import Calling, Discipline

_DICE_FIELDS = ("number", "lair", "damage", "worth")
_DETAILS = {
    "person": ("he", "she", "kin"),
    "adventurer": get_args(Calling),
    "spell": get_args(Discipline),
}


class Checker:
    """Checks the user's entries, or with `everything` the built-in ones too."""

    def __init__(self, tables: Tables, everything: bool = False) -> None:
        self._tables, self._words = tables, Vocabulary(tables)
        self._entries = [
            (table, entry, tables.origins[table][entry.id])
            for table, entries in tables.entries.items()
            for entry in entries.values()
            if everything or (table, entry.id) in tables.own
        ]
        self._picks: dict[str, dict[str, str]] = {}  # table, the table it picks from, and where
        self._mistakes = list(tables.mistakes)
        for table, entry, origin in self._entries:
            lent = self._lent(f"{table}/{entry.id}" if table == "premises" else entry.of)
            found = self._in_part(table, origin, entry, dict.fromkeys(EVERYWHERE, ()) | lent)
            self._mistakes += [f"{origin}: {mistake}" for mistake in dict.fromkeys(found)]

    def _lent(self, owner: str) -> dict[str, Fields]:
        """A premise also lends its people and its factions."""
        lent = SHAPES.get(owner.partition("/")[0], Entry).LENT
        if premise := self._tables.recorded(owner, PremiseEntry):
            lent = lent | dict.fromkeys(premise.cast, FIELDS["person"])
            lent |= dict.fromkeys(faction_roles(self._tables, owner), FIELDS["faction"])
        return lent

    def mistakes(self) -> list[str]:
        """What stops a world being made, each with its file and line."""
        return [*self._mistakes, *self._loops(), *(m for m, typo in self._unused() if typo)]

    def doubts(self) -> list[str]:
        """Entries that can never appear."""
        never = [
            f"{origin}: this entry can never appear: {why}."
            for _, entry, origin in self._entries
            if (why := self._words.impossible(entry))
        ]
        unread = [
            f"{path} is not read. Save it as plain text, named {path.stem}.txt."
            for path in map(Path, self._tables.unread)
            if keyword(path.stem) in self._tables.entries
        ]
        return never + unread + [doubt for doubt, typo in self._unused() if not typo]

    def _in_part(
        self, table: str, at: str, part: object, roles: dict[str, Fields]
    ) -> Iterator[str]:
        if isinstance(part, str):
            yield from self._in_text(table, at, part, roles)
        elif isinstance(part, list):
            for item in part:
                yield from self._in_part(table, at, item, roles)
        elif isinstance(part, Part):
            values = asdict(part)
            if isinstance(part, MonsterEntry):  # a monster's name is plain words, with no slots
                del values["name"], values["plural"]
            cast = {name: how.casefold().split() for name, how in values.get("cast", {}).items()}
            if isinstance(part, PremiseEntry) and any(h[:1] != ["person"] for h in cast.values()):
                yield "a premise's own cast is of people only, such as 'person she'."
            yield from (mistake for how in cast.values() for mistake in self._in_cast(how))
            if isinstance(part, EncounterEntry):
                yield from self._in_cast(["creature", slug(part.who)])
            if isinstance(part, Stronghold):
                yield from self._in_stronghold(part)
            yield from self._words.unknown(values)
            yield from _figures(part, values)
            yield from _likeness(table, str(values.get("like", "")))
            known = {name: FIELDS.get(how[0] if how else "", ()) for name, how in cast.items()}
            known |= {"due": ("left",)} if values.get("deadline") else {}
            for where, words in values.get("promises", {}).items():
                role, _, depth = where.partition(".")
                if depth not in ("", "door", "near"):
                    yield f"'{where}' is not a place. Write {role}, {role}.door or {role}.near."
                values[where] = [f"<{role}>", words]
            yield from self._in_part(table, at, list(values.values()), roles | part.GIVEN | known)

    def _in_stronghold(self, part: Stronghold) -> Iterator[str]:
        wishes = {"themes": part.theme, "monsters": part.tenants}
        for table, name in wishes.items():
            known = {*self._tables.entries[table], *built_in().entries[table]}
            if name and slug(name) not in known:
                yield f"'{table}' has no entry '{name}'.{suggest(name, known)}"

    def _in_cast(self, how: list[str]) -> Iterator[str]:
        kind, *details = how or [""]
        if kind not in FIELDS:
            yield f"nothing can be cast as '{kind}'.{suggest(kind, FIELDS)}"
            return
        known: Iterable[str] = _DETAILS.get(kind, ())
        if "who" in FIELDS[kind]:
            monsters = [
                m for t in (self._tables, built_in()) for m in t.all("monsters", MonsterEntry)
            ]
            known = {*KINDS, *(word for m in monsters for word in (m.id, *m.tags))}
        for word in [] if "-".join(details) in known else details:
            if word not in known:
                yield f"'{word}' does not describe any {kind}.{suggest(word, known)}"

    def _in_text(self, table: str, at: str, text: str, roles: dict[str, Fields]) -> Iterator[str]:
        try:
            tokens = read_slots(text)
        except HexgenError as error:
            yield str(error)
            return
        for token in tokens:
            if isinstance(token, Pick):
                self._picks.setdefault(table, {})[token.table] = at
                if token.table not in self._tables.entries:
                    hint = suggest(token.table, self._tables.entries)
                    yield f"there is no table '{token.table}'.{hint}"
                elif not issubclass(SHAPES.get(token.table, Words), Words):
                    yield f"'{token.table}' is not a list of lines, so it cannot be picked from."
            elif isinstance(token, RoleSlot) and token.name not in roles:
                hint = suggest(token.name, roles) or " Write << for a plain <."
                yield f"<{token.name}> is not a slot, and is not in the cast.{hint}"
            elif isinstance(token, RoleSlot) and token.field not in ("", *roles[token.name]):
                hint = suggest(token.field, roles[token.name])
                yield f"<{token.name}> has no field '{token.field}'.{hint}"

    def _loops(self) -> Iterator[str]:
        depths: dict[str, int] = {}
        try:
            for table in TopologicalSorter(self._picks).static_order():
                picks = self._picks.get(table, {})
                depths[table] = max((depths[other] + 1 for other in picks), default=0)
                if depths[table] == MAX_NESTING:
                    at = next(iter(picks.values()))
                    yield f"{at}: picks nest too deep here: the limit is {MAX_NESTING} tables."
        except CycleError as error:
            loop = error.args[1][::-1]
            at = self._picks[loop[0]][loop[1]]
            yield f"{at}: these tables pick from each other in a loop: {' > '.join(loop)}."

    def _unused(self) -> Iterator[tuple[str, bool]]:
        """Each table that nothing draws on, and whether its name looks like a slip."""
        used = [*built_in().entries, *(table for picks in self._picks.values() for table in picks)]
        for table, origin in {table: at for table, _, at in reversed(self._entries)}.items():
            if table not in used:
                hint = suggest(table, used, likeness=0.8)
                yield f"{origin}: nothing draws on the table '{table}'.{hint}", bool(hint)


def _likeness(table: str, like: str) -> Iterator[str]:
    if like and like not in (known := built_in().entries[table]):
        yield f"'like' should be one of the built-in {table}, not '{like}'.{suggest(like, known)}"


def _figures(part: Part, values: dict[str, object]) -> Iterator[str]:
    try:
        for name in _DICE_FIELDS:
            if isinstance(text := values.get(name), str) and text and isinstance(part, Entry):
                dice = read_dice(text)
                if name in ("number", "lair") and dice.most > MAX_CROWD:
                    yield f"'{name}' is over the limit of {MAX_CROWD} creatures."
        if isinstance(part, MonsterEntry):
            hit_dice(part.hd)
            if part.dv is None and not part.ac:
                yield "the monster needs an 'ac' or a 'dv'."
            elif part.dv is None:
                defence(part.ac)
    except HexgenError as error:
        yield str(error)
