"""Getting the remains out of a damaged history: whole batches through SQLite, and the rest off its pages."""

import zlib
from pathlib import Path
from typing import Any

from tablesession.history.database import LATEST, LOST
from tablesession.history.step_rows import batch_of
from tablesession.recovery.carving import carve
from tablesession.recovery.intact import intact_in
from tablesession.recovery.remains import AsideRow, GameRow, PartyRow, Remains, StepRow


def salvage(history: Path, copy: Path | None, scratch: Path) -> Remains:
    """`scratch` is a file to write, which must be kept for as long as the remains are."""
    data = history.read_bytes()
    remains = Remains(intact=intact_in(data, copy, scratch))

    def are_intact(numbers: range) -> bool:
        batch = batch_of(numbers.start)
        while batch in remains.intact and batch.stop < numbers.stop:
            batch = batch_of(batch.stop)
        return batch in remains.intact

    for rowid, values in carve(data, are_intact):
        _take(remains, rowid, [_checked(value) for value in values])
    # A garbled number must not stand for millions of steps. Each of them took a write, and some bytes.
    most = remains.game.revision if remains.game else len(data)
    for number in list(remains.steps):
        if number > most or batch_of(number) in remains.intact:
            del remains.steps[number]
    return remains


def _checked(value: object) -> Any:
    if isinstance(value, bytes):
        try:
            zlib.decompress(value)
        except zlib.error:
            return LOST
    return value


def _take(remains: Remains, rowid: int, values: list[Any]) -> None:
    """Where a row is found twice, the later one counts."""
    match values:
        case [int(cursor), int(revision), bytes(state)] if state and 0 <= cursor <= revision:
            if remains.game is None or revision > remains.game.revision:
                remains.game = GameRow(cursor, revision, state)
        case [bytes(text)] if text:
            remains.party = PartyRow(text)
            remains.is_old = True
        case [bytes(text), bytes() | None as reading] if text:
            if reading or remains.party is None:
                remains.party = PartyRow(text, reading or None)
        case [int() | float() as saved_at, bytes(text)] if text and 0 <= saved_at <= LATEST:
            remains.replaced.append((saved_at, text))
        case [None, int() | float(), str(), str(), bytes(), bytes(), *later] if len(later) in (0, 4):
            step = _carved_step(rowid, values[1:6], later)
            if step.played_at >= remains.steps.get(rowid, step).played_at:
                remains.steps[rowid] = step
            remains.is_old = remains.is_old or not later
        case [int(), int() | float(), str(), str(), bytes(), bytes(), _, _, _, _, fix, int(is_copy)]:
            remains.aside.append(AsideRow(_carved_step(values[0], values[1:6], values[6:10]), fix, is_copy))


def _carved_step(number: int, told: list[Any], for_fix: list[Any]) -> StepRow:
    """Without its dice and its selection, `fix` must not play it again."""
    if not 0 <= told[0] <= LATEST:
        told = [0, *told[1:]]
    match for_fix:
        case [int() | None, str() | None, bytes() | None as dice, int() | None] if dice != LOST:
            return StepRow(number, *told, *for_fix)
    return StepRow(number, *told)
