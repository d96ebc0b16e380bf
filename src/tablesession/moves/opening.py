"""The table at the start of a game."""

from tablesession.model.party import Party
from tablesession.model.table import Table
from tablesession.moves import roster, timers, wandering
from tablesession.moves.play import Play


def lay_table(play: Play, party: Party) -> None:
    play.table = Table(party.settings, party.rulings, prep=party.prep)
    roster.seat(play, party.characters, "character")
    if party.settings.wandering:
        wandering.switch(play, on=True)
    play.roller.follow_up()
    for name, threat in party.prep.threats.items():
        if threat.running:
            timers.launch_threat(play, name, threat)
