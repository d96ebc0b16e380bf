"""New party files: a copy of a sample, or one made from a name and a game."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tablesession.partyfile.new_files import free_file, write_new
from tablesession.paths import as_argument, history_path
from tablesession.refusal import Unusable
from tablesession.words.text import fold

_SAMPLES = Path(__file__).parent.parent / "samples"
_LONGEST_STEM = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_HEADING = (
    "# `save` (Ctrl+S) writes the game into this file. You may edit it too, and your comments are kept.\n\n"
)


@contextmanager
def demo_party() -> Iterator[Path]:
    with TemporaryDirectory(prefix="tablesession-") as folder:
        party = Path(folder, "sample_party.toml")
        copy_sample(party.name, party)
        yield party


def free_path(name: str, folder: Path) -> Path:
    """A file named after the party."""
    stem = "-".join(re.findall(r"\w+", fold(name).replace("'", "")))[:_LONGEST_STEM].strip("-") or "party"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem += "-party"
    return free_file(stem, folder)


def write_party(path: Path, name: str, system: str, armour_class: str | None) -> None:
    """A party with nobody in it yet."""
    import tomli_w

    keys: dict[str, object] = {"name": name, "system": system}
    if armour_class:
        keys["combat"] = {"armour_class": armour_class}
    _write_party_file(path, (_HEADING + tomli_w.dumps(keys)).encode())


def copy_sample(name: str, path: Path) -> None:
    _write_party_file(path, (_SAMPLES / name).read_bytes())


def _write_party_file(path: Path, data: bytes) -> None:
    if os.path.lexists(path):
        raise Unusable(f"{path} exists already, and is never overwritten. Choose another name.")
    history = history_path(path)
    if os.path.lexists(history):
        raise Unusable(
            f"{history} holds a game that was played under that name. "
            f"`tablesession recover {as_argument(path)}` writes its party file again. "
            "For a new game, choose another name."
        )
    write_new(path, data)
