"""What can still be read of a history, as rows, and writing those out as a sound one."""

import zlib
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from tablesession.history import database
from tablesession.history.carving import carve
from tablesession.history.database import LOST, explained


class GameRow(Struct, frozen=True):
    cursor: int
    revision: int
    state: bytes


class PartyRow(Struct, frozen=True):
    text: bytes
    reading: bytes | None = None


class StepRow(Struct, frozen=True):
    id: int
    played_at: float = 0
    line: str = ""
    with_dice: str = ""
    log: bytes = LOST
    changes: bytes = LOST
    selected: int | None = None
    selected_name: str | None = None
    dice: bytes | None = None
    edition: int | None = None


class AsideRow(Struct, frozen=True):
    step: StepRow
    fix: int | None
    is_copy: int


class Remains(Struct):
    game: GameRow | None = None
    party: PartyRow | None = None
    steps: dict[int, StepRow] = {}
    aside: list[AsideRow] = []
    replaced: list[tuple[float, bytes]] = []
    is_old: bool = False  # the rows are of format 1


def remains_of(data: bytes) -> Remains:
    remains = Remains()
    for rowid, values in carve(data):
        _take(remains, rowid, [_checked(value) for value in values])
    # A garbled number must not stand for millions of steps. Each of them took a write, and some bytes.
    most = remains.game.revision if remains.game else len(data)
    remains.steps = {number: step for number, step in remains.steps.items() if number <= most}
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
        case [int() | float() as saved_at, bytes(text)] if text:
            remains.replaced.append((saved_at, text))
        case [None, int() | float(), str(), str(), bytes(), bytes(), *later] if len(later) in (0, 4):
            step = StepRow(rowid, *values[1:])
            if step.played_at >= remains.steps.get(rowid, step).played_at:
                remains.steps[rowid] = step
            remains.is_old = remains.is_old or not later
        case [int(), int() | float(), str(), str(), bytes(), bytes(), _, _, _, _, fix, int(is_copy)]:
            remains.aside.append(AsideRow(StepRow(*values[:-2]), fix, is_copy))


def write(path: Path, remains: Remains) -> None:
    """Into a draft. The remains must have been made whole, with their game and their party."""
    assert remains.game and remains.party
    aside = [(*astuple(row.step), row.fix, row.is_copy) for row in remains.aside]
    tables: dict[str, list[Any]] = {
        "game": [astuple(remains.game)],
        "spare_party": [astuple(remains.party)],
        "spare_game": [astuple(remains.game)],
        "party": [astuple(remains.party)],
        "steps": [astuple(remains.steps[number]) for number in sorted(remains.steps)],
        "set_aside": aside,
        "replaced": sorted(set(remains.replaced)),
    }
    with explained(path), closing(database.connect(path, writing=True)) as db:
        db.execute("PRAGMA journal_mode = OFF")  # an unfinished draft is thrown away whole
        db.execute("BEGIN")
        database.create_tables(db)
        for table, rows in tables.items():
            if rows:
                places = ", ".join("?" * len(rows[0]))
                db.executemany(f"INSERT INTO {table} VALUES ({places})", rows)
        db.execute("COMMIT")
