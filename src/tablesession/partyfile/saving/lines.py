"""New lines of TOML in the style of a party file."""

from functools import lru_cache
from typing import Any

import tomli_w

from tablesession.partyfile.headings.entries import KeyPath


def dotted(path: KeyPath) -> str:
    keys = [key for key in path if isinstance(key, str)]
    return ".".join(map(_one_key, keys))


@lru_cache(maxsize=1024)
def _one_key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


@lru_cache(maxsize=4096, typed=True)
def _one_value(value: Any) -> str:
    return tomli_w.dumps({"x": value}).removeprefix("x = ").removesuffix("\n")


def inline(value: Any) -> str:
    """A value on one line."""
    if type(value) is int:
        return str(value)
    if isinstance(value, dict):
        members = ", ".join(f"{_one_key(key)} = {inline(item)}" for key, item in value.items())
        return f"{{ {members} }}" if members else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    return _one_value(value)


def pair(path: KeyPath, value: Any) -> str:
    """A list of tables has a line for each."""
    is_a_list = isinstance(value, list | tuple) and bool(value)
    if is_a_list and all(isinstance(item, dict) for item in value):
        rows = "".join(f"  {inline(item)},\n" for item in value)
        return f"{dotted(path)} = [\n{rows}]\n"
    return f"{dotted(path)} = {inline(value)}\n"


def section(heading: str, keys: dict[str, Any]) -> str:
    return heading + "\n" + "".join(pair((key,), value) for key, value in keys.items())
