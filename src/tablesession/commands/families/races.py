"""`time`: how long a task takes, alone or in a race against a threat."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import foresee, pronounce, roll_checks
from tablesession.commands.time_rolls import amount_in_words, pool_in_words, read_worker, roll_length
from tablesession.dice.notation import Dice
from tablesession.dice.roller import Roll
from tablesession.model.prep import Threat
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.moves.play import Play
from tablesession.parsing.threats import read_rival
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal
from tablesession.rules import time_rolls
from tablesession.rules.check import resolve
from tablesession.words.durations import Duration
from tablesession.words.rolls import labelled_working, working
from tablesession.words.vocabulary import UNITS

family = Family("Races against time")


@family.command(
    "time WHO ABILITY [UNITS or quick] [LABEL] [vs THREAT]",
    "Time a task, or race it against a threat",
    "time wren dex untie vs guard",
    "time mab int secret door = 5 2 6 3",
    "time wren dex quick cut the rope",
    short="t",
)
def time(call: Call) -> None:
    """The lowest die of the ability's pool is the length of the task, in turns unless UNITS (a plural,
    such as `rounds`) says otherwise. The task goes on the track and the clock stays put, so several can
    work at once. With `vs`, a threat on the track is raced as it stands, and any other starts now. A
    quick action, the default in a fight, is done this round on 1-4."""
    words = call.words
    worker = read_worker(call)
    unit = words.take("quick", *UNITS)
    deed = words.read(words.before("vs"))
    title = worker.title(deed or "a task")
    pool = time_rolls.pool(worker.score)
    seconds = _time_taken(call, title, pool, unit)
    who = worker.creature
    timers.interrupt(call.play, [who.id])
    if seconds:
        name = a_name(deed) if deed else f"{who.name}'s task"
        timers.start(call.play, name, "task", seconds, owner=who)


def _time_taken(call: Call, title: str, pool: Dice, unit: str | None) -> int:
    if call.words.take("vs"):
        return _race(call, title, pool, unit)
    if unit is None:
        unit = "quick" if call.table.fight else "turns"
    if unit == "quick":
        return _quick_action(call, title, pool)
    return roll_length(call, title, pool, unit, "takes")


def _quick_action(call: Call, title: str, pool: Dice) -> int:
    check = time_rolls.quick(f"{title}, quick", pool)
    roll_checks(call, [check])
    call.reading = f"{title} · {pool_in_words(pool)}; 1-4 is this round, and may still move or attack"
    if call.outcome == "next round":
        return call.table.lengths.round
    return 0


def _race(call: Call, title: str, pool: Dice, named_unit: str | None) -> int:
    if named_unit == "quick":
        raise Refusal("A quick action is no race. Leave out `quick`, or the `vs`.")
    play = call.play
    lengths = call.table.lengths
    name, rival = read_rival(call.words, call.table)
    call.finish()
    unit = named_unit or _unit_against(call, rival)
    if rival == Threat():  # given no time, it comes in the race's own unit
        rival = Threat(once=f"1d6 {unit}")

    due, state = _when_due(play, rival)
    reading = f"{title} · {pool_in_words(pool)} {unit}, as {name} {state}"
    if not named_unit:
        reading += _why_this_unit(unit, state)
    check = time_rolls.race(title, pool, unit, name, due, lengths)
    foresee(call, [check], reading)

    result = resolve(check, play.roller)
    length = result.values[0]
    play.log(title)
    play.detail(f"{working(result.rolls[0])}: {amount_in_words(length, unit)}")
    if isinstance(rival, Timer):
        play.detail(f"{name} {state}")
    else:
        _start_rival(play, name, rival, result.rolls[1])
    pronounce(call, result)
    return length * lengths.of(unit)


def _unit_against(call: Call, rival: Timer | Threat) -> str:
    lengths = call.table.lengths
    if isinstance(rival, Timer):
        return time_rolls.race_unit(rival.least, lengths)
    least = timers.timing(rival).least(lengths)
    return time_rolls.race_unit(least, lengths)


def _when_due(play: Play, rival: Timer | Threat) -> tuple[int | Duration, str]:
    """The seconds that a timer has left, or the time that a new threat rolls; and that in words."""
    if isinstance(rival, Timer):
        left = rival.left(play.table.elapsed)
        return left, f"is due in {play.spell(left)}"
    duration = timers.timing(rival)
    return duration, f"is new, in {duration}"


def _why_this_unit(unit: str, state: str) -> str:
    """Nothing needs saying where the rival's time is told in the same unit."""
    if unit.removesuffix("s") in state:
        return ""
    if unit == "turns":
        return " (its whole time is a turn or more)"
    return " (its whole time can be under a turn)"


def _start_rival(play: Play, name: str, threat: Threat, roll: Roll) -> None:
    timer = timers.start_threat(play, name, threat, roll)
    rolled = labelled_working(roll) if roll.dice.count else name
    play.detail(f"{rolled}: {play.spell(timer.span)}")
