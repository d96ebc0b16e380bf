"""The help pages, made from the commands' own declarations."""

from contextlib import suppress

from tablesession.commands.catalogue import COMMANDS, command_for, name_meant_by
from tablesession.commands.command import Command
from tablesession.commands.context import Page
from tablesession.commands.grammar.verbs import VERBS
from tablesession.commands.keys import KEYS_HELP
from tablesession.model.log import Line
from tablesession.model.settings import Settings
from tablesession.refusal import Refusal
from tablesession.rules.registry import systems_of
from tablesession.words.english import singular
from tablesession.words.spelling import did_you_mean
from tablesession.words.text import fold

_FIRST_THINGS = (
    "Type what happens; the line under it shows how it reads, and its odds.",
    "End it with `= 5 2 6` for real dice. `Tab` takes an offer, `Ctrl+Z` undoes.",
    "Type `keys`, `sentences`, `names`, `dice` or any word for more. `PgDn` goes on.",
)

# With the lines above, these fill the first screen at 80x24. A check comes first, in the table's own system.
_MOST_DONE = (
    ("wren dex untie vs guard", "Race a task against what is coming"),
    ("wait", "Run the clock until something happens"),
    ("fight 3 goblins", "Start a fight; `Space` passes the go"),
    ("hild attacks g2", "Roll to hit Goblin 2, and offer damage"),
    ("hild takes 4", "Take hit points; `heal hild 4` gives back"),
    ("g2 is stunned for 2 rounds", "Give a condition that ends on time"),
    ("hild lights a torch", "Take one from a pack, and burn it down"),
    ("party gains 50 xp", "Count XP or gear; `split 90 gp` shares"),
    ("fix", "Mend an old line, and keep the later dice"),
)

_EXAMPLE_WIDTH = 30


def _other_verbs(command: Command) -> str:
    return ", ".join(f"`{verb}`" for verb in command.verbs)


TOPICS = {
    "keys": KEYS_HELP,
    "sentences": (
        "A line may start with who does it: `hild attacks g2`, `the goblins are prone`, `party gains 50 xp`.",
        "With no verb, `hild str` is a check and `wren dex vs guard` a race. `g2 -5` hurts; `hild +4` heals.",
        "`2d6` is rolled, `2 turns` are waited, and `2 in 6` is a chance.",
        "The past tense will do: `hild was hit for 3`. A question shows the answer: `what is hild's ac`.",
        "Several commands are one step, if only one rolls: `hild takes 1d6 and is prone`, `g1 dies; next`.",
        "A first word that is a command stays one. A line that reads two ways is refused, with both offered.",
        *(
            f"Other words for `{name}`: {_other_verbs(each)}."
            for name, each in COMMANDS.items()
            if each.verbs
        ),
    ),
    "names": (
        "Case and accents do not matter. A whole name wins, then any start of a name or of one of its words.",
        "`g2` is Goblin 2; `the thief` goes by class. Several are `g1-4`, `g1,3`, `hild,wren` or `goblins`.",
        "`party`, `foes`, `pcs` (the characters without allies) and `party except mab` name several too.",
        "`failed` and `passed` are those who did so in the last roll of several.",
        "Keywords, abilities and numbers never match part of a name. Quotes make any text literal.",
    ),
    "dice": (
        "`2d6+1`, `4d6dl1`, `d20+5 adv`, `3d6 x 10`, `d66`, `4dF`, `3d6!`, `2-8`. `help roll` explains them.",
        "Real dice: end any command that rolls with `= 5 2 6`, the faces as they fell.",
        "The order is d20 before situation die, abilities as typed, task before threat, count before hit "
        "points, party before foes. Dice that follow from others may be left off, and are then rolled.",
        "`total 15` takes a called number, or the kept die, as it is.",
    ),
    "durations": (
        "`3 rounds`, `3r`, `2t`, `1d6 turns`, `45s`, `90m`, `1h30m`, `2 days`, `half an hour`, `two turns`.",
        "A round is 10 seconds and a turn 10 minutes, until `option round` or `option turn` changes them.",
    ),
}


def help_page(topic: str, settings: Settings) -> Page:
    """One command's page, a topic, the hits of a search, or with no topic everything in brief."""
    title = f"Help: {topic}" if topic else "Help"
    lines = _help_lines(fold(topic), settings)
    return Page(title, lines, is_help=True)


def in_prose(command: Command) -> str:
    prose = f"{command.summary}. {command.details}".strip()
    if command.short:
        prose += f" Short form: `{command.short}`."
    if command.verbs:
        prose += f" Other words: {_other_verbs(command)}."
    return prose


def _help_lines(key: str, settings: Settings) -> list[Line]:
    if not key:
        return _overview(settings)
    if key in TOPICS:
        return [Line(text) for text in TOPICS[key]]
    first_word = key.split()[0]
    with suppress(Refusal):
        return _entry(command_for(first_word), settings)
    if key in VERBS:
        return _entry(COMMANDS[VERBS[key].command], settings)
    if hits := _search_commands(key, settings) + _search_topics(key):
        return hits
    slip = did_you_mean(key, [*COMMANDS, *TOPICS])
    return [Line(f"Nothing in the help mentions that.{slip}", "quiet")]


def _search_commands(key: str, settings: Settings) -> list[Line]:
    """Those that are about it come before those that only mention it."""
    about = []
    others = []
    for command in COMMANDS.values():
        text = " ".join(line.text for line in _entry(command, settings))
        is_meant = command.name == name_meant_by(key)
        if is_meant or _mentions(f"{command.usage} {command.summary}", singular(key)):
            about.append(command)
        elif _mentions(text, key):
            others.append(command)
    lines = []
    for command in about + others:
        lines.append(Line(command.usage, "heading"))
        lines.append(Line(f"  {command.summary}: `{command.examples[0]}`"))
    return lines


def _search_topics(key: str) -> list[Line]:
    lines = []
    for name, texts in TOPICS.items():
        hits = [text for text in texts if _mentions(f"{name} {text}", key)]
        if hits:
            lines.append(Line(name.capitalize(), "heading"))
            lines += [Line(f"  {text}") for text in hits]
    return lines


def _mentions(text: str, key: str) -> bool:
    return all(word in text.lower() for word in key.split())


def _overview(settings: Settings) -> list[Line]:
    lines = [Line(text) for text in _FIRST_THINGS]
    lines += _most_done(settings)
    family = ""
    for command in COMMANDS.values():
        if command.family != family:
            family = command.family
            lines.append(Line(family, "heading"))
        lines.append(_in_brief(_short_example(command, settings), command.summary, command.short))
    for name, texts in TOPICS.items():
        lines.append(Line(name.capitalize(), "heading"))
        lines += [Line(f"   {text}") for text in texts]
    return lines


def _most_done(settings: Settings) -> list[Line]:
    check = _short_example(COMMANDS["check"], settings)
    lines = [Line("What you will do most", "heading"), _in_brief(check, "Roll a check, or a saving throw")]
    lines += [_in_brief(example, summary) for example, summary in _MOST_DONE]
    return [*lines, Line("")]


def _in_brief(example: str, summary: str, short: str = "") -> Line:
    padding = " " * (_EXAMPLE_WIDTH - len(example))
    return Line(f"{short:>2} `{example}`{padding}  {summary}")


def _short_example(command: Command, settings: Settings) -> str:
    """The first that fits its column, if any does."""
    examples = _examples(command, settings)
    for example in examples:
        if len(example) <= _EXAMPLE_WIDTH:
            return example
    return examples[0]


def _examples(command: Command, settings: Settings) -> tuple[str, ...]:
    """The first example of `check` is in this table's own system."""
    if command.name != "check":
        return command.examples
    system = systems_of(settings)[settings.system]
    return (f"check hild {system.example}", *command.examples[1:])


def _entry(command: Command, settings: Settings) -> list[Line]:
    lines = [Line(command.usage, "heading"), Line(in_prose(command)), Line("")]
    lines += [Line(f"  `{example}`") for example in _examples(command, settings)]
    if command.name == "check":
        lines += _systems(settings)
    return lines


def _systems(settings: Settings) -> list[Line]:
    lines = [Line(""), Line("Systems, this table's first", "heading")]
    for system in systems_of(settings).values():
        text = f"  {system.name}: {system.summary}"
        options = [f"`{word}`" for word in system.options]
        if options:
            text += f". Words: {', '.join(options)}"
        lines.append(Line(text))
    return lines
