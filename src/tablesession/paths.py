"""Where the files of a game are kept."""

from pathlib import Path

SUFFIX = ".tablesession"


def history_path(party: Path) -> Path:
    return party.with_name((party.stem if party.suffix.lower() == ".toml" else party.name) + SUFFIX)
