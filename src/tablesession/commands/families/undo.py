"""`undo`, `redo` and `fix`."""

import re

from tablesession.commands import requests
from tablesession.commands.command import Call, Family
from tablesession.refusal import Refusal
from tablesession.words.numbers import NUMBER_WORDS, number_of

family = Family("The game")

_BEFORE_THE_COUNT = ("the", "my", "last", "again")
_AFTER_THE_COUNT = ("command", "commands", "step", "steps", "line", "lines", "times", "more")
_NUMBER_AND_LINE = re.compile(
    r"""
    (?: \#? (?P<number> [0-9]{1,9} )
      | (?: the [ ] )? last (?: [ ] (?: command | line | one ) )?
      | (?: that | it ) $
    )
    [:.]?                      # as a list is read out
    (?: [ ] (?: to | with | should [ ] be ) (?= [ ] ) )?
    (?: [ ]+ (?P<line> .* ) )?
    """,
    re.VERBOSE | re.IGNORECASE,
)


@family.command(
    "undo [N]",
    "Take back the last command, or the last N",
    "undo",
    "undo 3",
    short="u",
    idioms={
        "undo that|it": "",
        "rewind|revert [NUMBER]": "NUMBER",
        "take that|it back": "",
        "oops|whoops": "",
        "scratch|strike|cancel that": "",
    },
)
def undo(call: Call) -> None:
    """It takes back all that the command set off, and works after reopening too. Up then recalls the
    line with its dice attached. To change an older command and keep the later ones, use `fix`."""
    call.request = requests.Undo(_read_count(call))


@family.command(
    "redo [N]",
    "Bring back what was undone, with the same dice",
    "redo",
    idioms={"undo [the] undo": "", "redo that|it": ""},
)
def redo(call: Call) -> None:
    call.request = requests.Redo(_read_count(call))


def _read_count(call: Call) -> int:
    words = call.words
    name = call.command.name
    while words.peek() in _BEFORE_THE_COUNT:
        words.skip()
    count = 1
    if words.pass_over("twice"):
        count = 2
    elif words.peek() in NUMBER_WORDS:
        count = int(number_of(words.peek()))
        words.skip()
    elif words.left and not words.peek()[:1].isalpha():
        count = words.number(f"How many commands? It goes: {call.command.usage}")
    words.pass_over(*_AFTER_THE_COUNT)
    if words.left:
        offers = [f"fix undo {call.text}", name] if name == "undo" else [name]
        raise Refusal(f'Cannot place "{words.phrase()}". It goes: {call.command.usage}', offers=offers)
    if count < 1:
        raise Refusal(f"`{name}` takes 1 command or more.", offers=[name])
    return count


@family.command(
    "fix [N [LINE or none]]",
    "Mend an old command, and keep those after it",
    "fix",
    "fix 1 damage wren 4",
    "fix 1 none",
    idioms={
        "[show] [the] history": "",
        "[TEXT] NUMBER not COUNT": "TEXT NUMBER not COUNT",
        "[TEXT] NUMBER instead of COUNT": "TEXT NUMBER not COUNT",
        "[TEXT] ONE not TARGET": "TEXT ONE not TARGET",
        "undo THING": "undo THING",
        "undo WHO [TEXT]": "undo WHO TEXT",
    },
    free_text=True,
)
def fix(call: Call) -> None:
    """Alone it lists the latest commands, numbered back from 1. `fix N LINE` puts LINE in that command's
    place, `fix N none` takes it out, and `fix N` brings it into the prompt. With words for the number, as in
    `fix 900 gp to 90 gp`, it offers the numbered line. The later commands are played again with the dice
    and the selection that they had, and the new line keeps the old faces where it rolls the same dice. A
    fix is one step for `undo`. It reaches back 200 commands, or to the last edit of the party file or
    restart."""
    found = _NUMBER_AND_LINE.fullmatch(call.text)
    if not found:
        call.request = requests.Fix(said=call.text)
        return
    number = int(found["number"] or 1)
    if number == 0:
        raise Refusal("Commands are counted back from 1; `fix` alone lists them.", offers=["fix"])
    call.request = requests.Fix(number, found["line"] or "", call.text)
