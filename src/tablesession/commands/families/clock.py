"""`next` and `wait`: moving the clock."""

from tablesession.commands.command import Call, Family
from tablesession.commands.fighting.initiatives import offer_to_reroll
from tablesession.commands.timing.spans import read_span, where_it_ends
from tablesession.commands.timing.undisturbed import foresee_span
from tablesession.moves import clock, fight, rest, wandering
from tablesession.moves.source import NEVER
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import DAY, LONGEST
from tablesession.words.english import counted

family = Family("The clock")

_MOST_ROLLS_TOLD = 8


@family.command(
    "next",
    "The next go, or the next dungeon turn",
    "next",
    short="n",
    idioms={
        "ACTING [is|are] done|finished": "",
        "ACTING ends [his|her|their] go|turn": "",
        "NEXT is|are next|up": "",
        "NEXT go|turn": "",
        "next go|turn|up": "",
        "end go|turn": "",
        "done|pass": "",
    },
)
def next_(call: Call) -> None:
    """Outside a fight it runs to the start of the next turn, stopping as `wait` does. Space on an
    empty prompt does it in a fight, and types it outside one."""
    call.finish()
    if call.table.fight:
        _next_go(call)
        return
    turn = call.table.lengths.turn
    rest_of_turn = turn - (call.table.elapsed - call.table.woke_at) % turn
    call.reading = f"Run to the start of turn {call.table.turn + 1}"
    foresee_span(call, {rest_of_turn: 1})
    call.reading += where_it_ends(call, rest_of_turn, through=False)
    passed = clock.advance(call.play, rest_of_turn)
    _tell_passed(call, passed, rest_of_turn - passed, "of the turn left")


def _next_go(call: Call) -> None:
    play = call.play
    fight.must_have_a_go(play)
    fight.next_go(play)
    offer_to_reroll(call)
    if play.fight.rolled:
        rolls = play.roller.rolls[:_MOST_ROLLS_TOLD]
        dice = ", ".join(f"{roll.label} {roll.dice}" for roll in rolls)
        call.reading = f"Round {play.fight.round}. Enter rolls, or type the faces: {dice}"


@family.command(
    "wait [DURATION, until HH:MM or for TIMER] [through]",
    "Let time pass until something happens",
    "wait",
    "wait 3t",
    "wait for the guard",
    "wait until 06:00 through",
    short="w",
    idioms={
        "advance|pass|skip|next [by] TIME": "TIME",
        "next round": "1 round",
        "it|that|this [all] takes|took [them|us] [about] TIME": "TIME",
        "[the] next morning|day": "until dawn",
        "advance|skip|jump [ahead] to|until [the] THING": "for THING",
        "advance|skip|jump [ahead] to|until WHEN": "until WHEN",
        "[PARTY] search|searches|explore|explores|talk|talks [DEED] for TIME": "TIME",
        "[PARTY] search|searches|explore|explores|talk|talks TIME": "TIME",
        "[PARTY] spend|spends TIME searching|exploring|talking|waiting [DEED]": "TIME",
    },
)
def wait(call: Call) -> None:
    """Alone it runs to the next stop: a task done, a threat, a light going out, a wandering monster or
    rest falling due. With a time it stops early for those too, and offers what was left. `through`
    passes the whole time and logs each event at its own moment. The preview gives the chance that no
    threat and no wandering monster comes in that time."""
    span = read_span(call)
    if span.seconds is not None:
        if not call.reading:  # a rolled length has been read as its dice
            call.reading = f"Wait {call.play.spell(span.seconds)}"
        foresee_span(call, span.lengths)
        _pass(call, span.seconds, through=span.through, goal=span.goal)
    elif span.through:
        raise Unfinished("Through how long? Give a time, as in `wait 8h through`.")
    else:
        _wait_for_a_stop(call)


def _wait_for_a_stop(call: Call) -> None:
    if stop := clock.next_stop(call.table):
        due, name = stop
        seconds = due - call.table.elapsed
        soonest = f"{name}, in {call.play.spell(seconds)}"
        foresee_span(call, {seconds: 1})
    elif wandering.can_find(call.table):
        seconds = LONGEST
        soonest = "a wandering monster"
        call.undisturbed = NEVER
    else:
        raise Refusal(
            "Nothing on the track can stop the clock. Give a time, as in `wait 3t`.", offers=["wait 3t"]
        )
    call.reading = f"Wait for the next stop: {soonest}"
    passed = clock.advance(call.play, seconds)
    _tell_passed(call, passed)


def _pass(call: Call, seconds: int, *, through: bool, goal: str | None) -> None:
    if not call.odds:  # where a rolled length ends would give the roll away
        call.reading += where_it_ends(call, seconds, through=through)
    passed = clock.advance(call.play, seconds, through=through)
    left = seconds - passed
    _tell_passed(call, passed, left)
    if left <= 0:
        return
    call.play.offer(f"wait {goal or call.play.spell(left)}")
    if seconds >= DAY and call.table.settings.rest:
        days = counted(seconds // DAY, "day")
        call.play.detail("Days pass without the rest rule in `downtime` and `travel`", "quiet")
        call.play.offer(f"downtime {days}", f"travel {days}")


def _tell_passed(call: Call, passed: int, left: int = 0, what_is_left: str = "still to wait") -> None:
    play = call.play
    rest.move_on(play)
    told = f"Turn {call.table.turn}: {play.spell(passed)} passed"
    if left:
        told += f", with {play.spell(left)} {what_is_left}"
    play.log(told, "quiet")
