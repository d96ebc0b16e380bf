"""Playing the story again from an old command, with another line in its place."""

from collections.abc import Sequence
from itertools import takewhile
from math import inf
from random import Random
from time import perf_counter

from msgspec.structs import replace

from tablesession.commands.context import Context
from tablesession.commands.interpreter import rehearsal
from tablesession.history.played import Entered, Played, Retold
from tablesession.history.table_changes import across, step_changes
from tablesession.model.table import Table
from tablesession.refusal import Refusal
from tablesession.session.fix.old_parties import OldParties
from tablesession.session.fix.one_command import Replayed, played_again


class Rewound:
    """The game as it was before a slip. `story` is the slip and the commands after it."""

    def __init__(self, now: Context, story: Sequence[Played], parties: OldParties) -> None:
        self.story = story
        self.slip = story[0].entered
        self._now = now
        self._parties = parties
        self.context = self._as_it_was(0)

    def _as_it_was(self, at: int) -> Context:
        since = [played.changes for played in reversed(self.story[at:])]
        table = across(self._now.table, since, backwards=True)
        return self._context(at, table, self.story[at].entered.selected)

    def _context(self, at: int, table: Table, selected: int | None) -> Context:
        party = self._parties.at(self.story[at].played_at)
        return replace(self._now, table=table, party=party, selected=selected)

    def without_the_slip(self) -> Replayed:
        return Replayed(self.context.table, Entered(edition=self.slip.edition))

    def again(self, at: int, table: Table, source: Random) -> Replayed:
        context = self._context(at, table, self._selected(at, table))
        return played_again(self.story[at].entered, context, source)

    def _selected(self, at: int, table: Table) -> int | None:
        """Those who joined after the slip may now have other ids, and are known by their names."""
        selected = self.story[at].entered.selected
        was_there_before = selected in self.context.table.by_id
        if selected is None or (was_there_before and selected in table.by_id):
            return selected
        name = self.story[at].entered.selected_name
        for creature in table.creatures:
            if creature.name == name:
                return creature.id
        if self._needed_the_selection(at):
            raise Refusal(f"It was meant for {name}, who was selected and is no longer there.")
        return None

    def _needed_the_selection(self, at: int) -> bool:
        old = self.story[at].entered
        then = self._as_it_was(at)
        try:
            with_one = rehearsal(old.with_dice, then).play().play
            with_none = rehearsal(old.with_dice, replace(then, selected=None)).play().play
        except Refusal:
            return True
        return (with_one.table, with_one.lines) != (with_none.table, with_none.lines)

    def retold(self, mended: Sequence[Replayed]) -> list[Retold]:
        """The steps to store."""
        steps = []
        before = self.context.table
        for old, new in zip(self.story, mended, strict=True):
            played = replace(old, entered=new.entered, changes=step_changes(before, new.table))
            steps.append(Retold(played, [*new.log, *new.public]))
            before = new.table
        return steps


class Replay:
    """The mended story as far as it has been played. `misfit` says why it can go no further."""

    def __init__(self, rewound: Rewound, begun: Sequence[Replayed], source: Random) -> None:
        self.rewound = rewound
        self.mended = list(begun)
        self.misfit = ""
        self._source = source

    @property
    def left(self) -> int:
        """How many commands are still to be played."""
        return 0 if self.misfit else len(self.rewound.story) - len(self.mended)

    def go_on(self, until: float = inf) -> None:
        """`until` is a time of `perf_counter`, after which no further command is begun."""
        while self.left:
            at = len(self.mended)
            try:
                self.mended.append(self.rewound.again(at, self.mended[-1].table, self._source))
            except Refusal as refusal:
                line = self.rewound.story[at].entered.line
                self.misfit = f'Command {self.left}, "{line}", would no longer fit: {refusal}'
            if perf_counter() > until:
                return

    def sure_after_the_first(self) -> list[Replayed]:
        """The later commands up to one that rolled new dice. They play the same with any source."""
        return list(takewhile(lambda each: not each.new_dice, self.mended[1:]))
