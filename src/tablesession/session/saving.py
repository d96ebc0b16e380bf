"""`save`, and whether play is ahead of the party file. What only a save needs is imported late."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from tablesession.history.store import History
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.moves.included_edits import in_step_with_prep
from tablesession.refusal import Refusal, Unusable
from tablesession.session.campaign import Campaign
from tablesession.session.reply import Reply, saying
from tablesession.words.english import listing
from tablesession.words.text import clean


class Saving:
    def __init__(self, path: Path, campaign: Campaign, history: History, demo_folder: Path | None) -> None:
        """The demo's party file is thrown away, so it saves only by name, into `demo_folder`."""
        self._path = path
        self._campaign = campaign
        self._history = history
        self._demo_folder = demo_folder
        self._compared: Table | None = None
        self._compared_with: Table | None = None
        self._is_ahead = False

    @property
    def is_ahead(self) -> bool:
        """Asked at every key, so it is worked out only when the table or the file has changed."""
        table = self._campaign.table
        opened = self._campaign.opened_table
        if table is not self._compared or opened is not self._compared_with:
            self._compared = table
            self._compared_with = opened
            is_unplayed = opened is None and self._history.cursor == 0
            self._is_ahead = not is_unplayed and in_step_with_prep(table) != opened
        return self._is_ahead

    def reading(self, name: str) -> str:
        if copy := self._copy_meant(name):
            return clean(f"Write a copy, {copy}")
        return clean(f"Write the table into {self._path.name}")

    def carry_out(self, name: str) -> Reply:
        from tablesession.partyfile.saving.write import save_copy

        copy = self._copy_meant(name)
        if copy is None:
            return self._save_in_place()
        save_copy(self._table_for(copy), copy)
        return saying(f"Saved a copy as {copy}")

    def _table_for(self, copy: Path) -> Table:
        """A copy includes the same files, from wherever it stands."""
        from tablesession.partyfile.prep.includes import as_seen_from

        if copy in [path.resolve() for path in self._campaign.included.watch.paths]:
            raise Refusal(f"{copy.name} is included by the party file, so it is kept. Name another file.")
        table = self._campaign.table
        include = as_seen_from(copy.parent, table.prep.include, self._path)
        return replace(table, prep=replace(table.prep.written, include=include))

    def _copy_meant(self, name: str) -> Path | None:
        """None for the open file itself."""
        if not name and self._demo_folder is None:
            return None
        from tablesession.partyfile.new_files import free_file
        from tablesession.partyfile.saving.write import copy_target

        if name:
            return copy_target(name, self._path, self._demo_folder or self._path.parent)
        line = f"save {free_file('party', self._demo_folder or Path()).name}"
        raise Refusal(f"The demo keeps no files. To keep this game, name one: `{line}`.", offers=[line])

    def _save_in_place(self) -> Reply:
        from tablesession.partyfile.replacing import replace_in_one_step
        from tablesession.partyfile.saving.in_place import must_be_as_read, with_table

        campaign = self._campaign
        edit = self._take_in()
        table = in_step_with_prep(campaign.table)
        if table == campaign.opened_table:
            return _after(edit, f"{self._path.name} is up to date.")
        file = campaign.file()
        data, saved = with_table(self._path, file, campaign.table, campaign.entries())
        # The party file matters most when the history cannot be written.
        with suppress(Unusable):
            self._history.keep_replaced(file.text)
        must_be_as_read(self._path, file.text)
        replace_in_one_step(self._path, data)
        with suppress(Unusable):
            campaign.saved(saved)
        told = f"Saved in {self._path.name}, at {table.day_and_time}."
        if included := campaign.table.prep.include:
            told += f" Carry {listing(included)} with it."
        return _after(edit, told)

    def _take_in(self) -> Reply | None:
        try:
            return self._campaign.take_in()
        except Refusal as refusal:
            from tablesession.partyfile.new_files import free_file

            line = f"save {free_file(f'{self._path.stem}-copy', self._path.parent).name}"
            reason = f"Not saved. Mend {self._path.name} first, or keep a copy with `{line}`.\n{refusal}"
            raise Refusal(reason, offers=[line]) from None


def _after(edit: Reply | None, said: str) -> Reply:
    """What an edit that came first has to tell is told too."""
    if edit is None:
        return saying(said)
    line = Line(clean(said))
    return replace(edit, lines=[*edit.lines, line], banner=[line, *edit.banner])
