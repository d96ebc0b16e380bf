"""The verbs, in all their forms: the commands' names, and the other words that their records list."""

import re
from functools import cache

from msgspec import Struct

from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.command import Command

_OF_ONE_FORM = ("is", "are")
_ALSO_TAKE_A_NAME = ("remove", "hide", "reveal")


class Verb(Struct, frozen=True):
    command: str
    word: str  # as it is declared
    needs_a_target: bool = False  # what it does, it does to someone else

    @property
    def is_the_commands_name(self) -> bool:
        return self.word == self.command


def takes_a_name(command: Command) -> bool:
    """Whether `WHO VERB ...` can be `VERB WHO ...`."""
    first_part = command.usage.split()[1:2]
    return first_part in (["WHO"], ["[WHO]"]) or command.name in _ALSO_TAKE_A_NAME


def _forms(word: str) -> list[str]:
    """For one and for several: `takes` and `take`, `tries` and `try`."""
    if word in _OF_ONE_FORM:
        return [word]
    if not word.endswith("s"):
        return [word, f"{word}s"]
    if word.endswith("ries"):
        return [word, word.removesuffix("ies") + "y"]
    return [word, word.removesuffix("s")]


def _every_verb() -> dict[str, Verb]:
    """A declared verb wins over a command's name: `hild finds 5 gp` is no search of the log."""
    verbs: dict[str, Verb] = {}
    for name in COMMANDS:
        verbs |= dict.fromkeys(_forms(name), Verb(name, name))
    for command in COMMANDS.values():
        for pattern in command.verbs:
            word = pattern.split()[0]
            verbs |= dict.fromkeys(_forms(word), Verb(command.name, word, "TARGET" in pattern))
    return verbs


def _as_said_after_a_name() -> list[str]:
    said = []
    for command in filter(takes_a_name, COMMANDS.values()):
        said += [pattern.split()[0] for pattern in command.verbs]
        said.append(command.name)
    return [*said, "rolls"]


def _may_come_first(form: str) -> bool:
    """An order such as `kill g2` may. A question such as `is hild prone` may not."""
    verb = VERBS[form]
    return not verb.is_the_commands_name and verb.command != "effect" and not form.endswith("s")


@cache
def words_of_idioms() -> frozenset[str]:
    patterns = " ".join(pattern for command in COMMANDS.values() for pattern in command.idioms)
    return frozenset(re.findall("[a-z]+", patterns))


VERBS = _every_verb()
VERBS_AFTER_A_NAME = _as_said_after_a_name()
FIRST_VERBS = list(filter(_may_come_first, VERBS))
