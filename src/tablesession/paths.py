"""Where the files of a game are kept."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

SUFFIX = ".tablesession"


def history_path(party: Path) -> Path:
    is_toml = party.suffix.lower() == ".toml"
    name = party.stem if is_toml else party.name
    return party.with_name(name + SUFFIX)


def draft_path(target: Path) -> Path:
    """Where a file is made ready before it takes the target's place."""
    return target.with_name(f"{target.name}.draft")


def old_copy_paths(history: Path, old_format: int) -> Iterator[Path]:
    """The names, best first, under which a history may be kept as it was before a migration."""
    name = f"{history.name}.format-{old_format}"
    yield history.with_name(name)
    for number in count(2):
        yield history.with_name(f"{name}.{number}")
