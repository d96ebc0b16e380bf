"""Playing the story again from an old command, with another line in its place."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tablesession.commands.context import Context
from tablesession.commands.interpreter import Attempt, rehearsal
from tablesession.dice.roller import Purpose
from tablesession.history.played import Entered, Face, Played, Retold
from tablesession.history.store import across, step_changes
from tablesession.model.log import Line
from tablesession.model.table import Table
from tablesession.refusal import Refusal
from tablesession.session.entering import entered_from
from tablesession.session.fix.old_dice import Likeness, OldDice, same_die, same_use


class Misfit(Refusal):
    """A later command cannot follow the new line. With `by_chance`, it might have on other dice."""

    def __init__(self, reason: str, *, by_chance: bool) -> None:
        super().__init__(reason)
        self.by_chance = by_chance


class Replayed(Struct, frozen=True):
    """One command of the mended story."""

    table: Table  # after it
    entered: Entered
    log: Sequence[Line] = ()
    new_dice: Sequence[Purpose] = ()
    public: Sequence[Line] = ()


class Rewound:
    """The game as it was before a slip. `story` is the slip and the commands after it."""

    def __init__(self, now: Context, story: Sequence[Played]) -> None:
        self.story = story
        self.slip = story[0].entered
        self._now = now
        self.context = self._as_it_was(0)

    def _as_it_was(self, at: int) -> Context:
        since = [played.changes for played in reversed(self.story[at:])]
        table = across(self._now.table, since, backwards=True)
        return replace(self._now, table=table, selected=self.story[at].entered.selected)

    def without_the_slip(self) -> Replayed:
        return Replayed(self.context.table, Entered(edition=self.slip.edition))

    def in_its_place(self, line: str, source: Random) -> Replayed:
        attempt, new_dice = _play(line, self.context, self.slip.dice, same_die, source)
        total = self._total_called_for(attempt)
        if total is not None:
            attempt, new_dice = _play(f"{line} total {total}", self.context, self.slip.dice, same_die, source)
        return _replayed(attempt, new_dice, self.slip.edition)

    def _total_called_for(self, attempt: Attempt) -> int | None:
        """A total has no faces to keep, so it is kept whole where the very same dice are rolled."""
        rolls = attempt.call.play.roller.rolls
        if not rolls or rolls[0].typed:
            return None
        old = rehearsal(self.slip.with_dice, self.context)
        if old.typed.total is None:
            return None
        called = old.play().play.roller.rolls[0]
        return old.typed.total if called.dice == rolls[0].dice else None

    def after(self, first: Replayed, source: Random) -> list[Replayed]:
        """The later commands, played on from the one in the slip's place."""
        mended = [first]
        for at in range(1, len(self.story)):
            try:
                mended.append(self._again(at, mended[-1].table, source))
            except Refusal as refusal:
                number = len(self.story) - at
                line = self.story[at].entered.line
                reason = f'Command {number}, "{line}", would no longer fit: {refusal}'
                raise Misfit(reason, by_chance=any(each.new_dice for each in mended)) from None
        return mended[1:]

    def _again(self, at: int, table: Table, source: Random) -> Replayed:
        old = self.story[at].entered
        context = replace(self._now, table=table, selected=self._selected(at, table))
        return _played_again(old, context, source)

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


def _played_again(old: Entered, context: Context, source: Random) -> Replayed:
    """Typed faces go by position, so they stay on the line only while they land on the same rolls."""
    line = old.line
    typed = rehearsal(line, context).typed.faces if "=" in line else ()
    if typed:
        with suppress(Refusal):
            attempt, new_dice = _play(line, context, old.dice[len(typed) :], same_use, source)
            as_typed = _replayed(attempt, new_dice, old.edition)
            if as_typed.entered.dice[: len(typed)] == old.dice[: len(typed)]:
                return as_typed
        line, _, _ = old.with_dice.rpartition("=")
    attempt, new_dice = _play(line, context, old.dice, same_use, source)
    return _replayed(attempt, new_dice, old.edition)


def _play(
    line: str, context: Context, faces: Sequence[Face], likeness: Likeness, source: Random
) -> tuple[Attempt, Sequence[Purpose]]:
    dice = OldDice(faces, likeness)
    attempt = _play_with(dice, line, context, source)
    if better := dice.second_try():
        return _play_with(better, line, context, source), better.missing
    return attempt, dice.missing


def _play_with(dice: OldDice, line: str, context: Context, source: Random) -> Attempt:
    attempt = Attempt(line, context, source)
    attempt.call.play.roller.recall = dice.recall
    call = attempt.play()
    if call.request or call.page:
        raise Refusal(f"`{call.command.name}` is no part of the story, so it cannot stand in it.")
    return attempt


def _replayed(attempt: Attempt, new_dice: Sequence[Purpose], edition: int | None) -> Replayed:
    play = attempt.call.play
    return Replayed(play.table, entered_from(attempt, edition), play.lines, new_dice, play.public)
