"""Commands that move the clock, and the dungeon's routine of rest and wandering checks."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import foresee, roll_for_value
from tablesession.model.table import Rest
from tablesession.moves import clock, fight, rest, wandering
from tablesession.parsing.durations import read_duration
from tablesession.parsing.values import a_chance
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import referee
from tablesession.words.durations import DAY, LONGEST, parse_time_of_day, time_of_day
from tablesession.words.rolls import working

family = Family("The clock")


@family.command("next", "The next go, or the next dungeon turn", "next", short="n")
def next_(call: Call) -> None:
    """Outside a fight it runs to the start of the next turn, stopping as `wait` does. Space on an
    empty prompt does it in a fight, and types it outside one."""
    call.finish()
    if call.table.fight:
        fight.must_have_a_go(call.play)
        fight.next_go(call.play)
        if call.play.fight.rolled:
            dice = ", ".join(f"{roll.label} {roll.dice}" for roll in call.play.roller.rolls[:8])
            call.reading = f"Round {call.play.fight.round}. Enter rolls, or type the faces: {dice}"
        return
    turn = call.table.lengths.turn
    _pass(call, turn - call.table.elapsed % turn, f"Run to the start of turn {call.table.turn + 1}")


@family.command(
    "wait [DURATION or until HH:MM] [through]",
    "Let time pass until something happens",
    "wait",
    "wait 3t",
    "wait until 06:00 through",
    short="w",
)
def wait(call: Call) -> None:
    """Alone it runs to the next stop: a task done, a threat, a light going out, a wandering monster or
    rest falling due. With a time it stops early for those too, and offers what was left. `through`
    passes the whole time and logs each event at its own moment."""
    span, hour, through = _read_span(call)
    if span is not None:
        _pass(call, span, call.reading or f"Wait {call.play.spell(span)}", through=through, hour=hour)
        return
    if through:
        raise Unfinished("Through how long? Give a time, as in `wait 8h through`.")
    stop = clock.next_stop(call.table)
    if stop is None and not wandering.can_find(call.table):
        raise Refusal("Nothing on the track can stop the clock. Give a time, as in `wait 3t`.")
    soonest = (
        f"{stop[1]}, in {call.play.spell(stop[0] - call.table.elapsed)}" if stop else "a wandering monster"
    )
    call.reading = f"Wait for the next stop: {soonest}"
    _tell_passed(call, clock.advance(call.play, stop[0] - call.table.elapsed if stop else LONGEST))


def _read_span(call: Call) -> tuple[int | None, str | None, bool]:
    """The seconds to pass, the hour at which they end if one was named, and `through`."""
    words, span, hour = call.words, None, None
    if call.table.fight:
        raise Refusal(f"No `{call.command.name}` during a fight. Use `next` or `round`, or `end` it first.")
    if words.take("until"):
        if not words.left:
            raise Unfinished("Until when? Give a time of day, such as 06:00.")
        target = parse_time_of_day(words.read(words.before("through")))
        span, hour = (target - call.table.moment) % DAY or DAY, time_of_day(target, seconds=target % 60 > 0)
    elif words.before("through"):
        duration = read_duration(words)
        roll = roll_for_value(call, duration.dice, f"{call.command.name.capitalize()} {duration}")
        span = duration.seconds(roll.total, call.table.lengths)
        if duration.dice.count:
            call.play.log(f"{duration}: {working(roll)}", "quiet")
        else:
            call.value = None
    through = words.take("through") is not None
    call.finish()
    return span, hour, through


def _where_it_ends(call: Call, span: int, *, through: bool, resting: bool = False) -> str:
    stop, now = clock.next_stop(call.table, resting=resting), call.table.elapsed
    if stop and not through and stop[0] < now + span:
        return f"; stops in {call.play.spell(stop[0] - now)} for {stop[1]}"
    return f", to {time_of_day(call.table.moment + span)}"


def _pass(call: Call, span: int, reading: str, *, through: bool = False, hour: str | None = None) -> None:
    call.reading = reading if call.odds else reading + _where_it_ends(call, span, through=through)
    passed = clock.advance(call.play, span, through=through)
    _tell_passed(call, passed, span - passed)
    if passed < span:
        call.play.offer(f"wait until {hour}" if hour else f"wait {call.play.spell(span - passed)}")


def _tell_passed(call: Call, passed: int, left: int = 0) -> None:
    rest.move_on(call.play)
    unspent = f", with {call.play.spell(left)} still to wait" if left else ""
    call.play.log(f"Turn {call.table.turn}: {call.play.spell(passed)} passed{unspent}", "quiet")


@family.command("rest [DURATION or until HH:MM]", "Rest a turn, or make camp", "rest", "rest until 06:00")
def rest_(call: Call) -> None:
    """It stops as `wait` does, and a bare `rest` then takes up what was left. A turn's rest clears
    `weary`. In a longer one, wandering checks come at the `resting` interval, if there is one."""
    span, hour, through = _read_span(call)
    broken = rest.unfinished(call.table) if span is None else None
    span = span or call.table.lengths.turn
    plan = broken or Rest(call.table.elapsed + span, span, until=hour is not None)
    ends = _where_it_ends(call, plan.left, through=through, resting=True)
    verb = "Rest on for" if broken else "Rest"
    call.reading = call.reading or f"{verb} {call.play.spell(plan.left)}{ends}"
    rest.take(call.play, plan, through=through)


@family.command(
    "wandering on/off/now", "Switch wandering checks, or roll one", "wandering off", "wandering now"
)
def wandering_(call: Call) -> None:
    """They need `[wandering]` in the party file. `now` is an extra check, and leaves the interval alone."""
    rules = wandering.rules(call.table)
    word = call.words.take("now", "on", "off")
    if word is None:
        raise Unfinished("Type `wandering on`, `wandering off` or `wandering now`.")
    call.finish()
    if word == "now":
        foresee(call, [referee.chance(*a_chance(rules.chance))], f"Wandering check, {rules.chance}")
        call.outcome = "yes" if wandering.check(call.play) else "no"
        call.value = call.play.roller.rolls[0].total
        return
    if word == "off" or call.table.wandering_due is None:
        wandering.switch(call.play, on=word == "on")
    call.play.log(f"Wandering checks are {word}" + (f", every {rules.every}" if word == "on" else ""))
