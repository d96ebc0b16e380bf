"""`pause` and `resume`."""

from tablesession.commands.command import Call, Family
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.parsing.timers import no_timer, read_timer
from tablesession.refusal import Refusal
from tablesession.words.quoting import quote

family = Family("The clock")


def _timer(call: Call) -> Timer:
    """The rest of the line as a timer, or as someone whose only task is meant."""
    words = call.words
    if timer := read_timer(words, call.table):
        call.finish()
        return timer
    typed = words.phrase()
    if typed:
        tasks = _tasks_of_the_named(call)
        if len(tasks) == 1 and not words.left:
            return tasks[0]
    raise no_timer(typed, call.table)


def _tasks_of_the_named(call: Call) -> list[Timer]:
    owners = {creature.id for creature in call.named()}
    tasks = [timer for timer in call.table.timers if timer.kind == "task"]
    return [task for task in tasks if task.owner in owners]


@family.command("pause TIMER", "Stop one timer while the clock runs on", "pause guard")
def pause(call: Call) -> None:
    timer = _timer(call)
    if not timer.running:
        raise Refusal(f"{timer.name} is paused already. `resume {quote(timer.name)}` starts it again.")
    timers.pause(call.play, timer)


@family.command("resume TIMER", "Start a paused timer again", "resume torch")
def resume(call: Call) -> None:
    """Resuming a task pauses whatever else its owner was doing."""
    timer = _timer(call)
    if timer.running:
        raise Refusal(f"{timer.name} is running already. `pause {quote(timer.name)}` stops it.")
    timers.resume(call.play, timer)
