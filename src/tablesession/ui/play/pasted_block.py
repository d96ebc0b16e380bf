"""A monster's block of many lines, pasted at the prompt, as one line for `add`."""

import re

from tablesession.commands import catalogue, interpreter

_ARMOUR_OR_HIT_DICE = re.compile(
    r"^[-*_>| ]*(?:AC|Armou?r Class|HD|Hit Dice|(?-i:Init)(?=.*\bAC\b))[*_:| ]+[-+−\d]",
    re.IGNORECASE | re.MULTILINE,
)
_ADD_WITH_NO_NAME = re.compile(r"(?:(?:add|a)(?: (?:ally|\d[\dd+-]*))*)?", re.IGNORECASE)


def as_one_add(typed: str, pasted: str) -> str | None:
    """None unless a block is pasted whose first line names it, onto an empty prompt or a bare `add`."""
    first, _, block = "\n".join(pasted.strip().splitlines()).partition("\n")
    if not _ADD_WITH_NO_NAME.fullmatch(typed.strip()) or not _ARMOUR_OR_HIT_DICE.search(block):
        return None
    if interpreter.adds_a_stat_line(first) and not typed.strip():
        return f"{first} {block}"
    name = first.strip("#*_>: ")
    is_a_command = first.partition(" ")[0] in catalogue.COMMANDS
    if is_a_command or not name or _ARMOUR_OR_HIT_DICE.match(first):
        return None
    if ":" in name:
        return f"{typed.strip() or 'add'} {name} {block}"
    return f"{typed.strip() or 'add'} {name.title() if name.isupper() else name}: {block}"
