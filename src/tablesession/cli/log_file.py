"""`log --output`: the recap as a file, which never takes the place of a game's own."""

from pathlib import Path

from tablesession.partyfile.replacing import replace_in_one_step
from tablesession.partyfile.toml_text import parse, read_text
from tablesession.paths import SUFFIX
from tablesession.refusal import Unusable

_HISTORY_HEADER = b"SQLite format 3"


def write_log(text: str, path: Path, party: Path) -> None:
    data = text.encode()
    try:
        is_pipe_or_device = path.exists() and not path.is_file()
        if is_pipe_or_device:
            path.write_bytes(data)
            return
        target = path.resolve()
        if _is_named_for_a_game(path) or _belongs_to_a_game(target, party):
            raise Unusable(f"{path} is kept for a party file or a history. Name another, such as recap.md.")
        replace_in_one_step(target, data)
    except OSError as error:
        raise Unusable(f"{path} cannot be written: {error.strerror}.") from None


def _is_named_for_a_game(path: Path) -> bool:
    return path.suffix.lower() == ".toml" or SUFFIX in path.name.lower()


def _belongs_to_a_game(path: Path, party: Path) -> bool:
    if _is_named_for_a_game(path) or path == party.resolve():
        return True
    return path.exists() and (_holds_a_history(path) or _holds_toml(path))


def _holds_a_history(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_HISTORY_HEADER)) == _HISTORY_HEADER


def _holds_toml(path: Path) -> bool:
    """A party file may have any name."""
    try:
        return bool(parse(read_text(path), path.name))
    except Unusable:
        return False
