"""Changing the settings in the middle of a game, and moving what they had scheduled."""

from tablesession.model.settings import Resting, Settings
from tablesession.model.wandering import Wandering
from tablesession.moves import wandering, weariness
from tablesession.moves.armour import facing
from tablesession.moves.play import Play


def change_settings(play: Play, new: Settings) -> None:
    old = play.table.settings
    old_checks = wandering.in_force(play.table)
    play.change(settings=new, creatures=facing(play.table.creatures, new))
    follow_wandering(play, old_checks)
    if new.rest != old.rest:
        _reschedule_rest(play, old.rest)


def follow_wandering(play: Play, old: Wandering | None) -> None:
    """New checks, or a new gap between them, count from now. Checks that the GM turned off stay off."""
    play.table = wandering.with_sets_as_edited(play.table)
    new = wandering.in_force(play.table)
    if new is None:
        return
    is_on = play.table.wandering_due is not None
    if old is None or (is_on and new.every != old.every):
        wandering.switch(play, on=True)


def _reschedule_rest(play: Play, old: Resting | None) -> None:
    """A rule that is new, or that would make a rest due already, counts from now."""
    tiring = weariness.moments(play.table)
    if tiring is None:
        return
    now = play.table.elapsed
    if old is None or tiring.rest_due <= now:
        play.change(rested_at=now)
