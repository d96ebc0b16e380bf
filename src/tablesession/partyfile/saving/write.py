"""The table as a new party file, and where such a copy may go."""

import os
from hashlib import sha256
from pathlib import Path
from typing import Any

import tomli_w

from tablesession.model.table import Table
from tablesession.parsing.settings.own_settings import write_settings
from tablesession.parsing.sheets.sheet_keys import write_sheet
from tablesession.partyfile.headings.top_names import LISTED_AS
from tablesession.partyfile.play_keys import write_play
from tablesession.partyfile.prep.prep_keys import write_prep
from tablesession.partyfile.replacing import replace_in_one_step
from tablesession.partyfile.saving.read_back import read_back
from tablesession.partyfile.toml_text import read_text
from tablesession.paths import SUFFIX, history_path
from tablesession.refusal import Refusal, Unusable


def saved_text(table: Table) -> str:
    return _sealed(tomli_w.dumps(_table_keys(table)))


def _table_keys(table: Table) -> dict[str, Any]:
    keys = write_settings(table.settings)
    if table.prep.include:
        keys["include"] = list(table.prep.include)
    keys |= write_prep(table.prep.written)
    if table.rulings:
        keys["rulings"] = table.rulings
    for creature in table.creatures:
        if kind := LISTED_AS.get(creature.role):
            keys.setdefault(kind, []).append(write_sheet(creature.own_sheet))
    keys["play"] = write_play(table)
    return keys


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


def copy_target(typed: str, party: Path, folder: Path) -> Path | None:
    """Where a copy would go: a new file or an untouched copy. None if the party file itself is named."""
    try:
        path = _path_meant(typed, party, folder)
        if path.exists() and party.exists() and path.samefile(party):
            return None
        _must_be_free(path)
    except (OSError, RuntimeError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise Refusal(f"Cannot save there: {cause}. Name another file.") from None
    return path


def _path_meant(typed: str, party: Path, folder: Path) -> Path:
    usual_name = f"{party.stem}.saved.toml"
    path = folder / Path(typed).expanduser()
    if path.is_dir() or typed.endswith(("/", os.sep)):
        path /= usual_name
    if not path.suffix:
        path = path.with_suffix(".toml")
    return path.resolve()


def _must_be_free(path: Path) -> None:
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {path.parent}. Make it, or name another file.")
    if SUFFIX in path.name.lower():
        raise Refusal(f"{SUFFIX} files hold play itself. Name a .toml file.")
    if history_path(path).exists():
        raise Refusal(f"{path.name} has been played from, so it is kept. Name another file.")
    if path.exists() and not _is_untouched_save(path):
        raise Refusal(f"{path.name} holds someone's own writing, so it is kept. Name another file.")


def save_copy(table: Table, path: Path) -> None:
    text = saved_text(table)
    read_back(text, table, path)
    replace_in_one_step(path, text.encode())
