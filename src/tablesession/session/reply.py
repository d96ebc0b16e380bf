"""What a session answers, for a front to show."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from tablesession.commands import requests
from tablesession.commands.context import Page
from tablesession.model.log import Fired, Line, Tone
from tablesession.words.rolls import Odds
from tablesession.words.text import clean


class Reply(Struct, frozen=True):
    ok: bool = True
    lines: Sequence[Line] = ()  # what was logged, or else what there is to say
    banner: Sequence[Line] = ()
    offers: Sequence[str] = ()
    prompt: str = ""  # a line for the GM to edit
    page: Page | None = None
    outcome: str | None = None
    value: int | None = None
    odds: Odds | None = None
    undisturbed: Fraction | None = None
    fired: Sequence[Fired] = ()
    request: requests.ForTheFront | None = None

    def with_notices(self, notices: Sequence[str]) -> "Reply":
        more = [Line(clean(notice), "mixed") for notice in notices]
        return replace(self, lines=[*self.lines, *more], banner=[*self.banner, *more])


def saying(text: str, *, ok: bool = True) -> Reply:
    tone: Tone = "plain" if ok else "bad"
    lines = [Line(clean(line), tone) for line in text.split("\n")]
    return Reply(ok, lines, lines)
