"""`undo` and `redo`."""

from tablesession.commands import requests
from tablesession.commands.command import Call, Family

family = Family("The game")


@family.command("undo", "Take back the last command", "undo", short="u")
def undo(call: Call) -> None:
    """It takes back all that the command set off, and works after reopening too. Up then recalls the
    line with its dice attached, so mending an old slip costs nobody a roll."""
    call.finish()
    call.request = requests.Undo()


@family.command("redo", "Bring back what was undone, with the same dice", "redo")
def redo(call: Call) -> None:
    call.finish()
    call.request = requests.Redo()
