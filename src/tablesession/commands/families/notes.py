"""`note`: writing in the log, and in the players' recap."""

import re

from tablesession.commands.command import Call, Family
from tablesession.parsing.typed.line import unquoted
from tablesession.refusal import Unfinished

family = Family("The game")

_FOR_THE_PLAYERS = r"(?i)(?:(?:for|to) (?:the )?(?:players|party)[:,]?|players:) (?:- )?(?P<text>.+)"


@family.command(
    "note [public] TEXT",
    "Write something in the log",
    "note The prisoner owes Wren a favour",
    "note public The abbot promised 500 gp",
    free_text=True,
    idioms={"remember [that] TEXT": "TEXT", "WHO misses|miss [TARGET]": "WHO missed TARGET"},
)
def note(call: Call) -> None:
    """A note is the GM's alone, unless `public` puts it in the players' recap as well. A private note
    that starts with that word goes in quotes."""
    first, _, rest = call.text.partition(" ")
    # "Public hanging at noon" is a sentence, and may be a secret.
    is_public = first in ("public", "PUBLIC") or first.lower() == "public:"
    text = unquoted(rest.strip() if is_public else call.text)
    if not text:
        raise Unfinished("Note what? Type it as it comes.")
    call.play.log(text, "note")
    if is_public:
        call.play.detail("in the players' recap", "quiet")
        call.play.chronicle(text)
    elif meant := re.fullmatch(_FOR_THE_PLAYERS, call.text):
        call.play.detail("only you see it: `note public` is for the players' recap", "quiet")
        call.play.offer(f"note public {meant['text']}")
    else:
        call.tip = "Only you see a note. `note public TEXT` is for the players' recap too."
