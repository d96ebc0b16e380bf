"""The lines that a refused one was probably meant to be. Each is tried first, so advice is always true."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from tablesession.commands.context import Context
from tablesession.commands.grammar.clauses import without_an_aside
from tablesession.commands.grammar.readings import name_first_readings
from tablesession.commands.grammar.sentence import with_commas_between_names
from tablesession.commands.interpreter import adds_a_stat_line, command_line, longest, refusal_of
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.text import clean

_MOST_TRIED = 8  # each is played, on every keystroke
_MOST_OFFERED = 4
_MOST_MENDED_AGAIN = 2
_MOST_PLACES = 3  # at which one swap is tried


def offers_for(refusal: Refusal, line: str, context: Context) -> list[str]:
    if len(line) > longest(line):
        return []
    typed = clean(line)
    tried = {typed}
    offers, still_refused = _accepted(_guesses(refusal, typed, context), context, tried)
    for wording, next_refusal in still_refused[:_MOST_MENDED_AGAIN]:
        if not offers and wording not in refusal.offers:  # a line may have two slips
            again = (_swapped(wording, typed, meant) for typed, meant in _slips(next_refusal))
            offers, _ = _accepted(again, context, tried)
    return offers


def _accepted(
    guesses: Iterable[list[str]], context: Context, tried: set[str]
) -> tuple[list[str], list[tuple[str, Refusal]]]:
    """The wordings that are accepted, and those that are not."""
    offers: list[str] = []
    refused: list[tuple[str, Refusal]] = []
    for wordings in guesses:
        for wording in map(clean, wordings):
            if wording in offers:
                break
            if wording in tried:
                continue
            if len(tried) > _MOST_TRIED or len(offers) == _MOST_OFFERED:
                return offers, refused
            tried.add(wording)
            refusal = refusal_of(wording, context)
            if refusal is None:
                offers.append(wording)
                break
            refused.append((wording, refusal))
    return offers, refused


def _slips(refusal: Refusal) -> list[tuple[str, str]]:
    """The swaps that mend one word, and neither drop nor quote anything."""
    return [(typed, meant) for typed, meant in refusal.swaps if typed.isalpha() and meant.isalpha()]


def _guesses(refusal: Refusal, line: str, context: Context) -> Iterator[list[str]]:
    """For each guess, the ways to word it. The first that is accepted stands for them all."""
    for offer in refusal.offers:
        yield [offer]
    for typed, meant in refusal.swaps:
        yield _swapped(line, typed, meant) or _swapped_in_the_command_line(line, typed, meant, context)
    if adds_a_stat_line(line):
        return
    for reading in name_first_readings(line, context):
        yield [reading]
    if not isinstance(refusal, Unfinished):
        yield with_commas_between_names(line, context.table)
        yield without_an_aside(line)


def _swapped_in_the_command_line(line: str, typed: str, meant: str, context: Context) -> list[str]:
    """In `hild is wren prone`, the words that the command read do not stand together."""
    with suppress(Refusal):
        return _swapped(command_line(line, context), typed, meant)
    return []


def _swapped(line: str, typed: str, meant: str) -> list[str]:
    """The line with one whole occurrence replaced. The first word is tried last, as it is the command."""
    if not typed:
        return []
    whole = re.compile(rf"(?<!\w){re.escape(typed)}(?!\w)", re.IGNORECASE)
    places = sorted(whole.finditer(line), key=lambda place: place.start() == 0)
    return [line[: place.start()] + meant + line[place.end() :] for place in places[:_MOST_PLACES]]
