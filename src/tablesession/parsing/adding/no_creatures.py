"""Refusing an `add` that means no creature, as `add 50 xp` and `add threat ogre` do."""

from collections.abc import Collection

from tablesession.model.table import Table
from tablesession.parsing.typed.amounts import names_ahead, starts_an_amount
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.coins import short_name
from tablesession.words.equipment import is_a_gear_word
from tablesession.words.matching import same_noun
from tablesession.words.vocabulary import ARTICLES, UNITS

_OTHER_COMMANDS = ("threat", "timer", "note", "effect", "ruling")


def refuse_what_is_no_creature(words: Words, table: Table, kinds: Collection[str]) -> None:
    """For all that follows `add`. A name with statistics after it is a creature's, whatever it is."""
    typed = words.as_typed()
    name = words.after(1 if starts_an_amount(words) or words.peek() in ARTICLES else 0)
    if same_noun(name.phrase(), kinds) or name.next_is_quoted:
        return
    if name.peek() in _OTHER_COMMANDS and name.left > 1:
        raise Refusal(f"`{name.peek()}` is a command of its own.", offers=[name.as_typed()])
    if same_noun(name.phrase(), UNITS):
        raise Refusal("`wait` lets time pass.", offers=[f"wait {typed}"])
    is_a_thing = name.left == 1 and (short_name(name.peek()) or is_a_gear_word(name.peek()))
    if is_a_thing or _is_for_a_sheet(words, table):
        raise Refusal("`add` brings in creatures. `gain` adds to a sheet.", offers=[f"gain party {typed}"])


def _is_for_a_sheet(words: Words, table: Table) -> bool:
    """`10 gp to hild`, or `hild 10 gp`."""
    at = words.before("to")
    takers, after = names_ahead(words, table, at + 1)
    if takers and not after.left:
        is_a_side = words.last in ("party", "foes") and not short_name(words.peek(at - 1))
        return not is_a_side
    members, after = names_ahead(words, table)
    is_a_character = len(members) == 1 and members[0].role == "character"
    return is_a_character and after.peek().isdigit() and after.left == 2
