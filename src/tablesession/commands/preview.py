"""What a line would do: it is played on a table that is then thrown away, and its dice are not told."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct

from tablesession.commands.command import Call, Command, Context
from tablesession.commands.interpreter import Attempt
from tablesession.commands.requests import Request
from tablesession.model.log import Tone
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.rolls import Odds, labelled_working, percent, spread


class Preview(Struct, frozen=True):
    command: Command | None = None
    reading: str = ""
    odds: Odds | None = None
    tones: Mapping[str, Tone] = {}  # by outcome; empty where the odds are by value
    odds_note: str = ""
    typed: str = ""  # how the typed numbers were read
    problem: str = ""
    unfinished: bool = False
    request: Request | None = None

    def chances(self) -> list[tuple[str, Tone]]:
        if not self.odds:
            return [(self.odds_note, "quiet")] if self.odds_note else []
        if not self.tones:
            return [(spread(self.odds), "plain")]
        return [(f"{name} {percent(chance)}", self.tones[name]) for name, chance in self.odds.items()]

    def __str__(self) -> str:
        chances = ", ".join(text for text, _ in self.chances())
        return self.problem or " · ".join(filter(None, [self.reading, self.typed, chances]))


def preview(line: str, context: Context) -> Preview:
    attempt = None
    try:
        attempt = Attempt(line, context, Random(0), previewing=True)
        call = attempt.play()
    except Refusal as refusal:
        command = attempt.call.command if attempt else None
        return Preview(command, problem=str(refusal), unfinished=isinstance(refusal, Unfinished))
    typed = "; ".join(labelled_working(roll) for roll in call.play.roller.rolls if roll.typed)
    return Preview(
        call.command, _reading(call), call.odds, call.tones, call.odds_note, typed, request=call.request
    )


def _reading(call: Call) -> str:
    if call.reading:
        return call.reading
    rolled = [roll for roll in call.play.roller.rolls if not roll.typed]
    if rolled:
        dice = ", ".join(f"{roll.label} {roll.dice}".strip() for roll in rolled[:12])
        return f"{call.command.summary} · rolls {dice}"
    return "; ".join(line.text for line in call.play.lines[:12]) or call.command.summary
