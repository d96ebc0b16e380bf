"""Refusing words that do not say which of several are meant: `two goblins`, `the rest`, `the last goblin`."""

import re

from tablesession.model.creature import Creature
from tablesession.model.table import Table
from tablesession.names.handles import handle, handles
from tablesession.names.lookups import MOST_SWAPS, by_plural
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.english import plural
from tablesession.words.numbers import WHOLE, number_of
from tablesession.words.text import fold

_THE_REST = ("rest", "other", "others", "survivors")
_ONE_OF_THEM = ("one", "1", "another", "other", "last", "next", "nearest", "wounded", "hurt", "same")


def some_of_several(words: Words, table: Table) -> Refusal | None:
    lead = words.peek()
    at = words.before_first(lambda key: key not in ("of", "the"), skip=1)
    is_a_count = re.fullmatch(WHOLE, lead, re.VERBOSE) is not None
    if is_a_count and words.left == at + 1:
        return None  # they may be new ones
    if lead in _ONE_OF_THEM and (alike := _standing(by_plural(table, plural(words.peek(at))))):
        return _asking(words, at + 1, [handle(table, creature) for creature in alike[:MOST_SWAPS]])
    if not is_a_count and lead not in _THE_REST:
        return None
    if alike := _standing(by_plural(table, words.peek(at))):
        some = alike[: int(number_of(lead))] if is_a_count else alike
        return _asking(words, at + 1, [handles(table, some)]) if some else None
    if table.standing_foes and not is_a_count:
        return _asking(words, 1, [handles(table, table.standing_foes)])
    return None


def _standing(creatures: list[Creature]) -> list[Creature]:
    return [creature for creature in creatures if creature.here and not creature.down]


def _asking(words: Words, count: int, choices: list[str]) -> Refusal:
    typed = words.as_typed(count)
    if f"the {fold(typed)}" in fold(words.text):
        typed = f"the {typed}"
    reason = f'Say who is meant by "{typed}", such as {choices[0]}.'
    return Refusal(reason, swaps=[(typed, choice) for choice in choices])
