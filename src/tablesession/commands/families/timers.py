"""`pause` and `resume`."""

from tablesession.commands.command import Call, Family
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean

family = Family("The clock")


def _timer(call: Call) -> Timer:
    """The rest of the line as a timer, or as someone whose only task is meant."""
    on_track = {timer.name: timer for timer in call.table.timers}
    if name := call.words.name(on_track):
        call.finish()
        return on_track[name]
    typed = call.words.phrase()
    owners = [creature.id for creature in call.named()] if typed else []
    tasks = [timer for timer in on_track.values() if timer.kind == "task" and timer.owner in owners]
    if len(tasks) == 1 and not call.words.left:
        return tasks[0]
    here = f"On the track: {listing(on_track)}." if on_track else "The track is empty."
    if not typed:
        raise Unfinished(f"Which timer? {here}")
    raise Refusal(f'No timer is called "{typed}".{did_you_mean(typed, on_track)} {here}')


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
