"""Rolling a length of time such as `1d6 rounds`, and logging what came of it."""

from msgspec import Struct

from tablesession.commands.checking.rolling import roll_for_value
from tablesession.commands.command import Call
from tablesession.dice.roller import Roll
from tablesession.words.durations import Duration
from tablesession.words.rolls import working


class RolledTime(Struct, frozen=True):
    seconds: int
    roll: Roll

    def log(self, call: Call, text: str) -> None:
        """The dice are shown under the text, if there were any."""
        call.play.log(text)
        if self.roll.dice.count:
            call.play.detail(working(self.roll))


def roll_time(call: Call, duration: Duration, reading: str) -> RolledTime:
    roll = roll_for_value(call, duration.dice, reading)
    return RolledTime(duration.seconds(roll.total, call.table.lengths), roll)
