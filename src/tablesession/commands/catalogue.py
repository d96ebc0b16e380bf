"""Every command, and finding one by what was typed."""

from tablesession.commands import checks, creatures, fights, keeping, passing, races, setting, things
from tablesession.commands.command import Command
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.text import did_you_mean, fold, listing

COMMANDS: dict[str, Command] = {
    command.name: command
    for module in (races, checks, passing, fights, creatures, setting, things, keeping)
    for command in module.family.commands
}
_SHORT = {command.short: command for command in COMMANDS.values() if command.short}


def command_for(word: str) -> Command:
    """By its name, its short form, or any start of its name that fits no other."""
    key = fold(word)
    if found := COMMANDS.get(key) or _SHORT.get(key):
        return found
    fits = [command for name, command in COMMANDS.items() if key and name.startswith(key)]
    if len(usable := [command for command in fits if not command.in_full]) == 1:
        return usable[0]
    if len(fits) == 1:
        raise Unfinished(f"Type `{fits[0].name}` in full.")
    if fits:
        raise Unfinished(f'"{word}" could be {listing((command.name for command in fits), "or")}.')
    dice = f" To roll dice, type `roll {word}`." if "d" in key and any(map(str.isdigit, key)) else ""
    raise Refusal(f'There is no command "{word}".{dice or did_you_mean(key, COMMANDS)} `help` lists them.')
