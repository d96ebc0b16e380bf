"""`lasts`: how long something that was made or done holds."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import roll_for_value
from tablesession.commands.time_rolls import amount_in_words, pool_in_words, read_crew
from tablesession.moves import timers
from tablesession.parsing.deeds import read_deed
from tablesession.parsing.tasks import lift_option, lift_unit
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import time_rolls
from tablesession.words.english import listing
from tablesession.words.rolls import working
from tablesession.words.vocabulary import UNITS

family = Family("Races against time")


@family.command(
    "lasts WHO ABILITY UNITS [sum] LABEL",
    "Roll how long something holds",
    "lasts hild dex turns knot",
    "lasts hild int days sum raft",
)
def lasts(call: Call) -> None:
    """The highest die of the ability's pool, or with `sum` all of them, in the UNITS named. Those two
    words may stand anywhere."""
    words = call.words
    crew = read_crew(call)
    maker = call.one(crew.workers)
    unit = lift_unit(words, call.table)
    summed = lift_option(words, "sum", "summed")
    words.pass_small("the", "a", "an")
    name = read_deed(words, call.table, keywords=("sum",))
    if unit is None:
        offers = [f"lasts {call.text} {each}" for each in ("rounds", "turns", "days")]
        question = f"In what units? Name one of {listing(UNITS, 'or')}, and what it is that lasts."
        if " " in name:
            raise Refusal(question, offers=offers)
        raise Unfinished(question, offers=offers)
    if not name:
        raise Unfinished("What is it that lasts? Add a label, such as knot.")
    title = crew.title(name)
    pool = time_rolls.pool(crew.scores[0], highest=True, summed=summed)
    roll = roll_for_value(call, pool, f"{title} · {pool_in_words(pool)} {unit}")
    call.play.log(title)
    call.play.detail(f"{working(roll)}: lasts {amount_in_words(roll.total, unit)}")
    timers.start(call.play, name, "lasts", roll.total * call.table.lengths.of(unit), owner=maker)
