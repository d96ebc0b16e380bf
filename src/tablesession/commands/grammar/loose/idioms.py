"""Turns of phrase that put a command's parts in another order: `the roof falls in 2 turns`.

Each command's record lists its own, and the reading that one gives is played as strictly as any.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tablesession.commands.catalogue import COMMANDS, is_a_command
from tablesession.commands.grammar.line_ends import without_full_stop, words_and_dice
from tablesession.commands.grammar.loose.patterns import Matcher, Part, filled, parts_of
from tablesession.model.table import Table
from tablesession.words.vocabulary import ARTICLES

_MOST_WORDS = 24


class _Idiom(NamedTuple):
    parts: list[Part]
    template: str  # of the reading, with the same slots


def idiom_readings(line: str, table: Table) -> Iterator[str]:
    """What the line means as one idiom or another, in the order of the catalogue."""
    words, dice = words_and_dice(without_full_stop(line))
    matcher = Matcher(words, table)
    for idiom in _worth_trying(line, words.peek()):
        slots = matcher.match(idiom.parts)
        if slots is not None:
            yield filled(idiom.template, slots) + dice


def _worth_trying(line: str, first: str) -> list[_Idiom]:
    starts_as_a_command = is_a_command(first) and first not in ARTICLES  # `a` is also short for `add`
    idioms = _led_by(first) if starts_as_a_command else _idioms()
    before_any_faces, _, _ = line.partition("=")
    if before_any_faces.count(" ") < _MOST_WORDS:
        return idioms
    return [idiom for idiom in idioms if _is_a_lead_in(idiom.parts)]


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
def _led_by(command: str) -> list[_Idiom]:
    return [idiom for idiom in _idioms() if _may_start(idiom.parts, command)]


@cache
def _idioms() -> list[_Idiom]:
    idioms = []
    for command in COMMANDS.values():
        for pattern, words in command.idioms.items():
            idioms.append(_Idiom(parts_of(pattern), f"{command.name} {words}"))
    return idioms
