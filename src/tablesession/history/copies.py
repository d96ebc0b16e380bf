"""Daily copies of a history, in the user's data folder, where an accident to its own folder misses them."""

import os
import shutil
import zlib
from contextlib import closing, suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

import platformdirs

from tablesession.history.database import FORMAT, Damaged, connect, explained, format_of
from tablesession.history.placing import drafted
from tablesession.history.soundness import is_sound
from tablesession.paths import SUFFIX
from tablesession.refusal import Unusable

_KEPT = 5


def copies_of(history: Path) -> list[Path]:
    """Newest first. Each is named for its day and its checksum."""
    try:
        return sorted(_folder(history).glob(f"????-??-??*{SUFFIX}"), reverse=True)
    except OSError:
        return []


def day_of(copy: Path) -> str:
    return copy.name.partition(".")[0]


def newest_sound_copy(history: Path) -> Path | None:
    """A copy was sound when it was taken, so one that still has its checksum need not be looked into."""
    for copy in copies_of(history):
        with suppress(Unusable, OSError):
            is_as_taken = copy.name == _name(day_of(copy), copy)
            if _is_of_this_format(copy) and (is_as_taken or is_sound(copy)):
                return copy
    return None


def _is_of_this_format(copy: Path) -> bool:
    with explained(copy), closing(connect(copy, writing=False)) as db:
        return format_of(db, copy) == FORMAT


def take_daily_copy(history: Path) -> None:
    """Only its sole writer may call. A damaged history is refused, so that it pushes out no sound copy."""
    today = str(date.today())
    earlier = copies_of(history)
    if today in map(day_of, earlier):
        return
    with suppress(OSError):
        if not is_sound(history, newest_sound_copy(history)):
            raise Damaged(history)
        copy = _folder(history) / _name(today, history)
        copy.parent.mkdir(parents=True, exist_ok=True)
        with drafted(copy, like=history) as draft:
            shutil.copyfile(history, draft)
        for old in earlier[_KEPT - 1 :]:
            old.unlink()


def _name(day: str, file: Path) -> str:
    return f"{day}.{zlib.crc32(file.read_bytes()):08x}{SUFFIX}"


def _folder(history: Path) -> Path:
    """Many campaigns are called party.toml, so the whole path tells them apart."""
    mark = sha256(os.fsencode(os.path.normcase(history))).hexdigest()[:12]
    return platformdirs.user_data_path("tablesession") / "copies" / f"{history.stem[:40]}-{mark}"
