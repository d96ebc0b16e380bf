"""`save`, `edit` and `restart`: the commands that deal with party files."""

from tablesession.commands import requests
from tablesession.commands.command import Call, Family
from tablesession.parsing.line import unquoted

family = Family("The game")


@family.command("save [FILE]", "Write the table as a party file", "save", "save friday.toml", free_text=True)
def save(call: Call) -> None:
    """Play is saved with every command anyway; this makes one file to keep or to carry. It goes beside
    the party file, as PARTY.saved.toml unless named, and never replaces a file that someone has written,
    edited or played from."""
    call.request = requests.Save(unquoted(call.text))


@family.command("edit", "Open the party file in your editor", "edit")
def edit(call: Call) -> None:
    """What you change there arrives as one step that can be undone, and play is kept."""
    call.finish()
    call.request = requests.Edit()


@family.command("restart", "Begin again from the party file", "restart", in_full=True)
def restart(call: Call) -> None:
    """It must be typed in full, and can be undone."""
    call.finish()
    call.request = requests.Restart()
