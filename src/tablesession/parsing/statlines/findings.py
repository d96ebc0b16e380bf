"""What has been read of a stat line so far, and what has been kept as text."""

import re
from typing import Any

from tablesession.parsing.sheets.key_table import is_readable, sheet_key
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.sheets.typed_changes import Quoted
from tablesession.parsing.statlines.cutting import Part
from tablesession.parsing.statlines.numbers import Found
from tablesession.parsing.typed.line import unquoted

_SAYS_NOTHING = re.compile(
    r"""  \[ [-+]?\d+ \] | \( [-+]\d+ \) | ^[ ][-+]\d$  # the same number in another way
        | \b (?:each|ea) \b | [\W_]""",
    re.VERBOSE,
)
_ONLY_EVER_TEXT = ("", "note", "challenge")


class Findings:
    def __init__(self) -> None:
        self.stats: dict[str, Any] = {}
        self.implied: dict[str, Any] = {}  # what an aside gives, unless a label does
        self.attack_parts: dict[str, Part] = {}  # read together at the end
        self.hit_points: list[int] = []
        self.remarks: list[str] = []
        self.kept: list[str] = []
        self._notes: dict[str, str] = {}  # their keys as written, by the usual spelling

    def put(self, key: str, found: Found | None, part: Part) -> bool:
        if found is None or not is_readable(key, found.value):
            return False
        self.stats[key] = found.value
        self.mind_the_rest(found, part)
        return True

    def mind_the_rest(self, found: Found, part: Part) -> None:
        if found.has_alternatives:
            self.remarks.append(f"{part.written} {part.value}: took the first, {found.value}")
        if _SAYS_NOTHING.sub("", found.rest):
            self.keep(part)

    def add_note(self, name: str, value: str | int) -> bool:
        """False if there is one of that name already."""
        if sheet_key(name) in self._notes:
            return False
        self._notes[sheet_key(name)] = name
        self.stats[name] = value
        return True

    def keep(self, part: Part) -> None:
        name = part.written
        text = unquoted(part.value)
        if not name or not text:
            text = text or name
            name = "notes"
        elif part.key == "ac":
            name = "AC note"
        elif is_sheet_key(name) or part.key not in _ONLY_EVER_TEXT:
            name += " note"
        if self.add_note(name, Quoted(text)):
            self.kept.append(name)
            return
        earlier = self._notes[sheet_key(name)]
        self.stats[earlier] = Quoted(f"{self.stats[earlier]}; {text}")
