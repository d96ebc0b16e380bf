"""`save`: the table as a party file, written whole or not at all."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import tomli_w

from tablesession.model.table import Table
from tablesession.parsing.sheet_keys import write_sheet
from tablesession.partyfile.play_keys import write_play
from tablesession.partyfile.settings_keys import write_prep, write_settings
from tablesession.partyfile.toml_text import LARGEST_FILE, read_text
from tablesession.paths import SUFFIX, history_path
from tablesession.refusal import Refusal, Unusable


def _sealed(body: str) -> str:
    """The first line lets a later `save` tell that the file is its own, and untouched."""
    return f"# Saved by tablesession. Seal: {sha256(body.encode()).hexdigest()[:16]}\n{body}"


def saved_text(table: Table) -> str:
    keys = write_settings(table.settings) | write_prep(table.prep)
    keys |= {"rulings": table.rulings} if table.rulings else {}
    keys["character"] = [write_sheet(c.sheet) for c in table.creatures if c.role == "character"]
    return _sealed(tomli_w.dumps(keys | {"play": write_play(table)}))


def save_target(typed: str, party: Path, folder: Path) -> Path:
    """Where `save` would write. It refuses any file but a new one or an untouched save."""
    try:
        path = folder / Path(typed or f"{party.stem}.saved.toml").expanduser()
        if path.is_dir() or typed.endswith(("/", os.sep)):
            path /= f"{party.stem}.saved.toml"
        path = (path if path.suffix else path.with_suffix(".toml")).resolve()
        if not path.parent.is_dir():
            raise Refusal(f"There is no folder {path.parent}. Make it, or name another file.")
        if SUFFIX in path.name.lower():
            raise Refusal(f"{SUFFIX} files hold play itself. Name a .toml file.")
        if path == party.resolve():
            raise Refusal(f"{path.name} is the party file, which is never rewritten. Name another file.")
        if history_path(path).exists():
            raise Refusal(f"{path.name} has been played from, so it is kept. Name another file.")
        if path.exists() and not _is_untouched_save(path):
            raise Refusal(f"{path.name} holds someone's own writing, so it is kept. Name another file.")
    except (OSError, RuntimeError, ValueError) as error:
        raise Refusal(f"Cannot save there: {getattr(error, 'strerror', error)}. Name another file.") from None
    return path


def _is_untouched_save(path: Path) -> bool:
    with suppress(Unusable):
        text = read_text(path) if path.is_file() else ""
        return text == _sealed(text.partition("\n")[2])
    return False


def save(table: Table, path: Path) -> None:
    data = saved_text(table).encode()
    if len(data) > LARGEST_FILE:
        raise Refusal(
            "The table would make a file of over 1 MB, which could not be opened. `remove` some foes."
        )
    draft = path.with_name(f".{os.getpid()}.tablesession-draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise Unusable(f"{path} was not saved: {error.strerror}.") from None
