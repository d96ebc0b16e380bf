"""A table kept in step with its two files: the history, and the party file that the GM edits.

A game whose party file is unchanged opens without reading or merging it, so those are imported late.
"""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from msgspec import json
from msgspec.structs import replace

from tablesession import __version__
from tablesession.dice.roller import Roller
from tablesession.history.rows import Entered, Retold
from tablesession.history.store import History, KnownFile, Reading, is_a_step
from tablesession.model.log import Line, Step
from tablesession.model.party import Party
from tablesession.model.table import Table
from tablesession.moves.opening import lay_table
from tablesession.moves.play import Play
from tablesession.parsing.key_table import SHEET_KEYS
from tablesession.partyfile.toml_text import read_text
from tablesession.refusal import Refusal
from tablesession.session.reply import Reply, saying
from tablesession.words.durations import day_and_time

if TYPE_CHECKING:
    from tablesession.partyfile.read import PartyFile

# Under another reader the file is parsed again, and whatever now reads differently arrives as an edit.
READER = " ".join([__version__, *SHEET_KEYS])

_PLAY_IS_UNREAD = "The file's [play] has changed, but only a new game reads it: `restart` takes it up."


def read_file(path: Path) -> "PartyFile":
    return _parsed(read_text(path), path)


def _parsed(text: str, path: Path) -> "PartyFile":
    from tablesession.partyfile.read import read_party

    return read_party(text, str(path))


def _as_known(file: "PartyFile", was: Reading | None = None) -> KnownFile:
    play_keys = json.encode(file.play_keys, order="sorted").decode()
    edition = was.edition if was else 0
    if was and (was.party != file.party or was.reader != READER):
        edition += 1
    return KnownFile(file.text, Reading(file.party, play_keys, READER, edition))


class Campaign:
    """Every change is on disk before `table` shows it. Its prep is always that of the file as last read."""

    table: Table
    _known: KnownFile

    def __init__(self, path: Path, history: History, source: Random) -> None:
        """`begin` or `resume` comes next."""
        self._path = path
        self._history = history
        self._source = source

    @property
    def party(self) -> Party:
        return self._known.reading.party

    @property
    def edition(self) -> int:
        return self._known.reading.edition

    def begin(self, file: "PartyFile") -> Reply:
        play = self._fresh_table(file)
        self._known = _as_known(file)
        self._history.begin(play.table, play.lines, self._known)
        self._show(play.table)
        return saying("This is a new game. Every command is saved as you play.").with_notices(file.notices)

    def resume(self) -> Reply:
        table = self._history.table()
        text, reading = self._history.party_file()
        if reading is None:
            from tablesession.partyfile.read import read_leniently

            reading = Reading(read_leniently(text))
        self._known = KnownFile(text, reading)
        self._show(table)
        return self.reread(otherwise=f"Play goes on at {day_and_time(table.moment)}.")

    def keep(self, table: Table, log: Sequence[Line], entered: Entered) -> None:
        self._history.push(self.table, table, log, entered)
        self.table = table

    def mend(self, table: Table, line: str, retold: Sequence[Retold]) -> None:
        self._history.mend(self.table, table, Entered(line, line, edition=self.edition), retold)
        self.table = table

    def cross(self, steps: Sequence[Step]) -> None:
        """Undo or redo them."""
        self.table = self._history.cross(self.table, steps)

    def restart(self) -> Reply:
        file = read_file(self._path)
        known = _as_known(file, self._known.reading)
        play = self._fresh_table(file)
        self._history.push(self.table, play.table, play.lines, Entered("restart", "restart"), known)
        self._known = known
        self._show(play.table)
        return Reply(lines=play.lines, banner=[Line("Begun again from the party file. `undo` goes back.")])

    def reread(self, otherwise: str) -> Reply:
        """Bring in what has changed in the party file, as one step. A broken edit changes nothing."""
        try:
            text = read_text(self._path)
            if text == self._known.text and self._known.reading.reader == READER:
                return saying(otherwise)
            return self._take_in(_parsed(text, self._path), otherwise)
        except Refusal as refusal:
            return saying(f"The edit was not taken in, and the game is as it was.\n{refusal}", ok=False)

    def _take_in(self, file: "PartyFile", otherwise: str) -> Reply:
        from tablesession.partyfile.merge import apply_edit
        from tablesession.session import old_notes

        was = self._known
        known = _as_known(file, was.reading)
        play = Play(self.table, Roller(self._source))
        if file.text == was.text:
            play.log("This version of tablesession reads more of the party file", "heading")
        else:
            play.log("The party file was edited", "heading")
        old_party = self.party
        is_a_new_reader = was.reading.reader != READER
        if is_a_new_reader:
            old_notes.revive_at_the_table(play)
            old_party = old_notes.with_notes_revived(old_party)
        if file.party != old_party:
            apply_edit(play, old_party, file.party)

        if is_a_step(self.table, play.table):
            self._history.push(self.table, play.table, play.lines, file=known)
        else:
            self._history.remember(self.table, known)
        self._known = known
        self._show(play.table)

        notices = list(file.notices)
        if is_a_new_reader:
            notices += old_notes.unreadable_from_play(self.table, file.party)
        if was.reading.play_keys not in (None, known.reading.play_keys):
            notices.insert(0, _PLAY_IS_UNREAD)
        reply = Reply(True, play.lines, play.banner, play.offers) if play.banner else saying(otherwise)
        return reply.with_notices(notices)

    def _fresh_table(self, file: "PartyFile") -> Play:
        settings = file.party.settings
        play = Play(file.play or Table(settings), Roller(self._source))
        play.log(f"{settings.name or 'The game'}: play begins", "heading")
        if file.play is None:
            lay_table(play, file.party)
        return play

    def _show(self, table: Table) -> None:
        self.table = replace(table, prep=self.party.prep)
