"""Resting: a breather of one turn, or a night's camp that may be broken and taken up again."""

from msgspec.structs import replace

from tablesession.model.table import Rest, Table
from tablesession.moves import clock, meals, nights, sleep, wandering, weariness
from tablesession.moves.play import Play
from tablesession.moves.source import Expected, Pace
from tablesession.words.durations import DAY, HOUR

_SMALL_HOURS_END = 4 * HOUR


def unfinished(table: Table) -> Rest | None:
    """What is left of a broken rest. One until an hour still ends at that hour."""
    rest = table.rest
    if rest is None:
        return None
    if not rest.until:
        return replace(rest, ends=table.elapsed + rest.left)
    if rest.ends <= table.elapsed:
        return None
    return replace(rest, left=rest.ends - table.elapsed)


def move_on(play: Play) -> None:
    """A party that is still up and about when its rest would have ended has given that rest up."""
    if play.table.rest is None or play.table.rest.ends <= play.table.elapsed:
        sleep.give_up(play)
    sleep.forget_if_stale(play)


def take(play: Play, rest: Rest, *, through: bool) -> None:
    broken = play.table.rest
    if broken and sleep.is_sleep(broken) and not sleep.is_sleep(rest):
        sleep.give_up(play)
    sleep.forget_if_stale(play)
    if rest.done + rest.left > HOUR:
        nights.put_out_lights(play)
    before = play.table
    passed = _pass_time(play, rest, through=through)
    if sleep.is_sleep(rest):
        sleep.count(play, before)
    refreshed = _still_counts(before, rest) + passed >= before.lengths.turn
    # Too short a rest only keeps the party from tiring while it lasts.
    rested_at = play.table.elapsed if refreshed else before.rested_at + passed
    rest = replace(rest, left=rest.left - passed, done=rest.done + passed)
    play.change(rest=rest if rest.left else None, rested_at=rested_at)
    if rest.left:
        play.log(f"The rest is broken, with {play.spell(rest.left)} left")
        # A monster is met first, but a torch that burnt out need not be lit again to sleep on.
        play.offers = sorted([*play.offers, "rest"], key=lambda offer: offer.startswith("light"))
        _point_to_the_resting_interval(play, rest)
    else:
        _tell_its_end(play, rest, before)
    if refreshed:
        weariness.refresh(play)


def _point_to_the_resting_interval(play: Play, rest: Rest) -> None:
    """At the pace of the dungeon's checks, a night can hardly be finished."""
    rules = wandering.in_force(play.table)
    was_checked = any(fired.name == wandering.CHECK for fired in play.fired)
    if rules and was_checked and not rules.resting and rest.left >= nights.SHORTEST:
        remedy = "`wandering off` stops them, and `resting` in [wandering] gives a camp its own interval"
        play.detail(f"Checks come every {rules.every} in camp too: {remedy}", "quiet")


def _tell_its_end(play: Play, rest: Rest, before: Table) -> None:
    told = f"Rested for {play.spell(rest.done)}"
    short = nights.SHORTEST - play.table.days.slept
    has_slept = play.table.woke_at > before.woke_at
    if has_slept:
        play.chronicle("Camped for the night" if _is_one_night(play.table, rest) else told)
    elif rest.until and sleep.is_sleep(rest) and short > 0:
        told += f", which is {play.spell(short)} short of a night"
    play.log(told)
    if rest.done > HOUR:
        nights.offer_lights(play)
    if has_slept:
        meals.offer_rations(play, max(rest.done // DAY, 1))


def _is_one_night(table: Table, rest: Rest) -> bool:
    """For a rest that has just ended."""
    began = table.moment % DAY - rest.done  # below zero if that was yesterday
    is_under_a_day = rest.done < DAY or (rest.done == DAY and rest.until)
    return is_under_a_day and began < _SMALL_HOURS_END


def _still_counts(table: Table, rest: Rest) -> int:
    """What was rested before the break still counts, unless that was a whole turn and has worn off since."""
    turn = table.lengths.turn
    spent = rest.done >= turn and table.elapsed - table.rested_at >= turn
    return 0 if spent else rest.done


def is_camp(table: Table, seconds: int) -> bool:
    return seconds > table.lengths.turn


def _camp_gap(table: Table, rest: Rest) -> int | None:
    """The seconds between wandering checks, if this rest is a camp and camps have their own."""
    rules = wandering.in_force(table)
    if is_camp(table, rest.done + rest.left) and rules and rules.resting:
        return table.settings.seconds(rules.resting)
    return None


def _in_camp(table: Table, gap: int) -> Table:
    """The usual count of wandering checks stands still, and the camp keeps its own."""
    return replace(table, wandering_due=table.elapsed + gap - table.camped % gap)


def expected(table: Table, rest: Rest) -> list[Expected]:
    """All that can be seen coming in this rest."""
    gap = _camp_gap(table, rest)
    if gap is None or table.wandering_due is None:
        return clock.expected(table, Pace(resting=True))
    return clock.expected(_in_camp(table, gap), Pace(resting=True, checks_every=gap))


def _pass_time(play: Play, rest: Rest, *, through: bool) -> int:
    before = play.table
    gap = _camp_gap(before, rest)
    pace = Pace(resting=True, first_night=sleep.first_night(before, rest))
    if gap is None or before.wandering_due is None:
        return clock.advance(play, rest.left, through=through, pace=pace)
    play.table = _in_camp(before, gap)
    passed = clock.advance(play, rest.left, through=through, pace=replace(pace, checks_every=gap))
    play.change(wandering_due=before.wandering_due + passed, camped=before.camped + passed)
    return passed
