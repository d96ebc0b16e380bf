"""Turns of phrase that put a command's parts in another order: `the roof falls in 2 turns`.

Each command's record lists its own, and the reading that one gives is played as strictly as any.
"""

from collections.abc import Iterator
from functools import cache

from tablesession.commands.catalogue import COMMANDS, is_a_command
from tablesession.commands.grammar.line_ends import without_full_stop, words_and_dice
from tablesession.commands.grammar.loose.patterns import Part, Said, filled, parts_of
from tablesession.model.table import Table

_MOST_WORDS = 24
_ARTICLE_OR_ADD = "a"


def idiom_readings(line: str, table: Table) -> Iterator[str]:
    """The command lines that it means as one idiom or another, in the order of the catalogue."""
    before_any_faces, _, _ = line.partition("=")
    is_long = before_any_faces.count(" ") >= _MOST_WORDS
    words, dice = words_and_dice(without_full_stop(line))
    starts_as_a_command = is_a_command(words.peek()) and words.peek() != _ARTICLE_OR_ADD
    idioms = _led_by(words.peek()) if starts_as_a_command else _idioms()
    if is_long:
        idioms = [idiom for idiom in idioms if _is_a_lead_in(idiom[0])]
    said = Said(words, table)
    for parts, template in idioms:
        slots = said.match(parts)
        if slots is not None:
            yield filled(template, slots) + dice


def _is_a_lead_in(parts: list[Part]) -> bool:
    """Only such as `new character TEXT` are quick to try on a long line."""
    return parts[-1].slot == "TEXT" and not any(part.slot for part in parts[:-1])


def _may_start(parts: list[Part], word: str) -> bool:
    """Whether the pattern itself has this word first, once what may be left out is."""
    for part in parts:
        if word in part.words:
            return True
        if not part.optional:
            break
    return False


@cache
def _led_by(command: str) -> list[tuple[list[Part], str]]:
    return [(parts, template) for parts, template in _idioms() if _may_start(parts, command)]


@cache
def _idioms() -> list[tuple[list[Part], str]]:
    idioms = []
    for command in COMMANDS.values():
        for pattern, words in command.idioms.items():
            idioms.append((parts_of(pattern), f"{command.name} {words}"))
    return idioms
