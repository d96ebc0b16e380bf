"""What could come next on a line, and what makes sense on an empty one."""

import re
from contextlib import suppress
from random import Random

from tablesession.commands.catalogue import COMMANDS, command_for
from tablesession.commands.command import Context
from tablesession.commands.help_pages import TOPICS
from tablesession.commands.interpreter import Attempt
from tablesession.names.creatures import handle
from tablesession.refusal import Refusal
from tablesession.words.matching import starts
from tablesession.words.text import fold
from tablesession.words.vocabulary import UNITS

_STEM = re.compile(r"""(?:(?<!\S)["“][^"”]*|[^\s,+:"”]*)$""")


def completions(line: str, context: Context) -> tuple[int, list[str]]:
    """Where the word being typed starts, and the words that could stand there, likeliest first."""
    stem = _STEM.search(line)
    start = stem.start() if stem and line.count('"') % 2 == stem[0].count('"') else line.rfind(" ") + 1
    typed = fold(line[start:])
    if amount := re.fullmatch(r"(\d*d\d+|\d+)([a-z]+)", typed):
        return start, [f"{amount[1]} {unit}" for unit in UNITS if unit.startswith(amount[2])]
    choices = list(dict.fromkeys(_wanted(line[:start], context)))
    leading = [choice for choice in choices if fold(choice).startswith(typed)]
    return start, leading or [choice for choice in choices if starts(typed, choice)]


def _wanted(before: str, context: Context) -> list[str]:
    name, _, text = before.lstrip().partition(" ")
    if not name:
        return list(COMMANDS)
    attempt = None
    with suppress(Refusal):
        command = command_for(name).name
        if command == "odds":
            return _wanted(text, context)
        if command == "help":
            return [] if text.strip() else [*COMMANDS, *TOPICS]
        if command == "ruling" and ":" in text and context.table.creatures:
            anyone = handle(context.table, context.table.creatures[0])
            return _wanted(f"check {anyone} {text.partition(':')[2]}", context)
        attempt = Attempt(before, context, Random(0), previewing=True)
        attempt.play()
    if attempt is None or attempt.typed.before != attempt.call.words.text:
        return []
    return [choice for choices in attempt.call.words.wanted for choice in choices()]
