"""What could come next on a line."""

import re
from contextlib import suppress

from tablesession.commands.catalogue import COMMANDS, command_for, is_a_command
from tablesession.commands.context import Context
from tablesession.commands.grammar.clauses import last_clause, may_be_several
from tablesession.commands.grammar.sentence import subject_of
from tablesession.commands.grammar.verbs import FIRST_VERBS, VERBS_AFTER_A_NAME
from tablesession.commands.help_pages import TOPICS
from tablesession.commands.interpreter import rehearsal
from tablesession.moves.clock import SeenEnough
from tablesession.names.handles import all_handles, handle
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.matching import starts
from tablesession.words.text import fold
from tablesession.words.vocabulary import UNITS

_STEM = re.compile(
    r"""
    (?: (?<!\S) ["“] [^"”]*  # a quotation that is still open
      | [^\s,+:"”]*          # or the last word, or the last part of a list
    ) $
    """,
    re.VERBOSE,
)
_AMOUNT_AND_UNIT = re.compile(
    r"""
    (?P<amount> \d*d\d+ | \d+ )  # 1d6 or 3
    (?P<unit> [a-z]+ )           # the start of a unit, with no space before it
    """,
    re.VERBOSE,
)


def completions(line: str, context: Context) -> tuple[int, list[str]]:
    """Where the word being typed starts, and the words that could stand there, likeliest first."""
    start = _start_of_last_word(line)
    typed = fold(line[start:])
    if duration := _AMOUNT_AND_UNIT.fullmatch(typed):
        return start, _with_units(duration["amount"], duration["unit"])
    wanted = _wanted(line[:start], context, typed)
    choices = list(dict.fromkeys(wanted))
    fits = [choice for choice in choices if fold(choice).startswith(typed)]
    if not fits:
        fits = [choice for choice in choices if starts(typed, choice)]
    return start, fits


def _start_of_last_word(line: str) -> int:
    stem = _STEM.search(line)
    open_quotations = line.count('"') % 2
    if stem and stem[0].count('"') == open_quotations:
        return stem.start()
    return line.rfind(" ") + 1


def _with_units(amount: str, start_of_unit: str) -> list[str]:
    units = [unit for unit in UNITS if unit.startswith(start_of_unit)]
    return [f"{amount} {unit}" for unit in units]


def _wanted(before: str, context: Context, begun: str = "") -> list[str]:
    """All that could follow this start of a line."""
    if may_be_several(before) and (clause := last_clause(before, context.table)) is not None:
        return _wanted(clause, context, begun)
    word, _, text = before.lstrip().partition(" ")
    if not word:
        return [*COMMANDS, *all_handles(context.table), *FIRST_VERBS]
    sentence = None if is_a_command(fold(word)) else subject_of(before, context.table)
    if sentence and not sentence.rest.left:
        return [*VERBS_AFTER_A_NAME, *_looked_for(f"check {before}", context)]
    try:
        name = command_for(word).name
    except Refusal:
        return _looked_for(before, context, begun)
    if name == "fix":
        number, _, line = text.partition(" ")
        return _wanted(line, context, begun) if number.isdigit() else []
    if name == "odds":
        return _wanted(text, context, begun)
    if name == "help":
        return [] if text.strip() else [*COMMANDS, *TOPICS]
    if name == "ruling" and ":" in text:
        return _wanted_in_a_ruling(text, context)
    return _looked_for(before, context, begun)


def _wanted_in_a_ruling(text: str, context: Context) -> list[str]:
    """After its colon, a ruling has the words of anyone's check."""
    table = context.table
    if not table.creatures:
        return []
    anyone = handle(table, table.creatures[0])
    _, _, check_words = text.partition(":")
    return _wanted(f"check {anyone} {check_words}", context)


def _looked_for(before: str, context: Context, begun: str = "") -> list[str]:
    """Play the line so far, and collect what its readers looked for at its end."""
    try:
        call = rehearsal(before, context, wants_odds=False).call
    except Unfinished:  # as in `hild hits` or `hild and`
        return list(all_handles(context.table))
    except Refusal:
        return []
    ends_in_typed_dice = call.typed.before != call.words.text
    if ends_in_typed_dice:
        return []
    call.words.begun = begun
    with suppress(Refusal, SeenEnough):
        call.command.run(call)  # what follows from it reads no words
    wanted: list[str] = []
    for choices in call.words.wanted:
        wanted += choices()
    return wanted
