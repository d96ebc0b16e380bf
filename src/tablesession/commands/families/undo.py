"""`undo`, `redo` and `fix`."""

import re

from tablesession.commands import requests
from tablesession.commands.command import Call, Family
from tablesession.refusal import Refusal

family = Family("The game")

_NUMBER_AND_LINE = re.compile(
    r"""
    (?P<number> [0-9]{1,9} )
    [:.]?                      # as a list is read out
    (?: [ ]+ (?P<line> .* ) )?
    """,
    re.VERBOSE,
)


@family.command(
    "undo [N]",
    "Take back the last command, or the last N",
    "undo",
    "undo 3",
    short="u",
    idioms={
        "undo that|it|last": "",
        "take that|it back": "",
        "oops": "",
    },
)
def undo(call: Call) -> None:
    """It takes back all that the command set off, and works after reopening too. Up then recalls the
    line with its dice attached. To change an older command and keep the later ones, use `fix`."""
    call.request = requests.Undo(_read_count(call))


@family.command("redo [N]", "Bring back what was undone, with the same dice", "redo")
def redo(call: Call) -> None:
    call.request = requests.Redo(_read_count(call))


def _read_count(call: Call) -> int:
    words = call.words
    name = call.command.name
    words.pass_small("the")
    words.pass_over("last")
    count = 1
    if words.peek() not in ("", "command"):
        count = words.number(f"How many commands? It goes: {call.command.usage}")
    words.pass_over("command", "commands")
    call.finish()
    if count < 1:
        raise Refusal(f"`{name}` takes 1 command or more.", offers=[name])
    return count


@family.command(
    "fix [N [LINE or none]]",
    "Mend an old command, and keep those after it",
    "fix",
    "fix 1 damage wren 4",
    "fix 1 none",
    free_text=True,
)
def fix(call: Call) -> None:
    """Alone it lists the latest commands, numbered back from 1. `fix N LINE` puts LINE in that command's
    place, `fix N none` takes it out, and `fix N` brings it into the prompt. The later commands are played
    again with the dice and the selection that they had, and the new line keeps the old faces where it
    rolls the same dice. A fix is one step for `undo`. It reaches back 200 commands, or to the last edit
    of the party file or restart."""
    if not call.text:
        call.request = requests.Fix()
        return
    found = _NUMBER_AND_LINE.fullmatch(call.text)
    if not found or not int(found["number"]):
        raise Refusal(
            "Fix which command? Give its number, counted back from 1; `fix` alone lists them.", offers=["fix"]
        )
    call.request = requests.Fix(int(found["number"]), found["line"] or "")
