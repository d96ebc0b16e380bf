"""Every command, and finding one by what was typed."""

import re

from tablesession.commands.command import Command
from tablesession.commands.families import (
    add,
    app,
    attacks,
    checks,
    clock,
    counters,
    dice,
    effects,
    fights,
    files,
    lasts,
    lights,
    presence,
    races,
    referee,
    remove_and_hide,
    rest,
    rulings,
    set_field,
    show_and_log,
    threats,
    timers,
    undo,
    wandering,
    wounds,
)
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

# In the order of the help and the reference.
_FAMILIES = (
    races,
    lasts,
    threats,
    checks,
    attacks,
    dice,
    referee,
    rulings,
    clock,
    rest,
    wandering,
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
    show_and_log,
    undo,
    files,
    app,
)

# What a GM may reach for instead. These are pointed to the command, and never run as it.
_ALSO_CALLED = {
    "damage": ("hit", "hurt", "dmg", "wound"),
    "dead": ("kill", "die"),
    "rest": ("camp", "sleep"),
    "next": ("turn", "pass"),
    "spend": ("use", "eat", "pay"),
    "gain": ("give", "xp", "loot"),
    "show": ("sheet", "stats", "status", "look"),
    "undo": ("oops", "fix", "mistake", "slip"),
    "find": ("search", "history", "log"),
    "light": ("torch", "lantern"),
    "effect": ("condition",),
    "quit": ("exit",),
}

_LIKE_DICE = re.compile(r"\d*d\d+.*")


def _every_command() -> dict[str, Command]:
    commands = {}
    for module in _FAMILIES:
        for command in module.family.commands:
            commands[command.name] = command
    return commands


COMMANDS = _every_command()
_SHORT = {command.short: command for command in COMMANDS.values() if command.short}


def command_for(word: str) -> Command:
    """By its name, its short form, or any start of its name that fits no other."""
    key = fold(word)
    if key in COMMANDS:
        return COMMANDS[key]
    if key in _SHORT:
        return _SHORT[key]
    fits = [name for name in COMMANDS if name.startswith(key)]
    if not key or not fits:
        raise _no_command(word)
    usable = [name for name in fits if not COMMANDS[name].in_full]
    if len(usable) == 1:
        return COMMANDS[usable[0]]
    if len(fits) == 1:
        raise Unfinished(f"Type `{fits[0]}` in full.")
    raise Unfinished(f'"{word}" could be {listing(fits, "or")}.')


def name_meant_by(key: str) -> str | None:
    """The name of the command for which this is another word."""
    for name, words in _ALSO_CALLED.items():
        if key in words:
            return name
    return None


def _no_command(word: str) -> Refusal:
    key = fold(word)
    if _LIKE_DICE.fullmatch(key):
        return Refusal("To roll dice, start with `roll`, as in `roll 2d6`.")
    if meant := name_meant_by(key):
        advice = f" Did you mean {meant}?"
    elif slip := did_you_mean(key, COMMANDS):
        advice = slip
    else:
        advice = " A line starts with what to do, as in `damage hild 4`."
    return Refusal(f'There is no command "{word}".{advice} `help` lists them.')
