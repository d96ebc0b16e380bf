"""The party file as it was when a command was played. A save changes it, and a few commands look into it."""

from bisect import bisect
from functools import cached_property
from typing import Any, cast

from msgspec.structs import replace

from tablesession.history.store import History
from tablesession.model.party import Party
from tablesession.model.prep import Prep


class OldParties:
    def __init__(self, history: History, now: Party) -> None:
        self._saves = history.save_times()
        replaced = [cast(Party, _Replaced(history, saved_at, now.prep)) for saved_at in self._saves]
        self._parties = [*replaced, now]

    def at(self, time: float) -> Party:
        return self._parties[bisect(self._saves, time)]


class _Replaced:
    """Stands for the party that a save replaced. Its text is read only if a command asks something of it."""

    def __init__(self, history: History, saved_at: float, prep: Prep) -> None:
        self._history = history
        self._saved_at = saved_at
        self._prep = prep

    @cached_property
    def _party(self) -> Party:
        from tablesession.partyfile.read import read_party

        file = read_party(self._history.replaced_text(self._saved_at), "The party file before a save")
        return replace(file.party, prep=self._prep)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._party, name)
