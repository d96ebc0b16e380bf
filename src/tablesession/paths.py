"""Where the files of a game are kept."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

SUFFIX = ".tablesession"


def history_path(party: Path) -> Path:
    is_toml = party.suffix.lower() == ".toml"
    name = party.stem if is_toml else party.name
    return party.with_name(name + SUFFIX)


def party_path(named: Path) -> Path:
    """The party file of a game that is named by either of its files."""
    if named.suffix.lower() != SUFFIX:
        return named
    for suffix in (".toml", ".TOML", ""):
        party = named.with_suffix(suffix)
        if party.is_file() and history_path(party).stem == named.stem:
            return party
    return named.with_suffix(".toml")


def as_argument(path: Path) -> str:
    """The path as it is typed in a shell. Double quotes are the ones that every shell reads."""
    is_plain = re.fullmatch(r"[\w./\\:-]+", str(path))
    return str(path) if is_plain else f'"{path}"'


def journal_path(history: Path) -> Path:
    """Where SQLite keeps what it needs to take back a write that was cut off."""
    return history.with_name(f"{history.name}-journal")


def draft_path(target: Path) -> Path:
    """Where a file is made ready before it takes the target's place."""
    return target.with_name(f"{target.name}.draft")


def aside_paths(history: Path, why: str) -> Iterator[Path]:
    """The names, best first, under which a history may be kept as it was before it is rewritten."""
    name = f"{history.name}.{why}"
    yield history.with_name(name)
    for number in count(2):
        yield history.with_name(f"{name}.{number}")


def flush_folder(folder: Path) -> None:
    """So that a file that was just put in place is still there after a power cut."""
    with suppress(OSError):  # Windows cannot open a folder, and does not need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
