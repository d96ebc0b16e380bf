"""Reading `using SYSTEM`, which makes one check under other rules."""

from collections.abc import Collection

from tablesession.model.table import Table
from tablesession.parsing.settings.games import game_called, game_keys
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules.check_system import System
from tablesession.rules.registry import systems_of
from tablesession.words.english import listing
from tablesession.words.spelling import did_you_mean, keyword_swaps
from tablesession.words.text import fold


def take_system(words: Words, table: Table) -> System:
    """Take each `using SYSTEM` out of the words. The last one counts."""
    systems = systems_of(table.settings)
    system = systems[table.settings.system]
    while (skip := words.before("using")) < words.left:
        ahead = words.after(skip + 1)
        name = _read_system_name(ahead, systems)
        if name is None:
            raise _no_such_system(ahead, list(systems))
        system = systems[name]
        words.drop_until(ahead, skip)
    return system


def _read_system_name(words: Words, systems: Collection[str]) -> str | None:
    """A packaged game stands for the system that it checks with."""
    typed = words.peek()
    if typed not in map(fold, systems) and (game := game_called(typed)):
        words.skip()
        return str(game_keys(game)["system"])
    return words.name(systems)


def _no_such_system(words: Words, systems: list[str]) -> Refusal:
    known = listing(systems, "or", most=12)
    if not words.left:
        return Unfinished(f"Using which system? {known}.")
    typed = words.phrase(1)
    slip = did_you_mean(typed, systems)
    return Refusal(f'No system is called "{typed}".{slip} Use {known}.', swaps=keyword_swaps(typed, systems))
