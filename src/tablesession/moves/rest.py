"""Resting: a breather of one turn, or a night's camp that may be broken and taken up again."""

from msgspec.structs import replace

from tablesession.model.table import Rest, Table
from tablesession.moves import clock, effects
from tablesession.moves.play import Play


def unfinished(table: Table) -> Rest | None:
    """What is left of a broken rest. One until an hour still ends at that hour."""
    rest = table.rest
    if rest is None or (rest.until and rest.ends <= table.elapsed):
        return None
    left = rest.ends - table.elapsed if rest.until else rest.left
    return replace(rest, left=left, ends=table.elapsed + left)


def move_on(play: Play) -> None:
    """A party that is still up and about when its rest would have ended has given that rest up."""
    if play.table.rest is None or play.table.rest.ends <= play.table.elapsed:
        play.change(rest=None, camped=0)


def take(play: Play, rest: Rest, *, through: bool) -> None:
    before, settings = play.table, play.table.settings
    slow = settings.wandering.resting if settings.wandering else None
    if slow and before.wandering_due is not None and rest.done + rest.left > before.lengths.turn:
        # The usual count stands still, and the camp keeps its own.
        gap = settings.seconds(slow)
        play.change(wandering_due=before.elapsed + gap - before.camped % gap)
        passed = clock.advance(play, rest.left, through=through, resting=True, checks_every=gap)
        play.change(wandering_due=before.wandering_due + passed, camped=before.camped + passed)
    else:
        passed = clock.advance(play, rest.left, through=through, resting=True)
    turn = before.lengths.turn
    # What was rested before the break still counts, unless that was a whole turn and has worn off since.
    spent = rest.done >= turn and before.elapsed - before.rested_at >= turn
    refreshed = passed + (0 if spent else rest.done) >= turn
    rest = replace(rest, left=rest.left - passed, done=rest.done + passed)
    play.change(
        rest=rest if rest.left else None,
        rested_at=play.table.elapsed if refreshed else before.rested_at + passed,
    )
    if rest.left:
        play.log(f"The rest is broken, with {play.spell(rest.left)} left")
        # A monster is met first, but a torch that burnt out need not be lit again to sleep on.
        play.offers = sorted([*play.offers, "rest"], key=lambda offer: offer.startswith("light"))
    else:
        play.log(f"Rested for {play.spell(rest.done)}")
    if refreshed:
        rested = {creature.id for creature in play.table.party}
        effects.take(play, lambda who, effect: who.id in rested and effect.name == clock.WEARY)
