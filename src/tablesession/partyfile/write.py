"""`save`: the table as a party file, written whole or not at all."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import tomli_w

from tablesession.model.table import Table
from tablesession.parsing.settings_keys import write_settings
from tablesession.parsing.sheet_keys import write_sheet
from tablesession.partyfile.play_keys import write_play
from tablesession.partyfile.prep_keys import write_prep
from tablesession.partyfile.toml_text import LARGEST_FILE, read_text
from tablesession.paths import SUFFIX, history_path
from tablesession.refusal import Refusal, Unusable


def saved_text(table: Table) -> str:
    keys = write_settings(table.settings)
    keys |= write_prep(table.prep)
    if table.rulings:
        keys["rulings"] = table.rulings
    keys["character"] = []
    for creature in table.creatures:
        if creature.role == "character":
            keys["character"].append(write_sheet(creature.sheet))
    keys["play"] = write_play(table)
    return _sealed(tomli_w.dumps(keys))


def _sealed(body: str) -> str:
    """The first line lets a later `save` tell that the file is its own, and untouched."""
    seal = sha256(body.encode()).hexdigest()[:16]
    return f"# Saved by tablesession. Seal: {seal}\n{body}"


def _is_untouched_save(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        text = read_text(path)
    except Unusable:
        return False
    _, _, body = text.partition("\n")
    return text == _sealed(body)


def save_target(typed: str, party: Path, folder: Path) -> Path:
    """Where `save` would write. It refuses any file but a new one or an untouched save."""
    try:
        path = _path_meant(typed, party, folder)
        _must_be_free(path, party)
    except (OSError, RuntimeError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise Refusal(f"Cannot save there: {cause}. Name another file.") from None
    return path


def _path_meant(typed: str, party: Path, folder: Path) -> Path:
    usual_name = f"{party.stem}.saved.toml"
    path = folder / Path(typed or usual_name).expanduser()
    if path.is_dir() or typed.endswith(("/", os.sep)):
        path /= usual_name
    if not path.suffix:
        path = path.with_suffix(".toml")
    return path.resolve()


def _must_be_free(path: Path, party: Path) -> None:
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


def save(table: Table, path: Path) -> None:
    data = saved_text(table).encode()
    if len(data) > LARGEST_FILE:
        raise Refusal(
            "The table would make a file of over 1 MB, which could not be opened. `remove` some foes."
        )
    _replace_in_one_step(path, data)


def _replace_in_one_step(path: Path, data: bytes) -> None:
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
