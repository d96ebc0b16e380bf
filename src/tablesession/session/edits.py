"""Taking in a changed party file: merged value by value, arriving whole, or back at an earlier version."""

from collections.abc import Callable, Iterable
from itertools import dropwhile, groupby, pairwise

from msgspec import json
from msgspec.structs import replace

from tablesession.history.known_file import KnownFile
from tablesession.history.store import History
from tablesession.history.table_changes import is_a_step, without_prep
from tablesession.model.party import Party
from tablesession.model.prep import Prep
from tablesession.model.table import Table
from tablesession.moves.play import Play
from tablesession.partyfile.merging.displaced import Displaced, Edit
from tablesession.partyfile.merging.merge import apply_edit
from tablesession.partyfile.merging.renames import entries_of
from tablesession.partyfile.opened import opened_table
from tablesession.partyfile.play_keys import is_same_play
from tablesession.partyfile.read import PartyFile
from tablesession.refusal import Refusal
from tablesession.session import old_notes

_MOST_EDITS_KEPT = 50
_FEWEST_EDITS_KEPT = 3
_ROOM_FOR_EDITS = 1024 * 1024  # bytes
_NO_STEP = -1
_UNSAVED_PLAY = "There was unsaved play here, which this replaces. `undo` brings it back."


class Intake:
    """One change of the file, played onto `play`."""

    def __init__(
        self, play: Play, history: History, was: KnownFile, with_included: Callable[[Prep], Prep]
    ) -> None:
        self._with_included = with_included
        self.notices: list[str] = []
        self._play = play
        self._history = history
        self._was = was
        self._before = play.table
        edits = json.decode(was.reading.edits or "[]", type=list[Edit])
        self._edits = [replace(edit, undone=self._is_undone(edit)) for edit in edits]
        self._entries = entries_of(play.table, was.reading.party.members, was.reading.entries)
        self._displaced = Displaced(self._of_this_table(self._edits), self._entries)

    def take(self, file: PartyFile, known: KnownFile) -> KnownFile:
        """`known` is the file as a new game would know it. Returns it as this game does."""
        was = self._was.reading
        if file.is_blank and was.party.members:
            raise Refusal("The party file is empty.")
        self.notices = list(file.notices)
        play_keys = known.reading.play_keys
        is_same_text = file.text == self._was.text
        is_play_known = was.play_keys is not None and not is_same_text
        changes_play = is_play_known and not is_same_play(was.play_keys, play_keys)
        if is_same_text:
            self._play.log("This version of tablesession reads more of the party file", "heading")
        else:
            self._play.log("The party file was edited", "heading")

        if changes_play and (left := self._edit_that_left(file, play_keys)):
            self._resume(left, file)
        elif changes_play and file.play:
            self._arrive_whole(file.play, known.reading.entries)
        else:
            if changes_play:  # a file without [play] says nothing about play, so the last one stays known
                play_keys = was.play_keys
            self._merge(file, is_a_new_reader=was.reader != known.reading.reader)

        edits = self._edits_with_this(changed_play=changes_play and play_keys != was.play_keys)
        reading = replace(known.reading, play_keys=play_keys, entries=self._displaced.entries, edits=edits)
        return KnownFile(file.text, reading)

    def _is_undone(self, edit: Edit) -> bool:
        if edit.step is None:
            return edit.follows > self._history.cursor
        steps = self._history.steps(edit.step, edit.step)
        return not any(not step.undone and list(step.log) == edit.told for step in steps)

    def _of_this_table(self, edits: list[Edit]) -> list[Edit]:
        """What was displaced before a restart, or before a file arrived whole, belongs to another table."""
        if not edits:
            return []
        steps = self._history.steps(edits[0].follows + 1, self._history.cursor)
        breaks = [step.id for step in steps if step.line == "restart"]
        breaks += [edit.follows + 1 for edit in edits if edit.changed_play and not edit.undone]
        start = max(breaks, default=0)
        return [edit for edit in edits if edit.follows >= start]

    def _merge(self, file: PartyFile, *, is_a_new_reader: bool) -> None:
        play = self._play
        old_party = self._was.reading.party
        if is_a_new_reader:
            old_notes.revive_at_the_table(play)
            old_party = old_notes.with_notes_revived(old_party)
        if file.party != old_party:
            for before, after in self._changes(old_party, file.party):
                if before != after:
                    self._apply(before, after)
            self._put_back_exactly(file.party)
        if is_a_new_reader:
            self.notices += old_notes.unreadable_from_play(play.table, file.party)

    def _apply(self, old: Party, new: Party) -> None:
        apply_edit(self._play, self._for_merging(old), self._for_merging(new), self._displaced)

    def _for_merging(self, party: Party) -> Party:
        """Included classes, rooms and checks bear on the table. Included monsters do not, and stay unread."""
        prep = self._with_included(party.prep)
        return replace(party, prep=replace(prep, monsters=party.prep.monsters, own=None))

    def _changes(self, old: Party, new: Party) -> Iterable[tuple[Party, Party]]:
        """An undo leaves the table unlike the file, so the way back leads by each version that it kept."""
        since = list(dropwhile(lambda edit: edit.party != new, self._displaced.edits))
        runs = groupby(since, key=lambda edit: edit.undone)
        kept = [next(edits).party for undone, edits in runs if undone]
        return pairwise([old, *reversed(kept), new])

    def _put_back_exactly(self, party: Party) -> None:
        """With only edits since the file last read like this, nothing of what they set off remains."""
        cursor = self._history.cursor
        for at, edit in reversed(list(enumerate(self._edits))):
            if edit.undone:
                continue
            last_step = edit.follows if edit.step is None else edit.step
            if last_step != cursor or edit.changed_play:
                return
            if edit.party == party and not self._may_have_lacked_its_file(at):
                self._play.table = replace(edit.table, prep=party.prep)
                self._play.offers = []
                self._displaced.entries = edit.entries
                return
            cursor = edit.follows

    def _may_have_lacked_its_file(self, at: int) -> bool:
        """Whether the table before that edit may lack an undone value that has since been merged."""
        undone = [edit.undone for edit in self._edits]
        follows_an_undo = at > 0 and undone[at - 1]
        return follows_an_undo or (any(undone[:at]) and any(undone[at:]))

    def _edit_that_left(self, file: PartyFile, play_keys: str | None) -> Edit | None:
        """The edit that took the game away from the [play] that this file has."""
        for edit in reversed(self._edits):
            is_that_file = file.play is not None or edit.party == file.party
            if edit.changed_play and is_that_file and is_same_play(edit.play_keys, play_keys):
                return edit
        return None

    def _resume(self, left: Edit, file: PartyFile) -> None:
        play = self._play
        if not left.undone:
            play.table = replace(left.table, prep=left.party.prep)
            play.announce("The party file is back, and everyone is as they were before it changed", "plain")
            self._warn_of_play_since(left.follows + 1)
        self._displaced = Displaced(self._edits[: self._edits.index(left)], left.entries)
        if left.party != file.party:
            self._apply(left.party, file.party)

    def _warn_of_play_since(self, step: int) -> None:
        if any(each.line for each in self._history.steps(step + 1, self._history.cursor)):
            self._play.announce(_UNSAVED_PLAY, "mixed")

    def _arrive_whole(self, table: Table, entries: dict[int, str]) -> None:
        play = self._play
        play.table = table
        self._displaced.entries = entries
        when = table.day_and_time
        play.announce(f"The party file was saved elsewhere, and play goes on from it at {when}", "plain")
        if self._had_unsaved_play():
            play.announce(_UNSAVED_PLAY, "mixed")

    def _had_unsaved_play(self) -> bool:
        was = self._was.reading
        if was.play is None:
            return any(step.line for step in self._history.latest_first())
        return opened_table(replace(was.party, prep=self._before.prep), was.play) != self._before

    def _edits_with_this(self, *, changed_play: bool) -> str:
        was = self._was.reading
        is_step = is_a_step(self._before, self._play.table)
        if not (is_step or changed_play or self._displaced.overrides):
            return was.edits
        cursor = self._history.cursor
        edit = Edit(
            table=without_prep(self._before),
            party=was.party,
            play_keys=was.play_keys,
            entries=self._entries,
            overrides=self._displaced.overrides,
            changed_play=changed_play,
            step=cursor + 1 if is_step else None,
            follows=cursor,
            told=self._play.lines,
        )
        # A new step ends all hope of redo, so what is undone now stays so.
        earlier = [replace(each, step=_NO_STEP) if each.undone and is_step else each for each in self._edits]
        return _latest_of([*earlier, edit])


def _latest_of(edits: list[Edit]) -> str:
    """As JSON. Each holds a whole game and is stored again with every edit, so a large game keeps fewer."""
    that_fit = _ROOM_FOR_EDITS // len(json.encode(edits[-1]))
    count = min(max(that_fit, _FEWEST_EDITS_KEPT), _MOST_EDITS_KEPT)
    return json.encode(edits[-count:]).decode()
