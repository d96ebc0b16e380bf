"""Which rests add up to a night."""

from msgspec.structs import replace

from tablesession.model.table import Rest, Table
from tablesession.moves import nights
from tablesession.moves.play import Play
from tablesession.words.durations import DAY, HOUR

_LONGEST_WAKING = HOUR  # between two watches of one night
_BETWEEN_NIGHTS = 12 * HOUR  # at least, where watches make them: four watches are not two nights


def is_sleep(rest: Rest) -> bool:
    return rest.done + rest.left >= HOUR


def first_night(table: Table, rest: Rest) -> int | None:
    """When the first night of this rest ends, if it holds one."""
    needed = max(nights.SHORTEST - table.days.slept, 1)
    if not is_sleep(rest) or rest.left < needed:
        return None
    first = nights.first_end(table, rest.left, needed)
    is_a_watch = rest.done + rest.left < nights.SHORTEST
    is_the_same_night = table.woke_at > 0 and first - table.woke_at < _BETWEEN_NIGHTS
    return None if is_a_watch and is_the_same_night else first


def count(play: Play, before: Table) -> None:
    """Add the time since `before` to the night, or begin the next if one has ended meanwhile."""
    table = play.table
    slept = table.days.slept + table.elapsed - max(before.elapsed, table.woke_at)
    play.change(days=replace(table.days, slept=slept, slept_until=table.elapsed))
    if table.woke_at > before.woke_at:
        _close_the_day_of_a_journey(play)


def _close_the_day_of_a_journey(play: Play) -> None:
    """A camp on a journey that was broken off is that day's night."""
    days = play.table.days
    if days.journey is None:
        return
    part = days.journey.left % DAY
    left = days.journey.left - part
    journey = replace(days.journey, left=left) if left else None
    play.change(days=replace(days, journey=journey))
    if part:
        to_go = play.spell(left) if left else "nothing"
        play.log(f"The night ends that day of {days.journey.kind}, with {to_go} still to go")
    if journey:
        play.offer(journey.kind)


def give_up(play: Play) -> None:
    """The party is up for good. A broken rest that lasted long enough was a night all the same."""
    table = play.table
    if table.rest and table.days.slept >= nights.SHORTEST:
        play.log(f"The {play.spell(table.days.slept)} of rest were a night", "quiet")
        nights.end(play)
        _close_the_day_of_a_journey(play)
    play.change(rest=None, camped=0)


def forget_if_stale(play: Play) -> None:
    table = play.table
    is_stale = table.rest is None and table.elapsed - table.days.slept_until > _LONGEST_WAKING
    if table.days.slept and is_stale:
        play.change(days=replace(table.days, slept=0))
