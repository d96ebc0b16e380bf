"""The random tables of `[tables]`, to and from their keys."""

from typing import Any

from tablesession.model.random_table import RandomTable
from tablesession.parsing.values import Problems, a_list, a_name, a_text, key_of, shown, some_dice
from tablesession.partyfile.headings.entries import name_in
from tablesession.refusal import Refusal
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import clean

_ROLL = ("roll", "dice", "die")
_RESULTS = ("results", "table", "rows", "entries", "text")


def read_tables(value: Any, problems: Problems) -> dict[str, RandomTable]:
    tables = {}
    for _, name, keys in problems.items("[tables]", _by_name(value, problems)):
        place = f"[tables.{name}]"
        if problems.read(place, name, a_name) is None:
            continue
        try:
            tables[name] = _read_table(keys)
        except Refusal as refusal:
            problems.add(place, str(refusal))
    return tables


def _by_name(value: Any, problems: Problems) -> Any:
    """Tables may be listed, each with its `name`, as monsters are."""
    if not isinstance(value, list):
        return value
    named = {}
    for keys in value:
        name = name_in(keys) if isinstance(keys, dict) else None
        if not isinstance(name, str) or name in named:
            problems.add("[[table]]", "each needs a name of its own.")
        else:
            named[name] = {key: item for key, item in keys.items() if key_of(key) != "name"}
    return named


def _read_table(keys: Any) -> RandomTable:
    """Its rows may stand right under its heading."""
    if not isinstance(keys, dict):
        return _a_table(keys)
    rolls = [some_dice(item) for key, item in keys.items() if key_of(key) in _ROLL]
    results = [item for key, item in keys.items() if key_of(key) in _RESULTS]
    others = {key: item for key, item in keys.items() if key_of(key) not in (*_ROLL, *_RESULTS)}
    for key in others:
        if results or not any(map(str.isdigit, key)):
            slip = did_you_mean(key_of(key), ("roll", "results"))
            raise Refusal(f"found the unknown key {shown(key)}.{slip} It takes roll and results.")
    if max(len(rolls), len(results)) > 1:
        raise Refusal("found one key twice, in two spellings. Keep one `roll` and one `results`.")
    return _a_table(results[0] if results else others, *rolls)


def _a_table(results: Any, roll: str | None = None) -> RandomTable:
    from tablesession.rules.random_tables import rows_as_table  # most files have no table

    if isinstance(results, dict):
        return rows_as_table({clean(numbers): a_text(text) for numbers, text in results.items()}, roll)
    if isinstance(results, str):
        return rows_as_table(results, roll)
    return rows_as_table(list(a_list(a_text)(results)), roll)


def write_tables(tables: dict[str, RandomTable]) -> dict[str, Any]:
    written = {}
    for name, table in tables.items():
        written[name] = {"roll": table.roll, "results": {row.span: row.text for row in table.rows}}
    return written
