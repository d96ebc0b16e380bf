"""Reading a threat from the words of a line: one to start, or the rival in a race."""

from tablesession.model.prep import Threat
from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.names.timers import timer_called
from tablesession.parsing.durations import closing_duration, read_duration
from tablesession.parsing.line import Words
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import is_amount
from tablesession.words.matching import pick
from tablesession.words.quoting import quote
from tablesession.words.text import fold
from tablesession.words.vocabulary import UNITS


def read_threat(words: Words, table: Table) -> tuple[str, Threat]:
    """A threat to start: with the time that is typed, else as it is prepared, else with no time."""
    prepared = table.prep.threats
    words.expect(lambda: map(quote, prepared))
    whole = fold(words.phrase())
    for name, threat in prepared.items():
        if fold(name) == whole:
            words.read()
            return name, threat
    name = _read_name(words)
    if timed := _read_timing(words):
        return name, timed
    name = pick(name, prepared) or name
    return name, prepared.get(name, Threat())


def read_rival(words: Words, table: Table) -> tuple[str, Timer | Threat]:
    """What follows `vs`: a timer on the track, or a threat to start."""
    prepared = table.prep.threats
    words.expect(lambda: map(quote, [*_threats_on_track(table), *prepared]))
    if timer := _timer_to_race(table, words.phrase()):
        words.read()
        return timer.name, timer
    literal = words.next_is_quoted
    name = _read_name(words)
    if timed := _read_timing(words):
        return name, timed
    known = _known_threats(table)
    if literal:
        known = [other for other in known if fold(other) == fold(name)]
    found = pick(name, known)
    if found is None:
        return name, Threat()
    return found, _timer_to_race(table, found) or prepared[found]


def _threats_on_track(table: Table) -> list[str]:
    return [timer.name for timer in table.timers if timer.kind == "threat"]


def _known_threats(table: Table) -> list[str]:
    """Those on the track, and the prepared ones that have no rival of their name there."""
    taken = {fold(timer.name) for timer in table.timers if timer.kind != "task"}
    waiting = [name for name in table.prep.threats if fold(name) not in taken]
    return _threats_on_track(table) + waiting


def _timer_to_race(table: Table, name: str) -> Timer | None:
    """The timer of this whole name, unless it is a task. A paused one is refused."""
    timer = timer_called(table, name)
    if timer is None or timer.kind == "task":
        return None
    if not timer.running:
        remedy = f"resume {quote(timer.name)}"
        raise Refusal(f"{timer.name} is paused, so there is no race. Type `{remedy}` first.")
    return timer


def _read_name(words: Words) -> str:
    """The words before `every`, before `in` and a time, or before a time."""
    before_duration = closing_duration(words)
    length = words.before("every")
    if before_duration is not None:
        length = min(length, before_duration)
    if length == words.left:
        length = words.before_first(is_amount, skip=1)
    if not length:
        raise Unfinished("Name the threat, such as guard.")
    a_time_follows = length < words.left
    ends_with_in = length > 1 and words.peek(length - 1) == "in"
    if a_time_follows and ends_with_in:
        length -= 1
    return a_name(words.read(length))


def _read_timing(words: Words) -> Threat | None:
    """`[every] DURATION`, if anything follows the name."""
    repeats = words.take("every", "in") == "every"
    if repeats:
        return Threat(every=_read_interval(words))
    if not words.left:
        return None
    return Threat(once=str(read_duration(words)))


def _read_interval(words: Words) -> str:
    """`every turn` is `every 1 turn`."""
    is_a_lone_unit = words.left == 1 and f"{words.peek()}s" in UNITS
    if is_a_lone_unit:
        return f"1 {words.read()}"
    return str(read_duration(words))
