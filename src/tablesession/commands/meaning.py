"""Choosing the reading of one command, by trying those that the grammar gives.

The plain reading wins if it plays. So an idiom or a rewording never changes what a plain line means.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from tablesession.commands.calls import plays, trial
from tablesession.commands.catalogue import COMMANDS, command_for
from tablesession.commands.context import Context
from tablesession.commands.grammar.line_ends import first_word
from tablesession.commands.grammar.loose.frames import unframed
from tablesession.commands.grammar.loose.idioms import idiom_readings
from tablesession.commands.grammar.loose.questions import answers
from tablesession.commands.grammar.loose.tenses import in_the_present
from tablesession.commands.grammar.plain.readings import plain_readings
from tablesession.commands.grammar.plain.unknown_words import NotUnderstood
from tablesession.commands.grammar.verbs import words_of_idioms
from tablesession.refusal import Refusal
from tablesession.words.remembering import remembered

_MOST_IDIOMS_TRIED = 3
# With a page or with the dice.
_ANSWER_QUESTIONS = (
    *("show", "help", "odds", "find", "tables", "rulings", "fix"),
    *("check", "time", "chance", "roll", "morale", "loyalty", "reaction", "surprise", "attack"),
)


def first_reading(line: str, context: Context) -> str:
    """The plain reading, which may yet be refused when it is played. Without one, the best loose one."""
    found = _first_or_refusal(context, line)
    if isinstance(found, Refusal):
        raise found
    return found


@remembered  # a line is read again for its typed dice, and for each cut and offer that leaves it whole
def _first_or_refusal(context: Context, line: str) -> str | Refusal:
    try:
        return _plain_reading(line, context)
    except Refusal as refusal:
        loose = list(_loose_readings(line, context))
        may_be_a_slip = refusal.swaps and first_word(line.lower())[0] not in words_of_idioms()
        has_no_clue = isinstance(refusal, NotUnderstood) and not may_be_a_slip
        if playable := _first_playable(loose, context):
            return playable
        says_why = loose[0] if loose and has_no_clue else refusal
        if isinstance(says_why, str):
            return says_why
        return _denial(line) or better_refusal(says_why, line, context)


def _denial(line: str) -> Refusal | None:
    """`no rest` is not the correction `no, rest`."""
    word, text = first_word(line.lower())
    if word != "no" or text not in COMMANDS:
        return None
    return Refusal("What does not happen needs no command. `note` logs it.", offers=[f"note {line}"])


def playable_reading(line: str, context: Context) -> str:
    """The first reading if it plays, or else a loose one. If none does, the first one's refusal is raised."""
    reading = first_reading(line, context)
    if not plays(reading, context):
        reading = loose_reading(line, context) or reading
    trial(reading, context)
    return reading


def loose_reading(line: str, context: Context) -> str | None:
    """What a line means whose plain reading is refused, if it can be played as anything."""
    return _first_playable(_loose_readings(line, context), context)


def better_refusal(refusal: Refusal, line: str, context: Context) -> Refusal:
    """An idiom's refusal that has offers says more than that of `make camp at dusk` read as a check."""
    if refusal.swaps or any(plays(offer, context) for offer in refusal.offers):
        return refusal
    try:
        if reading := next(idiom_readings(unframed(line, context.table), context.table), None):
            trial(reading, context)
    except Refusal as other:
        return other if other.offers else refusal
    return refusal


def _first_playable(found: Iterable[str | Refusal], context: Context) -> str | None:
    for reading in found:
        if isinstance(reading, str) and plays(reading, context):
            return reading
    return None


def _plain_reading(line: str, context: Context) -> str:
    """Of two readings, it is the one that can be played."""
    found = plain_readings(line, context)
    if len(found) == 1:
        return found[0]
    accepted = [reading for reading in found if plays(reading, context)]
    if len(accepted) > 1:
        ways = " or ".join(f"`{reading}`" for reading in accepted)
        raise Refusal(f"That reads two ways: {ways}.", offers=accepted)
    return (accepted or found)[0]


def _loose_readings(line: str, context: Context) -> Iterator[str | Refusal]:
    """The likeliest first. A wording that is understood and refused gives its refusal."""
    for reading in _rewordings(line, context):
        if isinstance(reading, str) and line.endswith("?") and not _is_an_answer(reading):
            yield Refusal("A question changes nothing. Leave out the mark to do it.", offers=[reading])
        else:
            yield reading


def _is_an_answer(reading: str) -> bool:
    word, _ = first_word(reading)
    return command_for(word).name in _ANSWER_QUESTIONS


def _rewordings(line: str, context: Context) -> Iterator[str | Refusal]:
    bare = unframed(line, context.table)
    present = in_the_present(bare, context.table)
    for wording in dict.fromkeys([bare, line, present]):
        if wording != line:
            try:
                yield _plain_reading(wording, context)
            except NotUnderstood:
                pass
            except Refusal as refusal:
                yield refusal
        with suppress(Refusal):
            yield from islice(idiom_readings(wording, context.table), _MOST_IDIOMS_TRIED)
    yield from answers(bare, context.table)
