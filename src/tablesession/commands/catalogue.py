"""Every command, and finding one by what was typed."""

from tablesession.commands.command import Command
from tablesession.commands.families import (
    add,
    app,
    attacks,
    cast,
    checks,
    clock,
    counters,
    dice,
    effects,
    fights,
    files,
    give,
    journeys,
    lasts,
    levels,
    lights,
    notes,
    option,
    presence,
    races,
    referee,
    remove_and_hide,
    rest,
    rooms,
    rulings,
    set_field,
    show_and_log,
    sides,
    split,
    tables,
    threats,
    timers,
    undo,
    wandering,
    wounds,
)
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.english import listing
from tablesession.words.text import fold

# In the order of the help and the reference.
_FAMILIES = (
    races,
    lasts,
    threats,
    checks,
    attacks,
    dice,
    tables,
    referee,
    rulings,
    clock,
    rest,
    journeys,
    wandering,
    lights,
    timers,
    rooms,
    fights,
    sides,
    add,
    wounds,
    effects,
    presence,
    counters,
    levels,
    give,
    split,
    cast,
    set_field,
    remove_and_hide,
    show_and_log,
    notes,
    undo,
    option,
    files,
    app,
)

# What a GM may reach for instead. These are pointed to the command, and never run as it.
_ALSO_CALLED = {
    "next": ("turn", "pass"),
    "gain": ("xp", "loot"),
    "show": ("sheet", "status", "look"),
    "undo": ("oops", "mistake", "slip"),
    "find": ("search", "history", "log"),
    "light": ("torch", "lantern"),
    "effect": ("condition",),
    "option": ("options", "settings", "setting", "config", "system"),
    "quit": ("exit",),
}


def _every_command() -> dict[str, Command]:
    commands = {}
    for module in _FAMILIES:
        for command in module.family.commands:
            commands[command.name] = command
    return commands


COMMANDS = _every_command()
_SHORT = {command.short: command for command in COMMANDS.values() if command.short}


def is_a_command(key: str) -> bool:
    """Whether this is a command's whole name or its short form."""
    return key in COMMANDS or key in _SHORT


def starts_a_command(key: str) -> bool:
    return bool(key) and any(name.startswith(key) for name in COMMANDS)


def command_for(word: str) -> Command:
    """By its name, its short form, or any start of its name that fits no other."""
    key = fold(word)
    if key in COMMANDS:
        return COMMANDS[key]
    if key in _SHORT:
        return _SHORT[key]
    if not starts_a_command(key):
        raise Refusal(f'There is no command "{word}". `help` lists them.')
    fits = [name for name in COMMANDS if name.startswith(key)]
    usable = [name for name in fits if not COMMANDS[name].in_full]
    if len(usable) == 1:
        return COMMANDS[usable[0]]
    if len(fits) == 1:
        raise Unfinished(f"Type `{fits[0]}` in full.")
    raise Unfinished(f'"{word}" could be {listing(fits, "or")}.', swaps=[(word, name) for name in usable])


def name_meant_by(key: str) -> str | None:
    """The name of the command for which this is another word."""
    for name, words in _ALSO_CALLED.items():
        if key in words:
            return name
    return None
