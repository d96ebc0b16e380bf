"""The table at the start of a game."""

from tablesession.table import roster, timers, wandering
from tablesession.table.play import Play
from tablesession.table.settings import Party
from tablesession.table.state import Table


def lay_table(play: Play, party: Party) -> None:
    play.table = Table(party.settings, party.rulings)
    roster.seat(play, party.characters, "character")
    if party.settings.wandering:
        wandering.switch(play, on=True)
    play.roller.follow_up()
    for name, threat in party.settings.threat.items():
        if threat.running:
            timers.launch_threat(play, name, threat)
