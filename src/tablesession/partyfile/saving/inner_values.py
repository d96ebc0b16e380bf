"""Changing one item of a list, or one member of a table, that is written within a `key = value` pair."""

from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from tablesession.partyfile.headings.entries import KeyPath
from tablesession.partyfile.saving.lines import dotted, inline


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
    is_one_line = isinstance(holder, InlineTable) and "\n" not in holder.as_string()
    if is_one_line and (is_new or value is None):
        outer[path[-2]] = _with_member(holder, str(key), value)
    elif value is None:
        del holder[key]
    elif is_new and isinstance(holder, list):
        holder.append(tomlkit.value(inline(value)))
    else:
        holder[key] = tomlkit.value(inline(value))
    return document.as_string()


def _with_member(table: InlineTable, name: str, value: Any) -> Any:
    """tomlkit leaves stray spaces and commas when members come and go, so one line is joined afresh."""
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
