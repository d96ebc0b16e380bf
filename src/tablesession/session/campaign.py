"""A table kept in step with its two files: the history, and the party file that the GM edits.

A game whose party file is unchanged opens without reading or merging it, so those are imported late.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from msgspec import json
from msgspec.structs import replace

from tablesession import __version__
from tablesession.dice.roller import Roller
from tablesession.history.known_file import KnownFile, Reading
from tablesession.history.played import Entered, Retold
from tablesession.history.store import History
from tablesession.history.table_changes import is_a_step, without_prep
from tablesession.model.log import Line, Step
from tablesession.model.party import Party
from tablesession.model.prep import Prep
from tablesession.model.table import Table
from tablesession.moves.included_edits import follow_included
from tablesession.moves.opening import lay_table
from tablesession.moves.play import Play
from tablesession.partyfile.opened import opened_table
from tablesession.partyfile.toml_text import read_text
from tablesession.partyfile.watch import Watch
from tablesession.refusal import Refusal
from tablesession.session.reply import Reply, saying
from tablesession.session.watched_includes import WatchedIncludes

if TYPE_CHECKING:
    from tablesession.partyfile.read import PartyFile

# Under another reader the file is parsed again, and whatever now reads differently arrives as an edit.
READER = __version__

_PLAYED_ELSEWHERE = "Earlier play is in another log, as this one begins from a saved party file"
_NO_LOG = "The log and `undo` start afresh, as the earlier ones are in its .tablesession file."


def read_file(path: Path) -> "PartyFile":
    return _parsed(read_text(path), path)


def _parsed(text: str, path: Path) -> "PartyFile":
    from tablesession.partyfile.read import read_party

    return read_party(text, str(path))


def _as_known(file: "PartyFile", table: Table, was: Reading | None = None) -> KnownFile:
    """`table` is the one that the file holds."""
    from tablesession.partyfile.merging.renames import entries_of

    play_keys = json.encode(file.play_keys).decode()
    edition = was.edition if was else 0
    included = was.included if was else ""
    if was and (was.party != file.party or was.reader != READER):
        edition += 1
    entries = entries_of(table, file.party.members, {})
    play = file.play and without_prep(file.play)
    reading = Reading(file.party, play_keys, READER, edition, entries, included=included, play=play)
    return KnownFile(file.text, reading)


def _not_taken_in(refusal: Refusal) -> Reply:
    return saying(f"The edit was not taken in, and the game is as it was.\n{refusal}", ok=False)


class _Opened(NamedTuple):
    """The table that the party file gives, after all that it was made from."""

    reading: Reading
    prep: Prep
    table: Table | None


class Campaign:
    """Every change is on disk before `table` shows it. Its prep is always that of the file as last read."""

    table: Table
    _known: KnownFile

    def __init__(self, path: Path, history: History, source: Random) -> None:
        """`begin` or `resume` comes next."""
        self._path = path
        self._history = history
        self._source = source
        self._watch = Watch([path])
        self._opened: _Opened | None = None
        self.included = WatchedIncludes(path)

    @property
    def party(self) -> Party:
        """With the prep of the files that it includes."""
        return replace(self._known.reading.party, prep=self.table.prep)

    @property
    def edition(self) -> int:
        return self._known.reading.edition

    @property
    def opened_table(self) -> Table | None:
        """The table that the party file gives by itself. It is asked for at every key."""
        reading = self._known.reading
        prep = self.table.prep
        if self._opened is None or self._opened.reading is not reading or self._opened.prep is not prep:
            self._opened = _Opened(reading, prep, opened_table(self.party, reading.play))
        return self._opened.table

    def file(self) -> "PartyFile":
        """Where things stand in the party file, with what they were read as when it was taken in."""
        from tablesession.partyfile.read import PartyFile, top_keys_of

        top, _ = top_keys_of(self._known.text, str(self._path))
        return PartyFile(self._known.text, top, self._known.reading.party)

    def entries(self) -> dict[int, str]:
        """By creature id, the name of its entry in the party file."""
        from tablesession.partyfile.merging.renames import entries_of

        return entries_of(self.table, self.party.members, self._known.reading.entries)

    def begin(self, file: "PartyFile") -> Reply:
        play = self._fresh_table(file)
        if file.play:
            play.detail(_PLAYED_ELSEWHERE, "quiet")
            play.chronicle(_PLAYED_ELSEWHERE)
        self._known = self._with_included_version(_as_known(file, play.table))
        self._history.begin(play.table, play.record, self._known)
        self._show(play.table)
        notices = [*file.notices, *self.included.notices]
        if file.play:
            said = f"Play goes on at {self.table.day_and_time}, as the party file was saved. {_NO_LOG}"
        else:
            said = "This is a new game. Every command is saved as you play."
        return saying(said).with_notices(notices)

    def resume(self) -> Reply:
        table = self._history.table()
        text, reading = self._history.party_file()
        if reading is None:
            from tablesession.partyfile.read import read_leniently

            reading = Reading(read_leniently(text))
        self._known = KnownFile(text, reading)
        self._show(table)
        reply = self.reread(otherwise=f"Play goes on at {table.day_and_time}.")
        self._remember_included()
        was_edited = self._known.text != text
        return reply if was_edited else reply.with_notices(self.included.notices)

    def keep(self, table: Table, log: Sequence[Line], entered: Entered) -> None:
        self._history.push(self.table, table, log, entered)
        self.table = table

    def mend(self, table: Table, line: str, retold: Sequence[Retold]) -> None:
        self._history.mend(self.table, table, Entered(line, line, edition=self.edition), retold)
        self.table = table

    def cross(self, steps: Sequence[Step]) -> None:
        """Undo or redo them."""
        self.table = self._history.cross(self.table, steps)

    def saved(self, file: "PartyFile") -> None:
        """The table has just been written as this file, which is therefore no edit."""
        file = replace(file, play=self.table)  # as it reads while every included file is sound
        was = self._known.reading
        known = _as_known(file, self.table, was)
        if file.party.prep == was.party.prep:  # `fix` still reaches back, as the replaced text is kept
            known = replace(known, reading=replace(known.reading, edition=was.edition))
        self._known = known
        self._history.remember(self.table, self._known)  # last, as it fails if the history has gone

    def restart(self) -> Reply:
        """An edit that is waiting comes first, as a step of its own, so that `undo` keeps it."""
        file = read_file(self._path)
        with suppress(Refusal):  # one that cannot be merged into this table is no bar to a fresh one
            self.take_in()
        play = self._fresh_table(file)
        known = _as_known(file, play.table, self._known.reading)
        known = replace(known, reading=replace(known.reading, edits=self._known.reading.edits))
        self._history.push(self.table, play.table, play.lines, Entered("restart", "restart"), known)
        self._known = known
        self._show(play.table)
        return Reply(lines=play.lines, banner=[Line("Begun again from the party file. `undo` goes back.")])

    def notice_edit(self, *, patient: bool = False) -> Reply | None:
        """Cheap unless the file has changed. A front that polls is `patient` with a file being written."""
        try:
            if not self._watch.has_changed(patient=patient):
                return self._notice_included_edit(patient=patient)
            return self.take_in()
        except Refusal as refusal:
            return _not_taken_in(refusal)

    def _notice_included_edit(self, *, patient: bool = False) -> Reply | None:
        if not self.included.watch.has_changed(patient=patient):
            return None
        self.included.read_again(self._known.reading.party.prep)
        self._show(self.table)
        self._remember_included()
        return saying("An included file was edited, and is read again.").with_notices(self.included.notices)

    def reread(self, otherwise: str) -> Reply:
        try:
            return self.take_in(otherwise) or self._notice_included_edit() or saying(otherwise)
        except Refusal as refusal:
            return _not_taken_in(refusal)

    def take_in(self, otherwise: str = "The party file was edited; the table is the same.") -> Reply | None:
        """Bring in what has changed in the party file, as one step. A broken edit is refused."""
        self._watch.has_changed()
        text = read_text(self._path)
        was = self._known
        if text == was.text and was.reading.reader == READER:
            return None
        from tablesession.session.edits import Intake

        file = _parsed(text, self._path)
        play = Play(self.table, Roller(self._source))
        known = _as_known(file, file.play or self.table, was.reading)
        intake = Intake(play, self._history, was, self.included.laid_under)
        known = intake.take(file, known)
        self._keep_edit(play, known)
        self._show(play.table)
        self._remember_included()
        reply = Reply(True, play.lines, play.banner, play.offers) if play.banner else saying(otherwise)
        return reply.with_notices([*intake.notices, *self.included.notices])

    def _keep_edit(self, play: Play, known: KnownFile) -> None:
        if is_a_step(self.table, play.table):
            self._history.push(self.table, play.table, play.lines, file=known)
        else:
            self._history.remember(self.table, known)
        self._known = known

    def _fresh_table(self, file: "PartyFile") -> Play:
        settings = file.party.settings
        play = Play(file.play or Table(settings), Roller(self._source))
        what_happens = "play goes on from a save" if file.play else "play begins"
        play.log(f"{settings.name or 'The game'}: {what_happens}", "heading")
        if file.play is None:
            lay_table(play, replace(file.party, prep=self.included.laid_under(file.party.prep)))
        return play

    def _show(self, table: Table) -> None:
        self.table = replace(table, prep=self.included.laid_under(self._known.reading.party.prep))

    def _with_included_version(self, known: KnownFile) -> KnownFile:
        """Once an included file has changed, old lines may play otherwise, so `fix` stops short of them."""
        version = self.included.version
        if version == known.reading.included:
            return known
        edition = known.reading.edition + 1
        return replace(known, reading=replace(known.reading, included=version, edition=edition))

    def _remember_included(self) -> None:
        known = self._with_included_version(self._known)
        if known is self._known:
            return
        play = Play(self.table, Roller(self._source))
        follow_included(play)
        self._keep_edit(play, known)
        self.table = play.table
