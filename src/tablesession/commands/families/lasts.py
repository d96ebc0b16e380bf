"""`lasts`: how long something that was made or done holds."""

from tablesession.commands.checking.rolling import roll_for_value
from tablesession.commands.checking.time_rolls import amount_in_words, pool_in_words, read_crew
from tablesession.commands.command import Call, Family
from tablesession.commands.timing.rolled_time import roll_time
from tablesession.commands.timing.set_timer import set_timer
from tablesession.model.table import Table
from tablesession.moves import timers
from tablesession.names.timers import timer_called
from tablesession.parsing.clock.deeds import read_deed
from tablesession.parsing.clock.durations import closing_duration
from tablesession.parsing.clock.mentions import leading_name, rival_names
from tablesession.parsing.clock.moments import closing_moment, read_time
from tablesession.parsing.clock.tasks import lift_option, lift_unit
from tablesession.parsing.typed.labels import Place, read_label
from tablesession.parsing.typed.line import Words
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import time_rolls
from tablesession.words.english import listing
from tablesession.words.rolls import working
from tablesession.words.vocabulary import ABILITY_WORDS, ARTICLES, UNITS

family = Family("Races against time")


@family.command(
    "lasts WHO ABILITY UNITS [sum] LABEL, or lasts LABEL DURATION",
    "Roll how long something holds",
    "lasts hild dex turns knot",
    "lasts hild int days sum raft",
    "lasts smoke 1d6 rounds",
    idioms={
        "[how] [long] [does] [the] THING last|lasts [for] TIME": "THING TIME",
        "[the] THING last|lasts until TEXT": "THING until TEXT",
        "[the] WORK takes|took [them|us] [about] TIME": "WORK takes TIME",
    },
)
def lasts(call: Call) -> None:
    """The highest die of the ability's pool, or with `sum` all of them, in the UNITS named. Those two
    words may stand anywhere. With a time and no ability, it lasts as long as you say, and
    one that is on the track has that long left."""
    words = call.words
    if length := _words_before_a_typed_time(words, call.table):
        _start_as_typed(call, length)
        return
    crew = read_crew(call)
    maker = call.one(crew.workers)
    unit = lift_unit(words, call.table)
    summed = lift_option(words, "sum", "summed")
    words.pass_small(*ARTICLES)
    name = read_deed(words, call.table, keywords=("sum",))
    if unit is None:
        offers = [f"lasts {call.text} {each}" for each in ("rounds", "turns", "days")]
        question = f"In what units? Name one of {listing(UNITS, 'or')}, and what it is that lasts."
        problem = Refusal if " " in name else Unfinished
        raise problem(question, offers=offers)
    if not name:
        raise Unfinished("What is it that lasts? Add a label, such as knot.")
    title = crew.title(name)
    pool = time_rolls.pool(crew.scores[0], highest=True, summed=summed)
    roll = roll_for_value(call, pool, f"{title} · {pool_in_words(pool)} {unit}")
    call.play.log(title)
    call.play.detail(f"{working(roll)}: lasts {amount_in_words(roll.total, unit)}")
    timers.start(call.play, name, "lasts", roll.total * call.table.lengths.of(unit), owner=maker)


def _words_before_a_typed_time(words: Words, table: Table) -> int | None:
    """As in `smoke 1d6 rounds`, which has no ability."""
    if words.has(*ABILITY_WORDS):
        return None
    words.pass_small(*ARTICLES)
    return closing_moment(words, table) or closing_duration(words)


def _start_as_typed(call: Call, name_length: int) -> None:
    words = call.words
    if words.peek(name_length - 1) == "takes":
        said = words.as_typed(skip=name_length)
        offers = [f"wait {said}", f"lasts {words.as_typed(name_length - 1)} {said}"]
        raise Refusal("Does that time pass now, or go on the track?", offers=offers)
    known, length = leading_name(words, rival_names(call.table)) or ("", 0)
    timer = timer_called(call.table, known)
    if timer and words.keys(name_length - length, length) in ("", "for") and not words.next_is_quoted:
        words.skip(name_length)
        set_timer(call, timer)
        return
    time = words.split_off(name_length)
    time.wanted = words.wanted
    duration = read_time(time, call.table)
    time.finish("The time comes last.")
    name = a_name(read_label(words, call.table, Place("name", units=True)).removesuffix(" for"))
    rolled = roll_time(call, duration, f"{name} lasts {duration}")
    timer = timers.start(call.play, name, "lasts", rolled.seconds)
    rolled.log(call, f"{timer.name} lasts {call.play.spell(timer.span)}")
