"""New lines of TOML in the style of a party file, and changes within one `key = value` pair."""

from functools import lru_cache
from typing import Any

import tomli_w
import tomlkit
from tomlkit.items import InlineTable

from tablesession.partyfile.entries import KeyPath


def dotted(path: KeyPath) -> str:
    keys = [key for key in path if isinstance(key, str)]
    return ".".join(map(_one_key, keys))


@lru_cache(maxsize=1024)
def _one_key(key: str) -> str:
    return _plainly({key: 0}).removesuffix(" = 0")


def _plainly(keys: dict[str, Any]) -> str:
    return tomli_w.dumps(keys).removesuffix("\n")


def inline(value: Any) -> str:
    """A value on one line."""
    if isinstance(value, dict):
        members = ", ".join(f"{_one_key(key)} = {inline(item)}" for key, item in value.items())
        return f"{{ {members} }}" if members else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    return _plainly({"x": value}).removeprefix("x = ")


def pair(path: KeyPath, value: Any) -> str:
    """A list of tables has a line for each."""
    is_a_list = isinstance(value, list | tuple) and bool(value)
    if is_a_list and all(isinstance(item, dict) for item in value):
        rows = "".join(f"  {inline(item)},\n" for item in value)
        return f"{dotted(path)} = [\n{rows}]\n"
    return f"{dotted(path)} = {inline(value)}\n"


def section(heading: str, keys: dict[str, Any]) -> str:
    return heading + "\n" + "".join(pair((key,), value) for key, value in keys.items())


def changed_pair(lines: str, path: KeyPath, value: Any) -> str:
    """The pair with the value at `path` replaced, added, or for None taken out."""
    document = tomlkit.parse(lines)
    outer: Any = None
    holder: Any = document
    for key in path[:-1]:
        outer = holder
        holder = holder[key]
    key = path[-1]
    is_new = key == len(holder) if isinstance(holder, list) else key not in holder
    if isinstance(holder, InlineTable) and (is_new or value is None):
        outer[path[-2]] = _with_member(holder, str(key), value)
    elif value is None:
        del holder[key]
    elif is_new and isinstance(holder, list):
        holder.append(tomlkit.value(inline(value)))
    else:
        holder[key] = tomlkit.value(inline(value))
    return document.as_string()


def _with_member(table: InlineTable, name: str, value: Any) -> Any:
    """tomlkit leaves stray spaces and commas when members come and go, so they are joined afresh."""
    members = []
    for key, item in table.value.body:
        if key is None or key.key == name:
            continue
        if key.is_dotted():
            members.append(f"{key.as_string()}.{item.as_string().strip(' ,')}")
        else:
            members.append(f"{key.as_string()}{key.sep}{item.as_string()}")
    if value is not None:
        members.append(f"{dotted((name,))} = {inline(value)}")
    margin = " " if members and table.as_string().startswith(("{ ", "{}")) else ""
    return tomlkit.value("{" + margin + ", ".join(members) + margin + "}")
