"""The slots of the idioms that speak of gear, treasure and tables."""

from collections.abc import Callable

from tablesession.model.table import Table
from tablesession.parsing.typed.line import Words
from tablesession.words.matching import same_noun
from tablesession.words.vocabulary import ARTICLES


def is_a_find(words: Words, table: Table) -> bool:
    """Whether the words name a thing from the treasure of a room that has been searched."""
    from tablesession.parsing.packs.treasure import things_in  # most lines have no need of it

    words.pass_small(*ARTICLES)
    rooms = table.prep.encounters
    found = [thing for room in table.looted if room in rooms for thing in things_in(rooms[room].treasure)]
    return same_noun(words.phrase(), found) is not None


def _is_a_list(words: Words, _: Table) -> bool:
    """Several things with commas between them, or a weapon with its dice."""
    last = words.peek(words.left - 1).strip("()")
    has_damage = words.left > 1 and "d" in last and last.replace("d", "", 1)[:2].isdigit()
    return has_damage or words.before(",") < words.left


SHEET_SLOTS: dict[str, Callable[[Words, Table], bool]] = {
    "FIND": is_a_find,
    "GOODS": _is_a_list,
    "TABLE": lambda words, table: same_noun(words.phrase(), table.prep.tables) is not None,
}
