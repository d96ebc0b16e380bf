"""Resting: a breather of one turn, or a night's camp that may be broken and taken up again."""

from msgspec.structs import replace

from tablesession.model.table import Rest, Table
from tablesession.moves import clock, weariness
from tablesession.moves.play import Play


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
        play.change(rest=None, camped=0)


def take(play: Play, rest: Rest, *, through: bool) -> None:
    before = play.table
    passed = _pass_time(play, rest, through=through)
    refreshed = _still_counts(before, rest) + passed >= before.lengths.turn
    # Too short a rest only keeps the party from tiring while it lasts.
    rested_at = play.table.elapsed if refreshed else before.rested_at + passed
    rest = replace(rest, left=rest.left - passed, done=rest.done + passed)
    play.change(rest=rest if rest.left else None, rested_at=rested_at)
    if rest.left:
        play.log(f"The rest is broken, with {play.spell(rest.left)} left")
        # A monster is met first, but a torch that burnt out need not be lit again to sleep on.
        play.offers = sorted([*play.offers, "rest"], key=lambda offer: offer.startswith("light"))
    else:
        play.log(f"Rested for {play.spell(rest.done)}")
    if refreshed:
        weariness.refresh(play)


def _still_counts(table: Table, rest: Rest) -> int:
    """What was rested before the break still counts, unless that was a whole turn and has worn off since."""
    turn = table.lengths.turn
    spent = rest.done >= turn and table.elapsed - table.rested_at >= turn
    return 0 if spent else rest.done


def _camp_gap(table: Table, rest: Rest) -> int | None:
    """The seconds between wandering checks, if this rest is a camp and camps have their own."""
    rules = table.settings.wandering
    is_camp = rest.done + rest.left > table.lengths.turn
    if is_camp and rules and rules.resting:
        return table.settings.seconds(rules.resting)
    return None


def _pass_time(play: Play, rest: Rest, *, through: bool) -> int:
    before = play.table
    gap = _camp_gap(before, rest)
    if gap is None or before.wandering_due is None:
        return clock.advance(play, rest.left, through=through, resting=True)
    # The usual count stands still, and the camp keeps its own.
    play.change(wandering_due=before.elapsed + gap - before.camped % gap)
    passed = clock.advance(play, rest.left, through=through, resting=True, checks_every=gap)
    play.change(wandering_due=before.wandering_due + passed, camped=before.camped + passed)
    return passed
