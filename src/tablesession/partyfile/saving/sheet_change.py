"""One entry of the file, with where each key of its sheet stands and what play has changed."""

from typing import Any

from tablesession.model.sheet import Sheet
from tablesession.moves.roster import unhurt
from tablesession.parsing.sheets.key_packs import LISTS
from tablesession.parsing.sheets.key_table import GROUPS, SCORE_HEADINGS, SHEET_KEYS, is_readable, sheet_key
from tablesession.parsing.sheets.natural_keys import key_meant
from tablesession.parsing.sheets.natural_notes import notes_for, set_aside_as
from tablesession.parsing.sheets.sheet_keys import read_sheet, write_sheet
from tablesession.parsing.sheets.shorthand import shorthands_in
from tablesession.parsing.values import Problems, key_of
from tablesession.partyfile.headings.entries import Entry
from tablesession.partyfile.saving.document import Document
from tablesession.partyfile.saving.values import Place, differing
from tablesession.words.text import clean
from tablesession.words.vocabulary import ABILITIES
from tablesession.words.whole_numbers import whole_number

_SAVES = ("saves", "save_as")


class SheetChange:
    """An entry, with the keys of its sheet as the file gives it (`old`) and as play has it (`new`)."""

    def __init__(self, document: Document, entry: Entry, old: Sheet, new: Sheet, *, monster: bool) -> None:
        self.old_sheet = old
        self.new_sheet = new
        self.old = _keys_of(unhurt(old))
        self.new = _keys_of(new)
        self._whole = Place(document, entry.path, entry.keys)
        self._scores = self._whole  # where a new score goes
        self._places: dict[str, Place] = {}  # by written key
        for written, value in entry.keys.items():
            table = () if written in entry.beside else entry.path
            place = Place(document, (*table, written), value)
            if isinstance(value, dict) and key_of(written) in SCORE_HEADINGS:
                self._scores = place
                self._places |= {key: Place(document, (*place.path, key), value[key]) for key in value}
            else:
                self._places[written] = place
        self._monster = monster
        self._spell_out()
        # Of two that are alike, the first is found.
        places = list(reversed(self._places.values()))
        self._by_spelling = {clean(place.key): place for place in places}
        self._by_meaning = {self._meaning(place): place for place in places}

    def place(self, key: str) -> Place:
        if place := self._by_spelling.get(clean(key)) or self._by_meaning.get(sheet_key(key)):
            return place
        table = self._scores if key in ABILITIES else self._whole
        return Place(table.document, (*table.path, key))

    def settle(self, *keys: str) -> None:
        """These have been written, and are no longer among the differences."""
        for key in keys:
            self.old.pop(key, None)
            self.new.pop(key, None)

    def has_its_maximum_in_a_stat_line(self) -> bool:
        shorthands = shorthands_in(self._written(), monster=self._monster)
        return any(whole_number(shorthand.gives.get("hp")) for shorthand in shorthands)

    def _meaning(self, place: Place) -> str:
        if set_aside_as(place.key, place.written, self.old_sheet):
            return sheet_key(place.key)
        return key_meant(place.key, place.written) or sheet_key(place.key)

    def _spell_out(self) -> None:
        """What could not say the new values is taken out, so all that it gave is written under usual keys."""
        changed = set(differing(self.old, self.new))
        plain: dict[str, Any] = {}
        for shorthand in shorthands_in(self._written(), monster=self._monster):
            if not changed.isdisjoint(shorthand.bears_on):
                plain |= shorthand.plain
        for written, place in self._places.items():
            if self._would_be_misread(place, changed):
                plain[written] = None
        for written, value in plain.items():
            place = self._places.pop(written)
            place.put(value)
            if value is not None:
                self._places[written] = Place(place.document, place.path, value)
        if plain:
            self.old_sheet = read_sheet(self._written(), "", Problems(), monster=self._monster)
            self.old = _keys_of(unhurt(self.old_sheet))

    def _would_be_misread(self, place: Place, changed: set[str]) -> bool:
        meant = key_meant(place.key, place.written)
        if set_aside_as(place.key, place.written, self.old_sheet):
            # Once the key that displaced it has changed, it might come alive.
            return bool(notes_for(place.key, changed)) or not changed.isdisjoint(_displacing(meant))
        if self._is_a_second_class(place):
            return not changed.isdisjoint(_SAVES)
        if meant is None or meant not in changed:
            return False
        return key_meant(place.key, self.new.get(meant, "")) != meant

    def _is_a_second_class(self, place: Place) -> bool:
        """As `saves = "F2"` is beside `save_as`."""
        is_a_class = sheet_key(place.key) == "saves" and is_readable("save_as", place.written)
        return is_a_class and "save_as" in map(sheet_key, self._places)

    def _written(self) -> dict[str, Any]:
        return {written: place.written for written, place in self._places.items()}


def _displacing(meant: str | None) -> tuple[str, ...]:
    """The keys that may keep a natural key from being read as this one, or for None as a counter."""
    if meant is None:
        return ("counters", *LISTS)
    return _SAVES if meant in _SAVES else (meant, *SHEET_KEYS[meant].rivals)


def _keys_of(sheet: Sheet) -> dict[str, Any]:
    """A level that is back at 1 stays on its line, and so does a group that has been emptied."""
    return {"level": sheet.level} | {group: {} for group in GROUPS} | write_sheet(sheet)
