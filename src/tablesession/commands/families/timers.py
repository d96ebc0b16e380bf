"""`pause` and `resume`."""

from tablesession.commands.command import Call, Family
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.parsing.line import Word, Words
from tablesession.parsing.timers import no_timer, read_timer
from tablesession.refusal import Refusal
from tablesession.words.matching import ambiguous, starts
from tablesession.words.quoting import quote
from tablesession.words.vocabulary import ARTICLES

family = Family("The clock")


def _timer(call: Call, *, running: bool) -> Timer:
    """The rest of the line as a timer, or as someone and which of their timers."""
    words = call.words
    if timer := read_timer(words, call.table):
        call.finish()
        return timer
    typed = words.phrase()
    if not typed:
        raise no_timer(typed, call.table)
    theirs = _timers_of_the_named(call)
    if not theirs:
        raise no_timer(typed, call.table)
    likely = [timer for timer in theirs if timer.running == running] or theirs
    if len(likely) > 1:
        refusal = ambiguous(typed, [timer.name for timer in likely], "Name the timer.")
        refusal.offers = tuple(f"{call.command.name} {quote(timer.name)}" for timer in likely)
        raise refusal
    return likely[0]


def _timers_of_the_named(call: Call) -> list[Timer]:
    """With `hild`, her tasks, or else her lights. With `hild torch`, her torches."""
    words = call.words
    _drop_possessive(words)
    owners = {creature.id for creature in call.named()}
    theirs = [timer for timer in call.table.timers if timer.owner in owners]
    if not words.left:
        return [timer for timer in theirs if timer.kind == "task"] or theirs
    words.pass_small(*ARTICLES, "his", "her", "their")
    typed = words.keys()
    return [timer for timer in theirs if starts(typed, timer.name)]


def _drop_possessive(words: Words) -> None:
    """`hild's torch` is `hild torch`."""
    for at in range(words.left - 1):
        if words.peek(at).endswith("'s"):
            words.splice(1, [Word(words.peek(at).removesuffix("'s"))], skip=at)
            return


@family.command("pause TIMER", "Stop one timer while the clock runs on", "pause guard")
def pause(call: Call) -> None:
    timer = _timer(call, running=True)
    if not timer.running:
        remedy = f"resume {quote(timer.name)}"
        raise Refusal(f"{timer.name} is paused already. `{remedy}` starts it again.", offers=[remedy])
    timers.pause(call.play, timer)


@family.command("resume TIMER", "Start a paused timer again", "resume torch")
def resume(call: Call) -> None:
    """Resuming a task pauses whatever else its owner was doing."""
    timer = _timer(call, running=False)
    if timer.running:
        remedy = f"pause {quote(timer.name)}"
        raise Refusal(f"{timer.name} is running already. `{remedy}` stops it.", offers=[remedy])
    timers.resume(call.play, timer)
