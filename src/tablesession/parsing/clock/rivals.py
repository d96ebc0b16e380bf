"""Reading what a task is raced against."""

from tablesession.model.prep import Threat
from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.names.timers import timer_called
from tablesession.parsing.clock.deeds import read_beside_a_race, refuse_a_difficulty
from tablesession.parsing.clock.mentions import (
    called,
    is_a_verb,
    leading_name,
    must_run,
    near_miss,
    rival_names,
)
from tablesession.parsing.clock.threats import drop_marks, lift_timing, read_new_name, with_its_repeat
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.arrivals import AFTER_TURNS, VERBS
from tablesession.words.matching import pick, same_noun
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES

Rival = tuple[str, Timer | Threat]

_JOINERS = (",", "and", "or", "&", "+", "/", "plus")


def read_rival(words: Words, table: Table) -> Rival:
    """All the words after `vs`: a timer on the track, or a threat to start."""
    names = rival_names(table)
    words.expect(lambda: map(quote, names))
    drop_marks(words)
    if words.left > 1 and words.unread[1].quoted:
        words.pass_small(*ARTICLES)
    whole = same_noun(words.phrase(), names)
    if whole and (not words.next_is_quoted or fold(whole) == words.keys()):
        words.read()
        return _as_it_stands(whole, table)
    if words.next_is_quoted:
        timed = lift_timing(words, table)
        _refuse_two(words)
        return read_new_name(words, table), timed or Threat()
    said = words.as_typed()
    timed = lift_timing(words, table)
    drop_marks(words)
    known = leading_name(words, names)
    if known is None:
        return _new_or_shortened(words, table, timed)
    name, length = known
    is_that_one = length == words.left or is_a_verb(words, length)
    if timed:
        is_meant = is_that_one and (words.peek() == "the" or length < words.left)
        if is_meant and timer_called(table, name):
            swaps = [(said, quote(name)), (said, f"{quote(name)} {timed.every or timed.once}")]
            raise Refusal(f"{name} has its time on the track. Race it as it stands, or another?", swaps=swaps)
        return _new_or_shortened(words, table, timed)
    _refuse_another(words, names, name, length)
    if not is_that_one:
        raise _reads_two_ways(words, table, name, length)
    _pass_the_verb(words, table, length)
    return _as_it_stands(name, table)


def _pass_the_verb(words: Words, table: Table, length: int) -> None:
    """What the threat does is not kept, but it may swallow nothing either."""
    words.skip(length)
    if words.peek() in VERBS and words.peek(1) in AFTER_TURNS:
        words.skip()
    read_beside_a_race(words, table)


def _as_it_stands(name: str, table: Table) -> Rival:
    timer = timer_called(table, name)
    if timer is None or timer.kind == "task":
        return name, table.prep.threats[name]
    must_run(timer, "there is no race")
    return timer.name, timer


def _new_or_shortened(words: Words, table: Table, timed: Threat | None) -> Rival:
    _refuse_two(words)
    words.pass_small(*ARTICLES)
    said = words.as_typed()
    name = read_new_name(words, table)
    if timed:
        return name, with_its_repeat(name, timed, table)
    lesser = {timer.name for timer in table.timers if timer.kind != "threat"}
    names = rival_names(table)
    threats = [other for other in names if other not in lesser]
    if found := pick(name, threats):
        return _as_it_stands(found, table)
    for part in (name, *name.split()):
        if near := near_miss(part, names):
            reason = f'No threat is called "{name}". Did you mean {near}? In quotes, it is a new one.'
            raise Refusal(reason, swaps=[(said, quote(near)), (said, in_quotes(name))])
    return name, Threat()


def two_threats(said: str, *each: str) -> Refusal:
    reason = "A task races one threat at a time. The preview gives the odds against all the others too."
    return Refusal(reason, swaps=[(said, one) for one in each])


def _refuse_two(words: Words) -> None:
    at = words.before_first(lambda key: key in _JOINERS, skip=1)
    if at < words.left:
        said = words.as_typed()
        raise two_threats(said, words.as_typed(at), words.as_typed(skip=at + 1), in_quotes(said))


def _refuse_another(words: Words, names: list[str], name: str, length: int) -> None:
    if words.peek(length) in _JOINERS:
        _refuse_two(words)
    for at in range(length, words.left):
        other = called(words.phrase(1, at), names)
        if other and other != name:
            raise two_threats(words.as_typed(), quote(name), quote(other))


def _reads_two_ways(words: Words, table: Table, name: str, length: int) -> Refusal:
    said = words.as_typed()
    more = words.as_typed(skip=length)
    refuse_a_difficulty(words.after(length))
    _pass_the_verb(words, table, length)
    reason = f'Cannot place "{more}" after {name}. A label goes before the threat, and a new name in quotes.'
    swaps = [(said, f"{quote(name)} to {more}"), (said, quote(name)), (said, in_quotes(said))]
    return Refusal(reason, swaps=swaps)
