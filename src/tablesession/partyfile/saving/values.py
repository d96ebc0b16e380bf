"""Putting a changed value where the old one stands, in the way that the old one was written."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from tablesession.parsing.values import key_of
from tablesession.partyfile.headings.entries import KeyPath
from tablesession.partyfile.saving.document import Document
from tablesession.words.text import clean
from tablesession.words.whole_numbers import whole_number, written_like

Spelling = Callable[[str], str]


class Place(Struct, frozen=True):
    """Where a value stands in the file, or would."""

    document: Document
    path: KeyPath
    written: Any = None  # None where the file has no such key

    @property
    def key(self) -> str:
        return str(self.path[-1])

    def member(self, key: str, spelling: Spelling = key_of) -> "Place":
        members = self.written if isinstance(self.written, dict) else {}
        for usual in (clean, spelling):
            for written, value in members.items():
                if usual(written) == usual(key):
                    return Place(self.document, (*self.path, written), value)
        return Place(self.document, (*self.path, key))

    def put(self, value: Any) -> None:
        """None takes the key out."""
        if value is None:
            if self.written is not None:
                self.document.remove(self.path)
            return
        if type(value) is int and whole_number(self.written) is not None:
            value = written_like(self.written, value)
        if value != self.written or type(value) is not type(self.written):
            self.document.put(self.path, value)

    def change(self, old: Any, new: Any, spelling: Spelling = clean) -> None:
        """Of a table, only the members that differ are touched."""
        if old == new:
            return
        if not isinstance(new, dict):
            self.put(new)
        elif isinstance(self.written, dict):
            for key in differing(old or {}, new):
                self.member(key, spelling).change((old or {}).get(key), new.get(key), spelling)
        else:
            self.put(news(old, new))


def differing(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    return [key for key in old | new if old.get(key) != new.get(key)]


def news(old: Any, new: dict[str, Any]) -> dict[str, Any]:
    """What a table needs that the file lacks: the rest is a default, or comes from elsewhere."""
    if not isinstance(old, dict):
        return new
    return {key: new[key] for key in differing(old, new) if key in new}
