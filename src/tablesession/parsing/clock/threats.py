"""Reading a threat that is to start: its name, and when it comes."""

from msgspec.structs import replace

from tablesession.model.calendar import calendar_of
from tablesession.model.moments import DAYS_AHEAD, days_between, moment_names
from tablesession.model.prep import Threat
from tablesession.model.table import Table
from tablesession.model.timer import Timer
from tablesession.moves.timers import when_it_comes
from tablesession.names.timers import timer_called, timer_names
from tablesession.parsing.clock.durations import led_duration_words, read_duration
from tablesession.parsing.clock.mentions import is_a_verb, leading_name
from tablesession.parsing.clock.moments import (
    LONGEST_MOMENT,
    UNTIL,
    closing_moment,
    led_moment_words,
    moment_words,
    read_moment,
    refuse_hours_and_minutes,
)
from tablesession.parsing.clock.threat_names import refuse_an_order, refuse_words_of_time
from tablesession.parsing.typed.labels import Place, read_label
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.rolls import join_a_loose_count
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.arrivals import COMING, RUNNING_OUT, WITH_COMING
from tablesession.words.durations import is_amount
from tablesession.words.english import counted, singular
from tablesession.words.matching import pick, same_noun
from tablesession.words.quoting import in_quotes, quote
from tablesession.words.spelling import slip_of
from tablesession.words.text import fold
from tablesession.words.vocabulary import ARTICLES, UNITS

_REPEATS = ("every", "each")
_BEFORE_A_TIME = (*_REPEATS, "in", "after", "for")
_BEFORE_A_MOMENT = (*_REPEATS, *UNTIL, "at", "on", "by")
_HOURS = ("dawn", "dusk", "noon", "midnight", "sunrise", "sunset")


def read_threat(words: Words, table: Table) -> tuple[str, Threat]:
    """A threat to start: with the time that is typed, else as it is prepared, else with no time."""
    prepared = table.prep.threats
    words.expect(lambda: map(quote, prepared))
    name = same_noun(words.phrase(), prepared)
    if name:
        words.read()
    else:
        timed = lift_timing(words, table)
        if not timed:
            refuse_an_order(words, table)
        name = read_new_name(words, table)
        if timed:
            return name, with_its_repeat(name, timed, table)
        name = same_noun(name, prepared) or pick(name, prepared) or name
    threat = prepared.get(name, Threat())
    on_track = [timer.name for timer in table.timers if timer.kind == "threat"]
    if twin := timer_called(table, same_noun(name, on_track) or ""):
        raise _is_there_already(twin, threat, table)
    return name, threat


def with_its_repeat(name: str, timed: Threat, table: Table) -> Threat:
    """A typed time says when a prepared threat first comes, and it goes on as it was prepared to."""
    prepared = same_noun(name, table.prep.threats)
    if timed.every or not prepared:
        return timed
    return replace(timed, every=table.prep.threats[prepared].every)


def read_retiming(words: Words, table: Table) -> tuple[str, Threat] | None:
    """A known name, its verb and a time: `the guard shows up in 2 turns`. Else nothing is read."""
    rest = words.fork()
    name, length = leading_name(rest, [*timer_names(table), *table.prep.threats]) or ("", 0)
    if not name or not is_a_verb(rest, length) or not (timed := lift_timing(rest, table)):
        return None
    refuse_words_of_time(rest)
    drop_marks(rest)
    does = [word.key for word in rest.unread[length:]]
    if not RUNNING_OUT.issuperset(does):
        said = rest.as_typed()
        ways = (in_quotes(said), f"{quote(name)} comes")
        raise Refusal(
            f"Is that the time that {name} has left, or something new? In quotes, it is a new name.",
            offers=[f"threat {words.as_typed().replace(said, way)}" for way in ways],
        )
    words.read()
    return name, timed


def _is_there_already(timer: Timer, threat: Threat, table: Table) -> Refusal:
    name = quote(timer.name)
    time = when_it_comes(threat).removeprefix("in ").removeprefix("every ")
    left = table.lengths.spell(timer.left(table.elapsed))
    state = f"due in {left}" if timer.running else f"paused with {left} left"
    reason = (
        f"{timer.name} is on the track already, {state}. "
        f"`set {name} {time}` changes its time, and `threat {name} {time}` adds another."
    )
    return Refusal(reason, offers=[f"resume {name}", f"set {name} {time}", f"threat {name} {time}"])


def lift_timing(words: Words, table: Table) -> Threat | None:
    """Take `[in or every] DURATION` or `at WHEN` out of the words, from before the name or after it."""
    _refuse_words_on_both_sides(words)
    timed = words.lift_run(_timing_words)
    if timed is None:
        return _lift_moment(words, table)
    repeats = timed.peek() in _REPEATS
    if timed.pass_over(*_BEFORE_A_TIME):  # else the 2 of `wave 2 d6 turns` may be the name's
        join_a_loose_count(timed)
    is_a_lone_unit = f"{timed.keys()}s" in UNITS
    time = f"1 {timed.keys()}" if is_a_lone_unit else str(read_duration(timed))
    return Threat(every=time) if repeats else Threat(once=time)


def _lift_moment(words: Words, table: Table) -> Threat | None:
    """A moment needs its small word, so that `dawn patrol` and `full moon` stay names."""
    if count := led_moment_words(words, table, leads=_BEFORE_A_MOMENT):
        timed = words.first(count)
        words.skip(count)
    elif length := _before_a_day(words, table) or _before_a_moment(words, table):
        timed = words.split_off(length)
        refuse_hours_and_minutes(timed, "at")
        timed.wanted = words.wanted
    else:
        _refuse_a_bare_hour(words)
        _refuse_half_a_time(words)
        return None
    repeats = timed.peek() in _REPEATS
    timed.pass_over(*_BEFORE_A_MOMENT)
    said = timed.phrase()
    read_moment(timed, table)
    timed.finish("The time comes last.")
    if not repeats:
        return Threat(once=said)
    days = days_between(said, calendar_of(table.settings.clock))
    return Threat(once=said, every=counted(days, "day"))


def _before_a_day(words: Words, table: Table) -> int | None:
    """`tomorrow at noon` and `tonight` need no small word. A month does, for `orcs march at dawn`."""
    days = [*DAYS_AHEAD, *map(fold, calendar_of(table.settings.clock).weekdays)]
    for at in range(1, words.left):
        said = words.keys(skip=at).removeprefix("the ")
        has_an_hour = said == "tonight" or any(said.startswith(f"{day} ") for day in days)
        if has_an_hour and at + moment_words(words, table, at) == words.left:
            return at - 1 if words.peek(at - 1) in (*_BEFORE_A_MOMENT, "next") else at
    return None


def _before_a_moment(words: Words, table: Table) -> int | None:
    """Also before a moment that is mistyped or unfinished, which would else be taken into the name."""
    if length := closing_moment(words, table, _BEFORE_A_MOMENT):
        return length
    for at in range(1, words.left):
        may_be_a_date = words.peek(at)[:1].isdigit() and words.left - at <= LONGEST_MOMENT
        if may_be_a_date and at + moment_words(words, table, at) == words.left:
            return at
        if words.peek(at) in ("at", "on") and _is_meant_as_a_moment(words, table, at + 1):
            return at
    return None


def _is_meant_as_a_moment(words: Words, table: Table, at: int) -> bool:
    word = words.peek(at)
    if at == words.left or word[:1].isdigit():
        return True
    names = [name.lower() for name in moment_names(calendar_of(table.settings.clock))]
    return at == words.left - 1 and bool(slip_of(word, names))


def _refuse_a_bare_hour(words: Words) -> None:
    """`wolves dusk` has a time, and `red dawn` has none."""
    last = words.left - 1
    if last < 1 or words.last not in _HOURS or words.peek(last - 1) in (*ARTICLES, "of"):
        return
    if words.peek(last - 1) in ("before", "after"):
        raise Refusal("Give one time, such as `at dusk` or `in 3 turns`.")
    typed = words.as_typed()
    timed = f"{words.as_typed(last)} at {words.last}"
    reason = f'"{words.last}" may be its time or a part of its name. Put `at` before a time.'
    raise Refusal(reason, swaps=[(typed, timed), (typed, in_quotes(typed))])


def _timing_words(words: Words, at: int) -> int:
    if words.peek(at) in _REPEATS and f"{words.peek(at + 1)}s" in UNITS:
        return 2
    return led_duration_words(words, at, _BEFORE_A_TIME)


def _refuse_words_on_both_sides(words: Words) -> None:
    """What follows the time must not fall to a name that stands before it."""
    start = next((at for at in range(words.left) if _timing_words(words, at)), None)
    if not start:
        return
    end = start + _timing_words(words, start)
    if end < words.left:
        # Nothing is offered, as the words may change the time: `10 minutes before dawn`.
        raise Refusal(
            f'Cannot place "{words.phrase(skip=end)}" after the time. Give one time, and end there.'
        )


def _refuse_half_a_time(words: Words) -> None:
    """A line that ends in `every` or in an amount is asked for the rest of its time."""
    if words.left < 2:
        return
    if words.last in _BEFORE_A_TIME:
        read_duration(words.glance(words.left))
    if is_amount(words.last):
        words.skip(words.left - 1)
        read_duration(words)


def read_new_name(words: Words, table: Table) -> str:
    """All the words, less an article before them and a verb of coming after them."""
    words.pass_small(*ARTICLES)
    drop_marks(words)
    length = words.before_first(lambda key: key in COMING, skip=1)
    if all(words.peek(at) in WITH_COMING for at in range(length, words.left)):
        words.split_off(length)
    if not words.left:
        raise Unfinished("Name the threat, such as guard.")
    refuse_words_of_time(words)
    plain = [words.peek()] if _starts_with_a_count(words) else []
    if words.last.isdigit() and words.left > 1:  # as in `wave 2`
        plain.append(words.last)
    return a_name(read_label(words, table, Place("name", plain=plain, units=True)).rstrip(":"))


def _starts_with_a_count(words: Words) -> bool:
    """As in `2d4 angry orcs` and `1 ogre`."""
    if not is_amount(words.peek()) or not words.peek(1).isalpha():
        return False
    has_a_plural = any(singular(noun) != noun for noun in words.keys(skip=1).split())
    return has_a_plural or words.peek() == "1"


def drop_marks(words: Words) -> None:
    """Take away the commas and colons at either end, where something else has been taken out."""
    while words.pass_over(",", ":"):
        pass
    while words.last in (",", ":"):
        words.split_off(words.left - 1)
