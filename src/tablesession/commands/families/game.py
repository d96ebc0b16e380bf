"""Commands about the game rather than in it: the log, undo, files and the app."""

from tablesession.commands import requests
from tablesession.commands.command import Call, Family, Page
from tablesession.names.creatures import label
from tablesession.parsing.creatures import nobody
from tablesession.refusal import Refusal, Unfinished
from tablesession.views.sheets import sheet_lines, table_lines
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean

family = Family("The game")


def _unquoted(text: str) -> str:
    inner = text[1:-1]
    return inner if text[:1] + text[-1:] in ('""', "“”") and '"' not in inner and "”" not in inner else text


@family.command("show [WHO]", "Show a whole sheet, or the whole table", "show", "show wren")
def show(call: Call) -> None:
    who = call.named(among=list)
    if not who and call.words.left:
        raise nobody(call.words, call.table)
    call.finish()
    sheets = [line for creature in who for line in sheet_lines(call.table, creature)]
    call.page = Page(label(who), sheets) if who else Page("The table", table_lines(call.table))


@family.command(
    "note TEXT", "Write something in the log", "note The prisoner owes Wren a favour", free_text=True
)
def note(call: Call) -> None:
    if not call.text:
        raise Unfinished("Note what? Type it as it comes.")
    call.play.log(_unquoted(call.text), "note")


@family.command("find TEXT", "Search the log", "find prisoner", free_text=True)
def find(call: Call) -> None:
    if not _unquoted(call.text):
        raise Unfinished("Find what? Type some words from the log.")
    call.reading, call.request = f"Search the log for {call.text}", requests.Find(_unquoted(call.text))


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


@family.command("save [FILE]", "Write the table as a party file", "save", "save friday.toml", free_text=True)
def save(call: Call) -> None:
    """Play is saved with every command anyway; this makes one file to keep or to carry. It goes beside
    the party file, as PARTY.saved.toml unless named, and never replaces a file that someone has written,
    edited or played from."""
    call.request = requests.Save(_unquoted(call.text))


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


@family.command(
    "help [COMMAND]", "Show or search the help", "help", "help time", "help torch", free_text=True
)
def help_(call: Call) -> None:
    call.request = requests.Help(call.text)


@family.command("theme NAME", "Change the colours", "theme nord")
def theme(call: Call) -> None:
    """Tab lists the themes. The choice is remembered."""
    themes, typed = call.context.themes, call.words.phrase()
    name = call.words.name(themes) if themes else call.words.read()
    if not typed:
        raise Unfinished("Which theme? Tab lists them.")
    if not name:
        raise Refusal(
            f'No theme is called "{typed}".{did_you_mean(typed, themes)} Try {listing(themes, "or")}.'
        )
    call.finish()
    call.reading, call.request = f"Theme: {name}", requests.Theme(name)


@family.command("quit", "Leave; everything is saved already", "quit", short="q")
def quit_(call: Call) -> None:
    call.finish()
    call.request = requests.Quit()
