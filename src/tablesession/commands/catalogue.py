"""Every command, and finding one by what was typed."""

import re

from tablesession.commands.command import Command
from tablesession.commands.families import (
    add,
    attacks,
    checks,
    clock,
    counters,
    dice,
    effects,
    fights,
    game,
    lights,
    presence,
    races,
    referee,
    remove_and_hide,
    rulings,
    set_field,
    timers,
    wounds,
)
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

_FAMILIES = (
    races,
    checks,
    attacks,
    dice,
    referee,
    rulings,
    clock,
    lights,
    timers,
    fights,
    add,
    wounds,
    effects,
    presence,
    counters,
    set_field,
    remove_and_hide,
    game,
)

COMMANDS: dict[str, Command] = {
    command.name: command for module in _FAMILIES for command in module.family.commands
}
_SHORT = {command.short: command for command in COMMANDS.values() if command.short}

# What a GM may reach for instead. These are pointed to the command, and never run as it.
OTHER_WORDS = {
    word: name
    for name, words in {
        "damage": "hit hurt dmg wound",
        "dead": "kill die",
        "rest": "camp sleep",
        "next": "turn pass",
        "spend": "use eat pay",
        "gain": "give xp loot",
        "show": "sheet stats status look",
        "undo": "oops fix mistake slip",
        "find": "search history log",
        "light": "torch lantern",
        "effect": "condition",
        "quit": "exit",
    }.items()
    for word in words.split()
}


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
    if re.fullmatch(r"\d*d\d+.*", key):
        raise Refusal("To roll dice, start with `roll`, as in `roll 2d6`.")
    slip = f" Did you mean {OTHER_WORDS[key]}?" if key in OTHER_WORDS else did_you_mean(key, COMMANDS)
    advice = slip or " A line starts with what to do, as in `damage hild 4`."
    raise Refusal(f'There is no command "{word}".{advice} `help` lists them.')
