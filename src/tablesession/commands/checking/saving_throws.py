"""Rolling a saving throw for each of several, some of whom may lack it."""

from collections.abc import Callable, Sequence

from tablesession.commands.checking.rolling import foresee, labelled, only_odds_are_wanted, roll_checks
from tablesession.commands.command import Call
from tablesession.model.creature import Creature, ids_of
from tablesession.model.table import Table
from tablesession.names.labels import label
from tablesession.parsing.checks.options import spread_out
from tablesession.parsing.checks.reader import read_check, subjects
from tablesession.parsing.checks.saves import BEFORE_A_NAME, SAVE_WORDS, no_such_save, read_save
from tablesession.parsing.checks.word_order import put_what_first
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Unfinished
from tablesession.rules.alike import SharedChecks
from tablesession.rules.ask import Ask
from tablesession.rules.check import Check, Result
from tablesession.rules.saves import LacksSave
from tablesession.words.matching import fitting
from tablesession.words.vocabulary import ABILITY_WORDS


def roll_each(
    call: Call, who: Sequence[Creature], check_of: Callable[[Creature], Check], totals: Sequence[int] = ()
) -> dict[int, Result]:
    """The results by id. Those who lack the save are named, and the rest roll, unless totals were called."""
    checks = []
    able = []
    lacking = []
    lacks = []  # their refusals
    shared = SharedChecks(check_of)
    for creature in who:
        try:
            checks.append(shared.of(creature))
            able.append(creature)
        except LacksSave as lack:
            lacking.append(creature)
            lacks.append(lack)
    if not able or (totals and lacking):
        raise lacks[0]
    results = {}
    if not totals and only_odds_are_wanted(call, len(checks)):
        foresee(call, checks)
    else:
        rolled = roll_checks(call, checks, [[creature] for creature in able], totals)
        results = dict(zip(ids_of(able), rolled, strict=True))
    if lacking:
        told = f"No save against {lacks[0].save}, so no roll: {label(lacking)}"
        call.play.announce(told, "mixed")
        call.reading += f" · {told}"
    return results


def roll_saves(
    call: Call, who: Sequence[Creature], words: Words, title: str = "", totals: Sequence[int] = ()
) -> dict[int, Result]:
    """`words` are the save's name and its options."""
    table = call.table
    spread_out(words)
    words.pass_small(*SAVE_WORDS, *BEFORE_A_NAME)
    put_what_first(words, table, subjects(table))

    def check_of(creature: Creature) -> Check:
        return labelled(_read_one(words.fork(), table, creature), title)

    return roll_each(call, who, check_of, totals)


def _read_one(words: Words, table: Table, who: Creature) -> Check:
    ask = Ask(table, who)
    is_a_ruling = bool(fitting(words.peek(), table.rulings)) and words.peek() in subjects(table)
    if not is_a_ruling and (save := read_save(words, ask, sure=True)):
        return save
    if is_a_ruling or words.peek() in ABILITY_WORDS:
        check = read_check(words, table, who)
        if not check.outcomes:
            raise Unfinished("Against what number? Add `dc N`.")
        return check
    words.pass_over(*BEFORE_A_NAME)
    raise no_such_save(words, ask)
