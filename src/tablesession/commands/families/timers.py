"""`pause`, `resume` and `douse`."""

from collections.abc import Sequence

from tablesession.commands.command import Call, Family
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.parsing.line import Word, Words
from tablesession.parsing.timers import no_timer, read_timer
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.matching import fitting, starts
from tablesession.words.quoting import quote
from tablesession.words.spelling import slip_swaps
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
    theirs = _timers_of_the_named(call, call.table.timers)
    if not theirs:
        raise no_timer(typed, call.table)
    return _only(call, [timer for timer in theirs if timer.running == running] or theirs)


def _only(call: Call, likely: list[Timer]) -> Timer:
    if len(likely) == 1:
        return likely[0]
    names = [timer.name for timer in likely]
    offers = [f"{call.command.name} {quote(name)}" for name in names]
    raise Unfinished(f"Which one? That fits {listing(names)}.", offers=offers)


def _timers_of_the_named(call: Call, among: Sequence[Timer]) -> list[Timer]:
    """With `hild`, her tasks, or else her lights. With `hild torch`, her torches."""
    words = call.words
    _drop_possessive(words)
    owners = {creature.id for creature in call.named()}
    theirs = [timer for timer in among if not owners.isdisjoint(timer.owners)]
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


@family.command(
    "douse [WHO] [KIND]",
    "Put out a light, and keep what is left of it",
    "douse",
    "douse hild torch",
    idioms={
        "[WHO] puts|put|blows out [his|her|their|the|a] LIGHT": "WHO LIGHT",
        "put out WHO LIGHT": "WHO LIGHT",
        "[WHO] extinguishes|extinguish|snuffs|snuff [his|her|their|the|a] LIGHT": "WHO LIGHT",
        "[the] [WHO] LIGHT [goes|is] out|off": "WHO LIGHT",
    },
)
def douse(call: Call) -> None:
    """It is `pause` for lights alone, so with one burning it needs no name. `resume` lights it again."""
    burning = [timer for timer in call.table.timers if timer.kind == "light" and timer.running]
    if not burning:
        raise Refusal("No light is burning.")
    typed = call.words.phrase()
    meant = _lights_meant(call, burning)
    if not meant:
        names = [light.name for light in burning]
        reason = f'"{typed}" is no burning light, and bears none. Burning: {listing(names)}.'
        raise Refusal(reason, swaps=slip_swaps(typed, names))
    timers.pause(call.play, _only(call, meant))


def _lights_meant(call: Call, burning: list[Timer]) -> list[Timer]:
    words = call.words
    words.pass_small("the")
    if not words.left or words.phrase().lower() == "light":
        return burning
    names = fitting(words.phrase(), [light.name for light in burning])
    if names:
        return [light for light in burning if light.name in names]
    return _timers_of_the_named(call, burning)
