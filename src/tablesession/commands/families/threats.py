"""`threat`: putting something that is coming on the track."""

from tablesession.commands.command import Call, Family
from tablesession.commands.rolling import foresee_value
from tablesession.moves import timers
from tablesession.parsing.clock.threats import read_threat

family = Family("Races against time")


@family.command(
    "threat NAME [[every] DURATION or at WHEN]",
    "Put something that is coming on the track",
    "threat jailer 1d6 rounds",
    "threat patrol every 3t",
    "threat wolves at dusk",
    "threat the flood arrives in 1d6 turns",
    idioms={
        "THING in TIME": "THING in TIME",
        "THING at WHEN": "THING at WHEN",
        "THING every TIME": "THING every TIME",
    },
)
def threat(call: Call) -> None:
    """A name alone starts the threat that is prepared in the party file, or else takes 1d6 rounds. With
    `every` it starts again each time it arrives. While one of that name is on the track, a second needs
    its own time."""
    name, coming = read_threat(call.words, call.table)
    call.finish()
    duration = timers.time_to_come(coming, call.table)
    foresee_value(call, duration.dice, f"{name}: {timers.when_it_comes(coming)}")
    timers.launch_threat(call.play, name, coming)
    if duration.dice.count:
        call.value = call.play.roller.rolls[0].total
