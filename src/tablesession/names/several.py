"""The words that stand for several creatures: `party`, `pcs`, `failed` and the like."""

from collections.abc import Callable

from tablesession.model.creature import Creature, Role
from tablesession.model.table import Table
from tablesession.refusal import Refusal


def _in_role(table: Table, role: Role) -> list[Creature]:
    return [creature for creature in table.creatures if creature.role == role]


_MEMBERS: dict[str, Callable[[Table], list[Creature]]] = {
    "party": lambda table: table.on_side("party"),
    "foes": lambda table: table.on_side("foes"),
    "pcs": lambda table: _in_role(table, "character"),
    "allies": lambda table: _in_role(table, "ally"),
    "failed": lambda table: table.among(table.failed),
    "passed": lambda table: table.among(table.passed),
}
_SPELLINGS = {
    "characters": "pcs",
    "players": "pcs",
    "enemies": "foes",
    "monsters": "foes",
    "those who failed": "failed",
    "those who passed": "passed",
    "everyone who failed": "failed",
    "everyone who passed": "passed",
}
EVERYONE = ("everyone", "everybody", "all")
SEVERAL = frozenset({*_MEMBERS, *_SPELLINGS, *EVERYONE})


def members(table: Table, word: str) -> list[Creature]:
    """Those for whom one of the `SEVERAL` stands, also the absent."""
    if word == "all":
        return []  # too often said of things, as in `remove all`, to take the party for it
    if word in EVERYONE:
        return everyone(table, word)
    return _MEMBERS[_SPELLINGS.get(word, word)](table)


def everyone(table: Table, typed: str) -> list[Creature]:
    """The party, as long as there are no foes who could be meant too."""
    if not table.party:
        return table.on_side("foes")
    if table.standing_foes:
        raise Refusal(
            f'Does "{typed}" take in the foes? Say `party`, or `party and foes`.',
            swaps=[(typed, "party"), (typed, "party and foes")],
        )
    return table.on_side("party")


def why_empty(table: Table, word: str) -> str:
    """What to say when one of the `SEVERAL` stands for nobody."""
    word = _SPELLINGS.get(word, word)
    if word in ("foes", "allies"):
        return f"There are no {word}."
    if word not in ("failed", "passed"):
        return "There are no characters."
    if table.failed or table.passed:
        return f"Nobody here {word} the last roll of several."
    return f"`{word}` means those who {word} the last roll of several, and there has been none."


def words_in_use(table: Table) -> list[str]:
    """Those that are worth offering at this table."""
    words = ["party", "foes", "failed", "passed"]
    if _in_role(table, "ally"):
        words.append("pcs")
    return [word for word in words if members(table, word)]
