"""Refusing an `add` that means no creature, as `add 50 xp` and `add threat ogre` do."""

from collections.abc import Collection

from tablesession.model.table import Table
from tablesession.parsing.typed.amounts import names_ahead, starts_an_amount
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.coins import short_name
from tablesession.words.equipment import WEAPON_ADJECTIVES, is_a_gear_word, is_a_valuable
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
    if _is_a_thing(name) or _is_for_a_sheet(words, table):
        reason = "`add` brings in creatures, and `gain` adds to a sheet. In quotes, it is a creature's name."
        raise Refusal(reason, offers=[f"split {typed}"])


def _is_a_thing(name: Words) -> bool:
    """`xp for the goblins`, `magic sword` or `scroll of sleep`, but not `orc sword`, who has one."""
    if short_name(name.peek()) and name.peek(1) in ("", "for", "to", "each"):
        return True
    if name.peek(1) == "of":
        return is_a_valuable(name.peek())
    is_described = name.left == 2 and name.peek() in (*WEAPON_ADJECTIVES, "healing", "gold", "golden")
    return (name.left == 1 or is_described) and is_a_gear_word(name.last)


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
