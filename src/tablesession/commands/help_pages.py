"""The help pages, made from the commands' own declarations."""

from contextlib import suppress

from tablesession.commands.catalogue import COMMANDS, OTHER_WORDS, command_for
from tablesession.commands.command import Command, Page
from tablesession.model.log import Line
from tablesession.model.settings import Settings
from tablesession.refusal import Refusal
from tablesession.rules.registry import systems_of
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

_FIRST_THINGS = (
    "Type a command; the line under it shows how it reads, and its odds.",
    "Its first letter often does, and so does the start of a name: `d g2 5`.",
    "End it with `= 5 2 6` for real dice. `Tab` completes, `Ctrl+Z` undoes.",
    "Type `keys`, `names`, `dice`, `durations` or any word to look it up.",
)

TOPICS = {
    "keys": (
        "`Space` on an empty prompt: the next go; outside a fight it types `next`, for Enter to confirm",
        "`1`-`9`, `Left`, `Right` on an empty prompt: select a creature, who then stands in for WHO",
        "`Tab`: complete a word, or take what is offered; `Ctrl+P` lists the commands",
        "`Up`, `Down`: recall lines; an undone line comes back with its dice",
        "`?` on an empty prompt, `F1`: help; `Esc`: clear the prompt, close a page, drop the selection",
        "`PgUp`, `PgDn`: scroll the log, or an open page",
        "`Ctrl+Z` undo, `Ctrl+Y` redo, `Ctrl+S` save, `Ctrl+Q` quit",
    ),
    "names": (
        "Case and accents do not matter. A whole name wins, then any start of a name or of one of its words.",
        "`g2` is Goblin 2. Several are `g1-4`, `hild,wren`, `goblins`, `party` or `foes`.",
        "Keywords, abilities and numbers never match part of a name. Quotes make any text literal.",
    ),
    "dice": (
        "Real dice: end any command that rolls with `= 5 2 6`, the faces as they fell.",
        "The order is d20 before situation die, abilities as typed, task before threat, count before hit "
        "points, party before foes. Dice that follow from others may be left off, and are then rolled.",
        "`total 15` takes a called number, or the kept die, as it is.",
    ),
    "durations": (
        "`3 rounds`, `3r`, `2t`, `1d6 turns`, `45s`, `90m`, `1h30m`, `2 days`.",
        "A round is 10 seconds and a turn 10 minutes, unless `[clock]` in the party file says otherwise.",
    ),
}


def help_page(topic: str, settings: Settings) -> Page:
    """One command's page, a topic, the hits of a search, or with no topic everything in brief."""
    return Page(f"Help: {topic}" if topic else "Help", _help_lines(fold(topic), settings), is_help=True)


def _help_lines(key: str, settings: Settings) -> list[Line]:
    if not key:
        return _overview(settings)
    if key in TOPICS:
        return [Line(text) for text in TOPICS[key]]
    with suppress(Refusal):
        return _entry(command_for(key.split()[0]), settings)
    lines = []
    for command in COMMANDS.values():
        entry = _entry(command, settings)
        if OTHER_WORDS.get(key) == command.name or _mentions(" ".join(line.text for line in entry), key):
            lines += [Line(command.usage, "heading"), Line(f"  {command.summary}: `{command.examples[0]}`")]
    for name, texts in TOPICS.items():
        if hits := [Line(f"  {text}") for text in texts if _mentions(f"{name} {text}", key)]:
            lines += [Line(name.capitalize(), "heading"), *hits]
    return lines or [
        Line(f"Nothing in the help mentions that.{did_you_mean(key, [*COMMANDS, *TOPICS])}", "quiet")
    ]


def _mentions(text: str, key: str) -> bool:
    return all(word in text.lower() for word in key.split())


def _overview(settings: Settings) -> list[Line]:
    lines, family = [Line(text) for text in _FIRST_THINGS], ""
    for command in COMMANDS.values():
        if command.family != family:
            lines.append(Line(family := command.family, "heading"))
        example = min(_examples(command, settings), key=lambda text: len(text) > 30)
        lines.append(
            Line(f"{command.short:>2} `{example}`{' ' * max(30 - len(example), 0)}  {command.summary}")
        )
    for name, texts in TOPICS.items():
        lines += [Line(name.capitalize(), "heading"), *(Line(f"   {text}") for text in texts)]
    return lines


def _examples(command: Command, settings: Settings) -> tuple[str, ...]:
    if command.name != "check":
        return command.examples
    return (f"check hild {systems_of(settings)[settings.system].example}", *command.examples[1:])


def in_prose(command: Command) -> str:
    short = f" Short form: `{command.short}`." if command.short else ""
    return f"{command.summary}. {command.details}".strip() + short


def _entry(command: Command, settings: Settings) -> list[Line]:
    lines = [Line(command.usage, "heading"), Line(in_prose(command))]
    lines += [Line(""), *(Line(f"  `{example}`") for example in _examples(command, settings))]
    if command.name == "check":
        lines += [Line(""), Line("Systems, this table's first", "heading")]
        for system in systems_of(settings).values():
            options = ", ".join(f"`{word}`" for word in system.options)
            lines.append(
                Line(f"  {system.name}: {system.summary}" + (f". Words: {options}" if options else ""))
            )
    return lines
