"""Keeping the track in step with the prepared threats when those are edited."""

from msgspec.structs import replace

from tablesession.model.prep import Threat
from tablesession.model.timer import Timer
from tablesession.moves import timers
from tablesession.moves.play import Play
from tablesession.names.timers import timer_called


def follow_threats(play: Play, olds: dict[str, Threat], news: dict[str, Threat]) -> None:
    """A threat that is on the track keeps the time that it has left, and follows the file from then on."""
    for name, threat in news.items():
        old_name = _former_name(name, olds, news)
        old = olds.get(old_name, Threat())
        timer = timer_called(play.table, old_name)
        if timer and timer.kind == "threat":
            if name != old_name or threat.every != old.every:
                _revise(play, timer, name, threat)
        elif threat.running and not old.running:
            timers.launch_threat(play, name, threat)


def _former_name(name: str, olds: dict[str, Threat], news: dict[str, Threat]) -> str:
    """A new threat that is just like one that has gone is that one, renamed."""
    if name in olds:
        return name
    for old_name, old in olds.items():
        if old_name not in news and old == news[name]:
            return old_name
    return name


def _revise(play: Play, timer: Timer, name: str, threat: Threat) -> None:
    revised = replace(timer, every=threat.every)
    if timer_called(play.table, name) is None:
        revised = replace(revised, name=name)
    timers.put(play, timer, revised)
