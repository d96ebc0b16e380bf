"""What a line would do: it is played on a table that is then thrown away, and its dice are not told."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from msgspec import Struct

from tablesession.commands import interpreter, offers
from tablesession.commands.context import Context
from tablesession.commands.requests import Request
from tablesession.dice.roller import Roll
from tablesession.model.log import Tone
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.rolls import Odds, labelled_working, percent, spread

if TYPE_CHECKING:
    from tablesession.commands.command import Call, Command

_MOST_TOLD = 12  # rolls, outcomes, or lines of the log
_MOST_LETTERS = 100
_OUTCOMES_OF_MANY = 3
_SHORT_OUTCOME = 14


class Preview(Struct, frozen=True):
    command: "Command | None" = None
    reading: str = ""
    odds: Odds | None = None
    tones: Mapping[str, Tone] = {}  # by outcome; empty where the odds are by value
    odds_note: str = ""
    undisturbed: Fraction | None = None
    undisturbed_note: str = ""
    offers: Sequence[str] = ()  # what was probably meant, where there is a problem
    typed: str = ""  # how the typed numbers were read
    problem: str = ""
    unfinished: bool = False
    request: Request | None = None

    def chances(self) -> list[tuple[str, Tone]]:
        chances = self._own_chances()
        if self.undisturbed_note:
            chances.append((self.undisturbed_note, "mixed"))
        return chances

    def _own_chances(self) -> list[tuple[str, Tone]]:
        if self.odds and self.tones:
            return self._by_outcome(self.odds)
        if self.odds:
            return [(spread(self.odds), "plain")]
        if self.odds_note:
            return [(self.odds_note, "quiet")]
        return []

    def _by_outcome(self, odds: Odds) -> list[tuple[str, Tone]]:
        chances = []
        is_too_long = sum(map(len, odds)) > _MOST_LETTERS  # as the rows of a random table may be
        told = list(odds)[:_OUTCOMES_OF_MANY] if len(odds) > _MOST_TOLD else list(odds)
        for outcome in told:
            name = outcome
            if is_too_long and len(name) > _SHORT_OUTCOME:
                name = name[: _SHORT_OUTCOME - 1].rstrip() + "…"
            chances.append((f"{name} {percent(odds[outcome])}", self.tones[outcome]))
        if len(told) < len(odds):
            chances.append((f"and {len(odds) - len(told):,} more", "quiet"))
        return chances

    def __str__(self) -> str:
        if self.problem:
            return self.problem
        chances = ", ".join(text for text, _ in self.chances())
        parts = [self.reading, self.typed, chances]
        return " · ".join(part for part in parts if part)


def preview(line: str, context: Context, *, with_offers: bool = True) -> Preview:
    command = None
    try:
        attempt = interpreter.rehearsal(line, context)
        command = attempt.call.command
        call = attempt.play()
    except Refusal as refusal:
        unfinished = isinstance(refusal, Unfinished)
        return Preview(
            command,
            problem=str(refusal),
            unfinished=unfinished,
            offers=offers.offers_for(refusal, line, context) if with_offers else (),
        )
    return Preview(
        command,
        reading=_reading(call),
        odds=call.odds,
        tones=call.tones,
        odds_note=call.odds_note,
        undisturbed=call.undisturbed,
        undisturbed_note=call.undisturbed_note,
        typed=_typed_dice(call),
        request=call.request,
    )


def _typed_dice(call: "Call") -> str:
    typed = [roll for roll in call.play.roller.rolls if roll.typed]
    return "; ".join(map(labelled_working, typed))


def _reading(call: "Call") -> str:
    """The log's own lines serve only where they give no roll away."""
    if call.reading:
        return call.reading
    summary = call.command.summary
    rolled = [roll for roll in call.play.roller.rolls if not roll.typed]
    if rolled:
        dice = ", ".join(map(_what_is_rolled, rolled[:_MOST_TOLD]))
        return f"{summary} · rolls {dice}"
    lines = call.play.lines[:_MOST_TOLD]
    told = "; ".join(line.text for line in lines)
    return told or summary


def _what_is_rolled(roll: Roll) -> str:
    return f"{roll.label} {roll.dice}".strip()
