"""Commands that put things on the track: time rolls and threats."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import foresee, pronounce, roll_checks, roll_for_value
from tablesession.dice.notation import Dice
from tablesession.model.creature import Creature
from tablesession.model.prep import Threat
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.parsing.checks import read_abilities
from tablesession.parsing.durations import closing_duration, read_duration
from tablesession.parsing.values import a_name
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import time_rolls
from tablesession.rules.check import Throw, by_value, resolve
from tablesession.words.durations import is_amount
from tablesession.words.english import counted, listing
from tablesession.words.matching import pick
from tablesession.words.quoting import quote
from tablesession.words.rolls import labelled_working, working
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS, UNITS

family = Family("Races against time")


def _worker(call: Call) -> tuple[Creature, int, str]:
    """WHO and ABILITY: the creature, its score, and that score in words."""
    who = call.one(call.who())
    abilities = read_abilities(call.words)
    if len(abilities) != 1:
        typed = call.words.phrase(1)
        question = f"By which ability? Name one of {listing(ABILITIES, 'or')}."
        if not abilities and call.words.left <= 1 and any(a.startswith(fold(typed)) for a in ABILITY_WORDS):
            raise Unfinished(question)
        raise Refusal(question + did_you_mean(typed, ABILITY_WORDS))
    score = who.sheet.score(abilities[0])
    timers.must_be_up(who)
    return who, score, f"{abilities[0].capitalize()} {score}"


def _pool_in_words(pool: Dice) -> str:
    term = pool.terms[0]
    which = "sum" if not term.keep else "highest" if term.highest else "lowest"
    return f"{which} of {term.count}d6" if term.count > 1 else "d6"


def _amount(count: int, unit: str) -> str:
    return counted(count, unit[:-1])


@family.command(
    "time WHO ABILITY [UNITS or quick] [LABEL] [vs THREAT]",
    "Time a task, or race it against a threat",
    "time wren dex untie vs guard",
    "time mab int secret door = 5 2 6 3",
    "time wren dex quick cut the rope",
    short="t",
)
def time(call: Call) -> None:
    """The lowest die of the ability's pool is the length of the task, in turns unless UNITS (a plural,
    such as `rounds`) says otherwise. The task goes on the track and the clock stays put, so several can
    work at once. With `vs`, a threat on the track is raced as it stands, and any other starts now. A
    quick action, the default in a fight, is done this round on 1-4."""
    words = call.words
    who, score, ability = _worker(call)
    unit = words.take("quick", *UNITS)
    deed = words.read(words.before("vs"))
    title, pool = f"{who.name}: {deed or 'a task'}, {ability}", time_rolls.pool(score)
    if words.take("vs"):
        if unit == "quick":
            raise Refusal("A quick action is no race. Leave out `quick`, or the `vs`.")
        seconds = _race(call, title, pool, unit)
    elif unit == "quick" or (unit is None and call.table.fight):
        roll_checks(call, [time_rolls.quick(f"{title}, quick", pool)])
        call.reading = f"{title} · {_pool_in_words(pool)}; 1-4 is this round, and may still move or attack"
        seconds = call.table.lengths.round if call.outcome == "next round" else 0
    else:
        seconds = _span(call, title, pool, unit or "turns", "takes")
    timers.interrupt(call.play, [who.id])
    if seconds:
        timers.start(call.play, a_name(deed) if deed else f"{who.name}'s task", "task", seconds, owner=who)


def _span(call: Call, title: str, pool: Dice, unit: str, verb: str) -> int:
    roll = roll_for_value(call, pool, f"{title} · {_pool_in_words(pool)} {unit}")
    call.play.log(title)
    call.play.detail(f"{working(roll)}: {verb} {_amount(roll.total, unit)}")
    return roll.total * call.table.lengths.of(unit)


def _race(call: Call, title: str, pool: Dice, named_unit: str | None) -> int:
    play, lengths = call.play, call.table.lengths
    name, rival = _rival(call)
    due = rival.left(call.table.elapsed) if isinstance(rival, Timer) else timers.timing(rival)
    least = rival.least if isinstance(rival, Timer) else timers.timing(rival).least(lengths)
    unit = named_unit or time_rolls.race_unit(least, lengths)
    if rival == Threat():
        rival = Threat(once=f"1d6 {unit}")
        due = timers.timing(rival)
    state = f"is due in {play.spell(due)}" if isinstance(due, int) else f"is new, in {due}"
    evident = named_unit or unit[:-1] in state
    why = (
        ""
        if evident
        else f" (its whole time {'is a turn or more' if unit == 'turns' else 'can be under a turn'})"
    )
    check = time_rolls.race(title, pool, unit, name, due, lengths)
    foresee(call, [check], f"{title} · {_pool_in_words(pool)} {unit}, as {name} {state}{why}")
    result = resolve(check, play.roller)
    play.log(title)
    play.detail(f"{working(result.rolls[0])}: {_amount(result.values[0], unit)}")
    if isinstance(rival, Timer):
        play.detail(f"{name} {state}")
    else:
        timer = timers.start_threat(play, name, rival, result.rolls[1])
        rolled = labelled_working(result.rolls[1]) if result.rolls[1].dice.count else name
        play.detail(f"{rolled}: {play.spell(timer.span)}")
    pronounce(call, result)
    return result.values[0] * lengths.of(unit)


def _rival(call: Call) -> tuple[str, Timer | Threat]:
    """What follows `vs`: a timer on the track, or a threat to start."""
    on_track = {timer.name: timer for timer in call.table.timers if timer.kind != "task"}
    threats = [name for name, timer in on_track.items() if timer.kind == "threat"]
    prepared = call.table.prep.threats
    call.words.expect(lambda: map(quote, [*threats, *prepared]))
    literal = call.words.next_is_quoted
    whole = next((name for name in on_track if fold(name) == fold(call.words.phrase())), None)
    name, threat = (whole, None) if whole else _name_and_timing(call)
    if threat:
        return name, threat
    running = set(map(fold, on_track))
    known = [*threats, *(other for other in prepared if fold(other) not in running)]
    found = whole or pick(name, [other for other in known if not literal or fold(other) == fold(name)])
    if found in on_track and not on_track[found].running:
        raise Refusal(f"{found} is paused, so there is no race. Type `resume {quote(found)}` first.")
    return found or name, on_track.get(found or "") or prepared.get(found or "", Threat())


def _name_and_timing(call: Call) -> tuple[str, Threat | None]:
    """NAME [[every] DURATION]."""
    words = call.words
    length = min(words.before("every"), closing_duration(words) or words.left)
    if length == words.left:
        length = next((at for at in range(1, length) if is_amount(words.peek(at))), length)
    if not length or closing_duration(words) == 0:
        raise Unfinished("Name the threat, such as guard.")
    name = a_name(words.read(length - (1 < length < words.left and words.peek(length - 1) == "in")))
    repeats = words.take("every", "in") == "every"
    if not repeats and not words.left:
        return name, None
    lone_unit = repeats and words.left == 1 and f"{words.peek()}s" in UNITS
    duration = f"1 {words.read()}" if lone_unit else str(read_duration(words))
    call.finish()
    return name, Threat(every=duration) if repeats else Threat(once=duration)


@family.command(
    "lasts WHO ABILITY UNITS [sum] LABEL",
    "Roll how long something holds",
    "lasts hild dex turns knot",
    "lasts hild int days sum raft",
)
def lasts(call: Call) -> None:
    """The highest die of the ability's pool, or with `sum` all of them, in the UNITS named."""
    words = call.words
    who, score, ability = _worker(call)
    summed, unit = words.take("sum") if words.left else None, words.take(*UNITS)
    if unit is None:
        problem = Refusal if words.left > 1 else Unfinished
        raise problem(f"In what units? Name one of {listing(UNITS, 'or')}, then what it is that lasts.")
    summed = summed or words.take("sum")
    if not words.left:
        raise Unfinished("What is it that lasts? Add a label, such as knot.")
    name, pool = a_name(words.read()), time_rolls.pool(score, highest=True, summed=bool(summed))
    seconds = _span(call, f"{who.name}: {name}, {ability}", pool, unit, "lasts")
    timers.start(call.play, name, "lasts", seconds, owner=who)


@family.command(
    "threat NAME [[every] DURATION]",
    "Put something that is coming on the track",
    "threat jailer 1d6 rounds",
    "threat patrol every 3t",
)
def threat(call: Call) -> None:
    """A name alone starts the threat that is prepared in the party file, or else takes 1d6 rounds. With
    `every` it starts again each time it arrives."""
    prepared = call.table.prep.threats
    call.words.expect(lambda: map(quote, prepared))
    whole = [name for name in prepared if fold(name) == fold(call.words.phrase())]
    name, timed = (whole[0], None) if whole else _name_and_timing(call)
    if timed is None:
        name = pick(name, prepared) or name
        timed = prepared.get(name, Threat())
    duration = timers.timing(timed)
    if duration.dice.count:
        foresee(
            call,
            [by_value("", Throw(duration.dice))],
            f"{name}: {'every' if timed.every else 'in'} {duration}",
        )
    timers.launch_threat(call.play, name, timed)
    call.value = call.play.roller.rolls[0].total if duration.dice.count else None
