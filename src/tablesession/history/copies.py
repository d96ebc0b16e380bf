"""Daily copies of a history, in the user's data folder, where an accident to its own folder misses them."""

import os
import shutil
from contextlib import suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

import platformdirs

from tablesession.history.database import Damaged
from tablesession.history.placing import drafted
from tablesession.history.soundness import is_sound
from tablesession.paths import SUFFIX

_KEPT = 5


def copies_of(history: Path) -> list[Path]:
    """Newest first. Each is named for its day."""
    try:
        return sorted(_folder(history).glob(f"????-??-??{SUFFIX}"), reverse=True)
    except OSError:
        return []


def take_daily_copy(history: Path) -> None:
    """Only its sole writer may call. A damaged history is refused, so that it pushes out no sound copy."""
    today = _folder(history) / f"{date.today()}{SUFFIX}"
    with suppress(OSError):
        if today.exists():
            return
        if not is_sound(history):
            raise Damaged(history)
        today.parent.mkdir(parents=True, exist_ok=True)
        with drafted(today, like=history) as draft:
            shutil.copyfile(history, draft)
        earlier = [copy for copy in copies_of(history) if copy != today]
        for copy in earlier[_KEPT - 1 :]:
            copy.unlink()


def _folder(history: Path) -> Path:
    """Many campaigns are called party.toml, so the whole path tells them apart."""
    mark = sha256(os.fsencode(os.path.normcase(history))).hexdigest()[:12]
    return platformdirs.user_data_path("tablesession") / "copies" / f"{history.stem[:40]}-{mark}"
