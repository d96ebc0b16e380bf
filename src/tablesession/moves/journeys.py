"""Whole days on the road or in town. The dungeon's rest rule and its wandering checks sleep through them."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from msgspec.structs import replace

from tablesession.model.calendar import calendar_of
from tablesession.model.log import Line
from tablesession.model.nights import Journey
from tablesession.model.table import Table
from tablesession.moves import clock, journey_log, meals, nights, sleep, wandering, weariness
from tablesession.moves.play import Play
from tablesession.moves.source import Expected, Pace
from tablesession.words.durations import DAY
from tablesession.words.english import listing
from tablesession.words.quoting import quote


def pace_of(table: Table, journey: Journey) -> Pace:
    first = nights.first_end(table, journey.left)
    return Pace(resting=True, first_night=first, in_town=journey.kind == "downtime")


@contextmanager
def _on_the_road(play: Play, journey: Journey) -> Iterator[None]:
    """Its checks go on from where the last journey left them."""
    travelled = _travelled(play.table, journey)
    with wandering.only_checking(play, journey.checks):
        if journey.checks:
            gap = play.table.settings.seconds(wandering.rules(play.table).every)
            play.change(wandering_due=play.table.elapsed + gap - travelled % gap)
        yield


def _travelled(table: Table, journey: Journey) -> int:
    """A day that was begun and never taken up again counts as a whole one."""
    so_far = table.days.travelled
    part_skipped = -(so_far + journey.left) % DAY
    return so_far + part_skipped


def expected(play: Play, journey: Journey) -> list[Expected]:
    """All that can be seen coming in this journey."""
    trial = Play(play.table, play.roller)
    with _on_the_road(trial, journey):
        return clock.expected(trial.table, pace_of(trial.table, journey))


def take(play: Play, journey: Journey, *, through: bool) -> None:
    play.roller.follow_up()
    sleep.give_up(play)
    nights.put_out_lights(play)
    before = play.table
    told = len(play.lines)
    with _on_the_road(play, journey):
        passed = clock.advance(play, journey.left, through=through, pace=pace_of(before, journey))
    play.lines[told:] = journey_log.shortened(before, play.lines[told:], before.moment)
    left = journey.left - passed
    broken = replace(journey, left=left, whole=journey.whole or journey.left) if left else None
    days = replace(play.table.days, slept=0, journey=broken)
    if journey.checks:
        days = replace(days, travelled=_travelled(before, journey) + passed)
    play.change(days=days, rested_at=play.table.elapsed, room=None)
    weariness.refresh(play)
    _tell(play, journey, passed)
    _tell_players(play, journey, passed, before.moment)
    if journey.kind == "travel":
        meals.offer_rations(play, _nights_in(journey.left) - _nights_in(left))


def _nights_in(seconds: int) -> int:
    """The last one ends the journey, so part of a day has its night too."""
    return ceil(seconds / DAY)


def _in_words(journey: Journey, length: str) -> str:
    told = f"Travelled {length}" if journey.kind == "travel" else f"{length} of downtime"
    return f"{told} {journey.way}".rstrip()


def _tell_players(play: Play, journey: Journey, passed: int, start: int) -> None:
    """They hear of the whole journey when it ends, and not of each leg."""
    if passed == journey.left:
        play.chronicle(_in_words(journey, play.spell(journey.whole or passed)))
    elif not journey.whole:
        began = "Set out" if journey.kind == "travel" else "Downtime began"
        play.public.append(Line(f"{began} {journey.way}".rstrip(), "public", start))


def _tell(play: Play, journey: Journey, passed: int) -> None:
    told = _in_words(journey, play.spell(passed))
    if passed < journey.left:
        told += f", with {play.spell(journey.left - passed)} still to go"
        play.offer(journey.kind)
    else:
        told += f": it is now {calendar_of(play.table.settings.clock).day(play.table.moment)}"
    play.log(told)
    names = wandering.set_names(play.table)
    if journey.kind == "travel" and names and not journey.checks:
        example = f"travel 1 day {quote(names[0])}"
        remedy = f"For those, name their set ({listing(names, 'or')}), as in `{example}`"
        play.detail(f"No wandering checks were made. {remedy}", "quiet")
