"""The lines that a refused one was probably meant to be. Each is tried first, so advice is always true."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from tablesession.commands.called_rolls import with_called_roll_last
from tablesession.commands.chains import trial_if_accepted
from tablesession.commands.context import Context
from tablesession.commands.grammar.called_rolls import called_in
from tablesession.commands.grammar.guesses import (
    as_a_score,
    narration_readings,
    with_commas_between_names,
    without_a_preamble,
    without_an_aside,
)
from tablesession.commands.grammar.line_ends import apart_from_dice, without_full_stop
from tablesession.commands.grammar.plain.readings import name_first_readings
from tablesession.commands.interpreter import adds_a_stat_line, command_line, longest, refusal_of
from tablesession.names.lookups import by_whole_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.text import clean, fold
from tablesession.words.vocabulary import ABILITY_WORDS

_MOST_TRIED = 8  # each is played, on every keystroke
_MOST_OFFERED = 4
_MOST_MENDED_AGAIN = 2
_MOST_PLACES = 3  # at which one swap is tried


def offers_for(refusal: Refusal, line: str, context: Context) -> list[str]:
    if len(line) > longest(line):
        return []
    typed = clean(line)
    with suppress(Refusal):
        typed = with_called_roll_last(typed, context)
    tried = {typed}
    offers, still_refused = _accepted(_guesses(refusal, typed, context), typed, context, tried)
    for wording, next_refusal in still_refused[:_MOST_MENDED_AGAIN]:
        if not offers and wording not in refusal.offers:  # a line may have two slips
            again = (_swapped(wording, slip, meant) for slip, meant in _slips(next_refusal))
            offers, _ = _accepted(again, typed, context, tried)
    return offers


def _accepted(
    guesses: Iterable[list[str]], line: str, context: Context, tried: set[str]
) -> tuple[list[str], list[tuple[str, Refusal]]]:
    """The wordings that are accepted, and those that are not. Each joins `tried`, which has a limit."""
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
            if refusal := refusal_of(wording, context):
                refused.append((wording, refusal))
            elif whole := _with_nothing_lost(wording, line, context):
                offers = list(dict.fromkeys([*offers, whole]))
                break
    return offers, refused


def _with_nothing_lost(offer: str, line: str, context: Context) -> str | None:
    """An offer that rolls in the line's place keeps its real dice, and a check keeps its abilities."""
    _, dice = apart_from_dice(line)
    if ">=" in line or "<=" in line:
        dice = ""
    abilities = _abilities(line)
    call = trial_if_accepted(offer, context) if dice or abilities else None
    if call is None:
        return offer
    only_brings_someone_in = call.command.name == "add" and line.removesuffix(dice) not in offer
    if only_brings_someone_in:
        return offer
    is_one_of_its_commands = offer in line and bool(_abilities(offer))
    drops_an_ability = call.command.name in ("check", "save") and abilities - _abilities(offer)
    if drops_an_ability and not is_one_of_its_commands:
        return None
    rolls = call.play.roller.rolls
    if not dice or not rolls or any(roll.typed for roll in rolls):
        return offer
    return None if refusal_of(offer + dice, context) else offer + dice


def _abilities(line: str) -> set[str]:
    """Those that stand outside quotes."""
    words = re.findall(r'"[^"]*"|\w+', line.lower())
    return {ABILITY_WORDS[word] for word in words if word in ABILITY_WORDS}


def _slips(refusal: Refusal) -> list[tuple[str, str]]:
    """The swaps that mend one word, and neither drop nor quote anything."""
    return [(typed, meant) for typed, meant in refusal.swaps if typed.isalpha() and meant.isalpha()]


def _guesses(refusal: Refusal, line: str, context: Context) -> Iterator[list[str]]:
    """For each guess, the ways to word it. The first that is accepted stands for them all."""
    for offer in refusal.offers:
        yield [offer]
    for typed, meant in refusal.swaps:
        yield _swapped(line, typed, meant) or _swapped_in_the_command_line(line, typed, meant, context)
    if not adds_a_stat_line(line):
        with suppress(Refusal):  # as for a quotation that is left open
            yield from _rewordings(refusal, line, context)


def _rewordings(refusal: Refusal, line: str, context: Context) -> Iterator[list[str]]:
    for reading in name_first_readings(line, context):
        yield [reading]
    for wording in _as_real_dice(refusal, line, context):
        yield [wording]
    yield narration_readings(line)
    yield as_a_score(line)
    if not isinstance(refusal, Unfinished):
        yield with_commas_between_names(line, context.table)
        yield without_an_aside(line)
        yield without_a_preamble(line)


def _as_real_dice(refusal: Refusal, line: str, context: Context) -> list[str]:
    """For numbers that end the line, unless they go with a name, or the refusal has seen to them."""
    called = called_in(without_full_stop(line))
    if called is None or called.how == "face":
        return []
    is_seen_to = any(meant == f"total {called.numbers[-1]}" for _, meant in refusal.swaps)
    _, _, word_before = called.rest.rpartition(" ")
    if is_seen_to or (called.how == "bare" and by_whole_name(context.table, fold(word_before))):
        return []
    marks = ["total"] if "total" in line.lower() else ["total", "="]  # a total is never a face
    wordings = [called.ending(mark) for mark in marks]
    return [wording for wording in wordings if _rolls(wording, context)]


def _rolls(line: str, context: Context) -> bool:
    """A command of free text, such as `fix`, accepts any ending."""
    call = trial_if_accepted(line, context)
    return call is not None and bool(call.play.roller.rolls)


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
