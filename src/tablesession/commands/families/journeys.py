"""`travel` and `downtime`: passing whole days."""

from math import ceil

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.commands.timing.spans import Span, read_span, where_it_ends
from tablesession.commands.timing.undisturbed import foresee_prospects
from tablesession.model.nights import Journey, JourneyKind
from tablesession.moves import journeys, wandering
from tablesession.moves.disturbance import Prospect
from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.clock.moments import UNTIL, moment_words
from tablesession.parsing.typed.labels import read_label
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import DAY, is_amount
from tablesession.words.english import counted, listing
from tablesession.words.matching import fitting, pick
from tablesession.words.numbers import NUMBER_WORDS
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_of, slip_swaps
from tablesession.words.vocabulary import JOURNEYS

family = Family("The clock")

_BEFORE_A_PLACE = ("in", "through", "across", "along", "by", "on", "over", "via", "into", "the")
_BEFORE_A_TIME = ("for", "another", "a", "an", "about")
_TOWARDS = ("to", "towards", "toward")
_DIRECTIONS = ("north", "south", "east", "west", "home", "back", "upriver", "downriver", "inland")
_MOST_DIGITS = 6
_DAYS_IN = {"fortnight": 14, "month": 30, "year": 365}


@family.command(
    "travel DAYS [WANDERING SET] [through]",
    "Pass whole days on the road",
    "travel 3 days",
    idioms={
        "[PARTY] travel|travels|march|marches|ride|rides|journey|journeys|sail|sails TEXT": "TEXT",
        "[PARTY] walk|walks|hike|hikes|trek|treks TEXT": "TEXT",
        "[PARTY] travel|travels|march|marches|ride|rides on": "",
        "[PARTY] keep|keeps going|travelling|traveling": "",
        "TIME [of] travel|travelling|traveling": "TIME",
        "travel [for] TIME [with] no|without [random|wandering] encounters|checks|monsters": "TIME",
        "TIME on the road": "TIME",
        f"[the] {'|'.join(JOURNEYS)} takes|took [them|us] [about] TIME": "TIME",
    },
)
def travel(call: Call) -> None:
    """Each day ends with its night. `travel 3 days forest` makes the checks of `[wandering.forest]`, and
    with no name there are none. Rest does not fall due. It stops for a threat or a monster, and a bare
    `travel` then takes up what was left."""
    if both_ways := call.words.lift("and back again", "and back", "each way", "both ways"):
        reason = f'"{both_ways}" may double the time. Travel one way, or give the days of the whole trip.'
        raise Refusal(reason, swaps=[(f"there {both_ways}", ""), (both_ways, "")])
    way = _lift_the_way(call, _TOWARDS)
    checks = None if call.table.fight else _lift_checks(call)
    _pass_days(call, "travel", checks, way)


@family.command(
    "downtime DAYS [through]",
    "Pass whole days in safety",
    "downtime 1 week",
    idioms={
        "[PARTY] [take|takes|spend|spends] TIME [of] downtime": "TIME",
        "[PARTY] [rest|rests|stay|stays|spend|spends] [for] TIME in town": "TIME",
        "[PARTY] [rest|rests|stay|stays] in town [for] TIME": "TIME",
        "[PARTY] recover|recovers|recuperate|recuperates [for] TIME": "TIME",
    },
)
def downtime(call: Call) -> None:
    """Each day ends with its night and heals by `[downtime] heal`. Nobody eats from a pack or goes
    hungry, there are no wandering checks, and rest does not fall due. It stops for a threat, and a bare
    `downtime` then takes up what was left."""
    _pass_days(call, "downtime", None, _lift_the_way(call, ("in", "at")))


def _lift_the_way(call: Call, leads: tuple[str, ...]) -> str:
    """Take out `north` or `to the abbey`, which only the logs tell, unless it names a set of checks."""
    words = call.words
    names = wandering.set_names(call.table)
    start = words.before(*leads, *_DIRECTIONS)
    end = start + 1
    while end < words.left and not _ends_the_way(words, end):
        end += 1
    says_where = words.peek(start) in _DIRECTIONS or end - start > 1
    ends = (words.peek(start), words.peek(end - 1))
    is_a_time = duration_words(words, start + 1) or moment_words(words, call.table, start + 1)
    if not says_where or (is_a_time and words.peek(start) in leads):
        return ""
    if any(fitting(word, names) or slip_of(word, names) for word in ends):
        return ""
    way = words.after(start)
    told = read_label(way, call.table, count=end - start)
    words.splice(end - start, skip=start)
    return told


def _ends_the_way(words: Words, at: int) -> bool:
    leads_another_part = words.peek(at) in (*_BEFORE_A_PLACE, *UNTIL, "for") and words.peek(at) != "the"
    return leads_another_part or duration_words(words, at) > 0


def _lift_checks(call: Call) -> str | None:
    """Take the name of a set of wandering checks from before the time or after it."""
    words = call.words
    names = wandering.set_names(call.table)
    start, end = _place_of_a_name(words)
    typed = words.phrase(end - start, start)
    if not typed:
        return None
    bare = start
    while bare < end - 1 and words.peek(bare) in _BEFORE_A_PLACE:
        bare += 1
    name = words.phrase(end - bare, bare)
    found = pick(typed, names) or pick(name, names)
    if not found:
        raise _no_such_set(typed, name, names)
    words.splice(end - start, skip=start)
    return found


def _place_of_a_name(words: Words) -> tuple[int, int]:
    """Where the words that are not the time start and end."""
    end = words.left - 1 if words.last == "through" else words.left
    for at in range(end):
        if words.peek(at) in UNTIL:
            return 0, at
        if length := duration_words(words, at):
            if at + length < end:
                return at + length, end
            is_led_in = at > 0 and words.peek(at - 1) in _BEFORE_A_TIME
            return (0, at - 1) if is_led_in else (0, at)
    is_a_time_in_the_typing = is_amount(words.peek()) or words.peek() in (*_BEFORE_A_TIME, *NUMBER_WORDS)
    return (0, 0) if is_a_time_in_the_typing else (0, end)


def _no_such_set(typed: str, name: str, names: list[str]) -> Refusal:
    reason = f'"{name}" is not a set of wandering checks.{did_you_mean(name, names)}'
    if names:
        reason += f" Name {listing(names, 'or')}, or leave the name out to travel without checks."
    else:
        reason += " This game has none: leave the name out."
    swaps = slip_swaps(name, names) or [(typed, quote(each)) for each in names]
    return Refusal(reason, swaps=[*swaps, (typed, "")])


def _pass_days(call: Call, kind: JourneyKind, checks: str | None, way: str) -> None:
    _insist_on_days(call.words)
    span = read_span(call)
    if kind == "travel" and checks is None and span.seconds:
        call.words.expect(lambda: wandering.set_names(call.table))
    journey = _plan(call, kind, checks, span)
    journey = replace(journey, way=way or journey.way)
    if lengths := span.lengths_or(journey.left):
        coming = journeys.expected(call.play, journey)
        foresee_prospects(call, [Prospect(lengths, coming)])
    if not call.reading:  # a rolled length has been read as its dice
        ends = where_it_ends(call, journey.left, through=span.through, resting=True)
        call.reading = f"{kind.capitalize()} {call.play.spell(journey.left)}{_checking(journey)}{ends}"
    journeys.take(call.play, journey, through=span.through)


def _checking(journey: Journey) -> str:
    if journey.checks:
        return f", checking {journey.checks}"
    return ", with no checks" if journey.kind == "travel" else ""


def _insist_on_days(words: Words) -> None:
    """Offer days for a bare number, and for the units whose length is a matter of opinion."""
    count = words.peek()
    if count.isdecimal() and words.left == 1:
        raise Unfinished(f"{count} what? Add days or weeks.", swaps=[(count, f"{count} days")])
    unit = words.peek(1).removesuffix("s")
    count = "1" if count == "a" else count
    if unit in _DAYS_IN and count.isdecimal() and len(count) <= _MOST_DIGITS:
        days = f"{int(count) * _DAYS_IN[unit]} days"
        raise Refusal(f"Give that in days or weeks, such as {days}.", swaps=[(words.as_typed(2), days)])


def _plan(call: Call, kind: JourneyKind, checks: str | None, span: Span) -> Journey:
    broken = call.table.days.journey
    if broken and broken.kind == kind and span.seconds is None:
        still_there = broken.checks if broken.checks in wandering.set_names(call.table) else None
        return replace(broken, checks=checks or still_there)
    named = f" {quote(checks)}" if checks else ""
    if span.seconds is None:
        offer = f"{kind} 1 day{named}"
        raise Unfinished(f"For how many days? Give them, as in `{offer}`.", offers=[offer])
    if broken and span.seconds == broken.left:
        same = broken if broken.kind == kind else Journey(kind, broken.left)
        return replace(same, checks=checks)
    is_whole_days = all(seconds % DAY == 0 for seconds in span.lengths or [span.seconds])
    if is_whole_days:
        return Journey(kind, span.seconds, checks)
    if span.days:
        return Journey(kind, span.days * DAY, checks)
    days = counted(ceil(span.seconds / DAY), "day")
    by_length = [f"{kind} {days}{named}", f"wait {call.play.spell(span.seconds)}"]
    if span.seconds < DAY:
        by_length.reverse()
    offers = [f"wait {span.goal}"] if span.goal else by_length
    raise Refusal(f"`{kind}` passes whole days. Give days or weeks, or `wait` for hours.", offers=offers)
