"""`lasts`: how long something that was made or done holds."""

from tablesession.commands.command import Call, Family
from tablesession.commands.time_rolls import read_worker, roll_length
from tablesession.moves import timers
from tablesession.parsing.line import Words
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import time_rolls
from tablesession.words.english import listing
from tablesession.words.vocabulary import UNITS

family = Family("Races against time")


@family.command(
    "lasts WHO ABILITY UNITS [sum] LABEL",
    "Roll how long something holds",
    "lasts hild dex turns knot",
    "lasts hild int days sum raft",
)
def lasts(call: Call) -> None:
    """The highest die of the ability's pool, or with `sum` all of them, in the UNITS named."""
    words = call.words
    worker = read_worker(call)
    unit, summed = _read_unit_and_sum(words)
    if not words.left:
        raise Unfinished("What is it that lasts? Add a label, such as knot.")
    name = a_name(words.read())
    pool = time_rolls.pool(worker.score, highest=True, summed=summed)
    seconds = roll_length(call, worker.title(name), pool, unit, "lasts")
    timers.start(call.play, name, "lasts", seconds, owner=worker.creature)


def _read_unit_and_sum(words: Words) -> tuple[str, bool]:
    """`sum` may stand on either side of the unit."""
    summed = words.pass_over("sum")
    unit = words.take(*UNITS)
    if unit is None:
        question = f"In what units? Name one of {listing(UNITS, 'or')}, then what it is that lasts."
        if words.left > 1:
            raise Refusal(question)
        raise Unfinished(question)
    if not summed:
        summed = words.take("sum") is not None
    return unit, summed
