"""`rest` and `camp`: a turn's breather, or a camp."""

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.commands.fighting.hit_dice import offer_hit_dice
from tablesession.commands.timing.spans import Span, read_span, where_it_ends
from tablesession.commands.timing.undisturbed import foresee_prospects
from tablesession.model.nights import FULL, NOTHING
from tablesession.model.table import Rest
from tablesession.moves import meals, nights, rest, sleep
from tablesession.moves.disturbance import Prospect
from tablesession.names.handles import handles
from tablesession.parsing.packs.treasure import times
from tablesession.parsing.typed.splitting import split
from tablesession.words.durations import DAY

family = Family("The clock")


@family.command(
    "rest [DURATION or until HH:MM]",
    "Rest a turn, or for hours",
    "rest",
    "rest until 06:00",
    idioms={
        "[PARTY] take|takes a rest|break|breather": "",
        "[PARTY] [take|takes] [a] short rest|break|breather": "short",
        "[PARTY] [take|takes] [a] long rest": "long",
        "[PARTY] sleep|sleeps [for] TIME": "TIME",
        "[PARTY] spend|spends TIME resting|sleeping": "TIME",
    },
)
def rest_(call: Call) -> None:
    """It stops as `wait` does, and a bare `rest` then takes up what was left. A turn's rest clears
    `weary`. In a longer one, wandering checks come at the `resting` interval, if there is one. Six
    hours make a night, and a rest of more than an hour puts the lights out first. `rest short` is a turn and
    `rest long` a camp, unless the game has its own lengths for them."""
    customs = call.table.settings.customs
    said = call.words.keys()
    if said == "long" and not customs.long_rest:
        call.words.skip()
        camp(call)
        return
    if said in ("short", "long"):
        length = customs.short_rest if said == "short" else customs.long_rest
        call.words.splice(1, split(length or ""))
    _rest(call, read_span(call))
    is_a_short_rest = said == "short" and call.table.rest is None
    if is_a_short_rest and customs.short_rest:
        offer_hit_dice(call)


@family.command(
    "camp [DURATION or until HH:MM]",
    "Rest until dawn",
    "camp",
    idioms={
        "[PARTY] make|makes|pitch|pitches camp [here] [for] [the] [night]": "",
        "[PARTY] set|sets up camp [here] [for] [the] [night]": "",
        "[PARTY] camp|camps|sleep|sleeps [here] [for] [the] [night|overnight]": "",
        "[PARTY] rest|rests [here] [for] [the] night|overnight": "",
        "[PARTY] [make|makes] camp|camps|sleep|sleeps until|till TEXT": "until TEXT",
        "[PARTY] [make|makes] camp|camps [for] TIME": "TIME",
        "[PARTY] go|goes to sleep|bed": "",
        "[PARTY] [make|makes|pitch|set|go|goes] [up|to] camp|camps|sleep|sleeps|bed at WHEN": "at WHEN",
        "[PARTY] bed|beds down [for] [the] [night]": "",
    },
)
def camp(call: Call) -> None:
    """Six hours of rest make a night. At its end spells refill, temporary hit points go, and the party
    eats and heals as `[night]` says. A camp that was broken is taken up by `camp` or `rest`. Until
    `tomorrow`, or any day with no hour, it ends at dawn."""
    words = call.words
    broken = rest.unfinished(call.table)
    goes_on = broken is not None and sleep.is_sleep(broken)
    if words.keys() in ("", "through") and not goes_on:
        words.splice(0, split("until dawn"))
    _rest(call, read_span(call))


def _rest(call: Call, span: Span) -> None:
    plan = rest.unfinished(call.table)
    verb = "Rest on for"
    if plan is None or span.seconds is not None:
        plan = _new_rest(call, span)
        verb = "Rest"
    _foresee(call, plan, span)
    if not call.reading:  # a rolled length has been read as its dice
        ends = where_it_ends(call, plan.left, through=span.through, resting=True)
        call.reading = f"{verb} {call.play.spell(plan.left)}{ends}"
    began = call.table.elapsed
    rest.take(call.play, plan, through=span.through)
    days = (plan.done + call.table.elapsed - began) // DAY - plan.done // DAY
    _offer_healing(call, days)


def _offer_healing(call: Call, days: int) -> None:
    """Whether a whole day's rest here is as good as one in town is the GM's to rule."""
    healing = call.table.settings.downtime.heal
    hurt = [each for each in call.table.party if nights.is_hurt(each) and not meals.is_hungry(each)]
    if not days or not hurt or healing is None or healing == NOTHING:
        return
    call.play.detail(f"As downtime, each whole day would heal {healing}", "quiet")
    if healing == FULL:
        call.play.offer(f"heal {handles(call.table, hurt)} {FULL}")
    else:
        call.play.offer(f"heal {handles(call.table, hurt)} {times(healing, days)} each")


def _new_rest(call: Call, span: Span) -> Rest:
    seconds = span.seconds or call.table.lengths.turn
    ends = call.table.elapsed + seconds
    return Rest(ends, seconds, until=span.goal is not None)


def _foresee(call: Call, plan: Rest, span: Span) -> None:
    """Dice may make it a breather or a camp, and those have different checks."""
    table = call.table
    lengths = span.lengths_or(plan.left)
    if lengths is None:
        return
    by_kind: dict[bool, dict[int, int]] = {}
    for seconds, count in lengths.items():
        by_kind.setdefault(rest.is_camp(table, seconds), {})[seconds] = count
    prospects = []
    for alike in by_kind.values():
        coming = rest.expected(table, replace(plan, left=min(alike)))
        prospects.append(Prospect(alike, coming))
    foresee_prospects(call, prospects)
