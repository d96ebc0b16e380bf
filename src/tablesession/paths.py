"""Where the files of a game are kept."""

import glob
from collections.abc import Iterator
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
    for beside in sorted(named.parent.glob(f"{glob.escape(named.stem)}*")):
        if beside.is_file() and beside.suffix.lower() == ".toml" and beside.stem == named.stem:
            return beside
    as_it_stands = named.with_suffix("")
    return as_it_stands if as_it_stands.is_file() else named.with_suffix(".toml")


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
