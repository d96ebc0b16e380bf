"""`help`, `theme` and `quit`: the commands about the app itself."""

from tablesession.commands import requests
from tablesession.commands.command import Call, Family
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean

family = Family("Settings, files and the app")


@family.command(
    "help [COMMAND]", "Show or search the help", "help", "help time", "help torch", free_text=True
)
def help_(call: Call) -> None:
    call.request = requests.Help(call.text)


@family.command("theme NAME", "Change the colours", "theme nord")
def theme(call: Call) -> None:
    """Tab lists the themes. The choice is remembered."""
    themes = call.context.themes
    typed = call.words.phrase()
    name = call.words.name(themes) if themes else call.words.read()
    if not typed:
        raise Unfinished("Which theme? Tab lists them.")
    if not name:
        slip = did_you_mean(typed, themes)
        raise Refusal(f'No theme is called "{typed}".{slip} Try {listing(themes, "or")}.')
    call.finish()
    call.reading = f"Theme: {name}"
    call.request = requests.Theme(name)


@family.command("quit", "Leave; the history has kept everything", "quit", short="q")
def quit_(call: Call) -> None:
    call.finish()
    call.request = requests.Quit()
