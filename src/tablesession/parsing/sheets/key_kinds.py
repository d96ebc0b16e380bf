"""What a key of a sheet is, and the common kinds of key: a field, a score and a group."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from tablesession.model.sheet import Sheet
from tablesession.parsing.values import Problems, Reader, a_score, a_text
from tablesession.refusal import Refusal
from tablesession.words.whole_numbers import whole_number

Put = Callable[[Sheet, Any, str, Problems], Sheet]

_BLANK = Sheet("")


class SheetKey(Struct, frozen=True):
    """One key, as the party file, `set` and `add` all know it.

    `put(sheet, value, place, problems)` lays a written value on a sheet, and may fill any of its fields.
    It refuses a value that it cannot read, or adds the faults of the value's parts to the problems.
    `write` gives the keys and values that read back to the same, and nothing where the sheet has none.
    """

    name: str
    put: Put
    take_off: Callable[[Sheet], Sheet]
    write: Callable[[Sheet], dict[str, Any]]
    spellings: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()  # keys that say the same another way, and give way when this one is typed
    since: int = 1  # the format that reserved it; before that, it was free for the GM's notes


def field_key(
    name: str,
    reader: Reader[Any],
    *spellings: str,
    field: str = "",
    rivals: tuple[str, ...] = (),
    since: int = 1,
) -> SheetKey:
    """A key whose value is one field of the sheet."""
    field = field or name
    default = getattr(_BLANK, field)

    def put(sheet: Sheet, value: Any, _place: str, _problems: Problems) -> Sheet:
        return replace(sheet, **{field: reader(value)})

    def take_off(sheet: Sheet) -> Sheet:
        return replace(sheet, **{field: default})

    def write(sheet: Sheet) -> dict[str, Any]:
        value = getattr(sheet, field)
        if value == default:
            return {}
        if isinstance(value, tuple):
            value = list(value)
        return {name: to_builtins(value)}

    return SheetKey(name, put, take_off, write, spellings, rivals, since)


def class_and_level(text: str) -> tuple[str, int | None]:
    """Of `Fighter 5`, `Fighter 5 (Champion)` or `3rd-level thief`. Any other text is all class."""
    if not any(map(str.isdigit, text)):
        return text, None
    from tablesession.parsing.adding import class_words  # which imports the table of keys

    calling, bracket, aside = text.partition(" (")
    if any(map(str.isdigit, aside)):
        return text, None  # it may hold another class
    title, level = class_words.class_and_level(calling)
    return (title + bracket + aside, int(level)) if title and level else (text, None)


def put_class(sheet: Sheet, value: Any, _place: str, _problems: Problems) -> Sheet:
    title, level = class_and_level(a_text(value))
    return replace(sheet, class_=title, level=sheet.level if level is None else level)


def score_key(ability: str, *spellings: str) -> SheetKey:
    def put(sheet: Sheet, value: Any, _place: str, _problems: Problems) -> Sheet:
        if (whole_number(value) or 0) < 0:
            raise Refusal(f"A score is 0 or more. A modifier goes under bonuses, as bonuses.{ability}.")
        return replace(sheet, abilities=sheet.abilities | {ability: a_score(value)})

    def take_off(sheet: Sheet) -> Sheet:
        return replace(sheet, abilities=without(sheet.abilities, ability))

    def write(sheet: Sheet) -> dict[str, Any]:
        # The scores are written together, so that they stay in the order in which the GM gave them.
        return sheet.abilities

    return SheetKey(ability, put, take_off, write, spellings)


def group_key(
    name: str, read_members: Callable[[Sheet, Any, str, Problems], dict[str, Any]], *spellings: str
) -> SheetKey:
    """A key whose value is a table of named members, which join those that the sheet has."""

    def put(sheet: Sheet, value: Any, place: str, problems: Problems) -> Sheet:
        members = getattr(sheet, name) | read_members(sheet, value, place, problems)
        return replace(sheet, **{name: members})

    return replace(field_key(name, dict, *spellings), put=put)


def without(members: dict[str, Any], name: str) -> dict[str, Any]:
    return {other: value for other, value in members.items() if other != name}
