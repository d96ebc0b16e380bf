"""The table at the start of a game."""

from collections.abc import Sequence

from tablesession.model.creature import Creature
from tablesession.model.party import Party
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.moves import levels, roster, timers, wandering
from tablesession.moves.play import Play


def lay_table(play: Play, party: Party) -> None:
    play.table = Table(party.settings, party.rulings, prep=party.prep)
    roster.seat(play, party.characters, "character")
    seat_retainers(play, party.retainers)
    levels.follow_classes(play, play.table.creatures)
    if party.settings.wandering:
        wandering.switch(play, on=True)
    play.roller.follow_up()
    for name, threat in party.prep.threats.items():
        if threat.running:
            timers.launch_threat(play, name, threat)


def seat_retainers(play: Play, sheets: Sequence[Sheet]) -> list[Creature]:
    return roster.seat(play, [_with_hit_points(play, sheet) for sheet in sheets], "ally")


def _with_hit_points(play: Play, sheet: Sheet) -> Sheet:
    """One who has only hit dice has them rolled."""
    if sheet.max_hp is not None or not sheet.hd:
        return sheet
    (rolled,), told = roster.roll_hit_points(play, [sheet], sheet.hd)
    play.detail(f"{sheet.name}, {told}", "quiet")
    return rolled
