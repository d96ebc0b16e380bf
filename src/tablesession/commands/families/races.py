"""`time`: how long a task takes, alone or in a race against a threat."""

from collections import Counter
from collections.abc import Sequence

from tablesession.commands.checking.rolling import foresee, pronounce
from tablesession.commands.checking.time_rolls import (
    Crew,
    amount_in_words,
    pool_in_words,
    read_crew,
    read_workers,
    roll_together,
)
from tablesession.commands.command import Call, Family
from tablesession.commands.timing.rolled_time import roll_time
from tablesession.commands.timing.undisturbed import foresee_race, foresee_span
from tablesession.dice.odds import Ways, ways
from tablesession.dice.roller import Roll
from tablesession.dice.terms import Dice
from tablesession.model.creature import Creature, ids_of
from tablesession.model.prep import Threat
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.moves.fight import note_acted
from tablesession.moves.play import Play
from tablesession.names.labels import label
from tablesession.parsing.clock.deeds import read_deed
from tablesession.parsing.clock.durations import led_duration_words, read_duration
from tablesession.parsing.clock.tasks import RACE_WORDS, Task, read_task
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.rules import time_rolls
from tablesession.rules.check import Throw, by_value
from tablesession.words.durations import Duration
from tablesession.words.quoting import quote
from tablesession.words.rolls import labelled_working
from tablesession.words.vocabulary import ABILITY_WORDS

family = Family("Races against time")


@family.command(
    "time WHO ABILITY [UNITS or quick] [LABEL] [vs THREAT]",
    "Time a task, or race it against a threat",
    "time wren dex untie vs guard",
    "time wren dex pick the lock before the guard returns",
    "time mab int secret door = 5 2 6 3",
    "time party int search in turns",
    "time wren dex quick cut the rope",
    short="t",
    verbs=("races",),
    idioms={
        "[can|does] WHO DEED [with|using|by] ABILITY before|vs|against TEXT": "WHO ABILITY DEED vs TEXT",
        "how long [does|do|will|for] WHO [take] [to] DEED [with|using|by] ABILITY": "WHO ABILITY DEED",
        "how long [for] WHO ABILITY [TEXT]": "WHO ABILITY TEXT",
        "WHO DEED [with|using|by] ABILITY how long": "WHO ABILITY DEED",
        "ONE takes|needs|spends TIME to DEED": "ONE TIME DEED",
        "time WHO [to] DEED [with|using|by] ABILITY [TEXT]": "WHO ABILITY DEED TEXT",
    },
)
def time(call: Call) -> None:
    """The lowest die of the ability's pool is the length of the task, in turns unless UNITS (a plural,
    such as `rounds`) says otherwise. Several on one task each roll, and the lowest die of all counts. The
    task goes on the track and the clock stays put. With `vs`, `against` or `before`, a threat on the track
    is raced as it stands, and any other starts now. A quick action, the default in a fight, is done this
    round on 1-4. With a length of time and no ability, the task takes just that long."""
    if time := _lift_a_set_time(call.words):
        _task_of_a_set_time(call, read_duration(time))
        return
    crew = read_crew(call)
    task = read_task(call.words, call.table)
    pool = time_rolls.shared_pool(map(time_rolls.pool, crew.scores))
    seconds = _time_taken(call, crew, pool, task)
    _set_to_work(call, crew.workers, task.deed, seconds)
    if not task.rival:
        _tell_who_comes_first(call.play, seconds)


def _tell_who_comes_first(play: Play, seconds: int) -> None:
    """A task that was not raced may be meant as a race. It wins a tie."""
    threats = (timer for timer in play.table.soonest_first if timer.kind == "threat" and timer.running)
    first = next(threats, None)
    if first and (left := first.left(play.table.elapsed)) < seconds:
        race = f"`vs {quote(first.name)}` makes it a race"
        play.log(f"{first.name} comes first, in {play.spell(left)}: {race}", "mixed")


def _set_to_work(call: Call, workers: Sequence[Creature], deed: str, seconds: int) -> None:
    timers.interrupt(call.play, ids_of(workers))
    note_acted(call.play, workers)
    if seconds:
        first, *others = workers
        unlabelled = "shared task" if others else f"{first.name}'s task"
        timers.start(call.play, deed or unlabelled, "task", seconds, owner=first, helpers=others)


def _lift_a_set_time(words: Words) -> Words | None:
    """Beside an ability or a threat, a length of time is no part of the task."""
    if words.before_first(lambda key: key.partition("+")[0] in (*ABILITY_WORDS, *RACE_WORDS)) < words.left:
        return None
    return words.lift_run(lambda line, at: led_duration_words(line, at, ("for",)), skip=1)


def _task_of_a_set_time(call: Call, duration: Duration) -> None:
    workers = read_workers(call)
    for worker in workers:
        timers.must_be_up(call.play, worker)
    deed = read_deed(call.words, call.table)
    title = f"{label(workers)}: {deed or 'a task'}"
    time = roll_time(call, duration, f"{title} · {duration}")
    foresee_span(call, time_rolls.lengths_of(duration, call.table.lengths))
    time.log(call, f"{title}, takes {call.play.spell(time.seconds)}")
    _set_to_work(call, workers, deed, time.seconds)


def _time_taken(call: Call, crew: Crew, pool: Dice, task: Task) -> int:
    """Roll the task, and give its length in seconds."""
    title = crew.title(task.deed or "a task")
    if task.rival:
        return _race(call, crew, title, pool, task.unit, *task.rival)
    usual = "quick" if call.table.fight else "turns"
    unit = task.unit or usual
    if unit == "quick":
        return _quick_action(call, crew, title, pool)
    return _plain_task(call, crew, title, pool, unit)


def _lengths(call: Call, pool: Dice, unit: str) -> Ways:
    return time_rolls.lengths_of(Duration(pool, unit), call.table.lengths) or {}


def _plain_task(call: Call, crew: Crew, title: str, pool: Dice, unit: str) -> int:
    check = by_value(title, Throw(pool))
    foresee(call, [check], f"{title} · {pool_in_words(pool)} {unit}")
    foresee_span(call, _lengths(call, pool, unit))
    result = roll_together(call, crew, check, lambda face: f": takes {amount_in_words(face, unit)}")
    call.value = result.value
    return result.values[0] * call.table.lengths.of(unit)


def _quick_action(call: Call, crew: Crew, title: str, pool: Dice) -> int:
    check = time_rolls.quick(f"{title}, quick", pool)

    def seconds_for(face: int) -> int:
        return call.table.lengths.round if check.judge((face,)) == "next round" else 0

    reading = f"{title} · {pool_in_words(pool)}; 1-4 is this round, and may still move or attack"
    foresee(call, [check], reading)
    lengths: Counter[int] = Counter()
    for face, count in (ways(pool) or {}).items():
        lengths[seconds_for(face)] += count
    foresee_span(call, lengths)
    result = roll_together(call, crew, check, lambda _: f", {check.throws[0].needs}")
    pronounce(call, result)
    return seconds_for(result.values[0])


def _race(
    call: Call, crew: Crew, title: str, pool: Dice, named_unit: str | None, name: str, rival: Timer | Threat
) -> int:
    if named_unit == "quick":
        swaps = [("quickly", "rounds"), ("quick", "rounds")]
        raise Refusal("A quick action is no race. Leave out `quick`, or the threat.", swaps=swaps)
    play = call.play
    lengths = call.table.lengths
    unit = named_unit or _unit_against(call, rival)
    if rival == Threat():  # given no time, it comes in the race's own unit
        rival = Threat(once=f"1d6 {unit}")

    due, state = _when_due(play, rival)
    reading = f"{title} · {pool_in_words(pool)} {unit}, as {name} {state}"
    if not named_unit:
        reading += _why_this_unit(unit, state)
    check = time_rolls.race(title, pool, unit, name, due, lengths)
    foresee(call, [check], reading)
    foresee_race(call, _lengths(call, pool, unit), name, due)

    result = roll_together(call, crew, check, lambda face: f": {amount_in_words(face, unit)}")
    if isinstance(rival, Timer):
        play.detail(f"{name} {state}")
    else:
        _start_rival(play, name, rival, result.rolls[1])
    pronounce(call, result)
    return result.values[0] * lengths.of(unit)


def _unit_against(call: Call, rival: Timer | Threat) -> str:
    lengths = call.table.lengths
    if isinstance(rival, Timer):
        return time_rolls.race_unit(rival.least, lengths)
    least = timers.time_to_come(rival, call.table).least(lengths)
    return time_rolls.race_unit(least, lengths)


def _when_due(play: Play, rival: Timer | Threat) -> tuple[int | Duration, str]:
    """The seconds that a timer has left, or the time that a new threat rolls; and that in words."""
    if isinstance(rival, Timer):
        left = rival.left(play.table.elapsed)
        return left, f"is due in {play.spell(left)}"
    duration = timers.time_to_come(rival, play.table)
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
