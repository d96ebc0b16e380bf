"""Opening the party file in the GM's own editor."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from tablesession.refusal import Refusal

_SYSTEM_EDITORS = {
    "win32": ["notepad"],
    "darwin": ["open", "-W", "-t"],
}
_STDIN = 0
_STDOUT = 1
_STDERR = 2


def _editor_command() -> list[str]:
    for variable in ("VISUAL", "EDITOR"):
        chosen = os.environ.get(variable, "").strip()
        if chosen:
            parts = shlex.split(chosen, posix=os.name != "nt")
            return [part.strip('"') for part in parts]
    if sys.platform in _SYSTEM_EDITORS:
        return _SYSTEM_EDITORS[sys.platform]
    for program in ("editor", "nano"):
        if shutil.which(program):
            return [program]
    return ["vi"]


def edit(path: Path) -> None:
    """Return when the editor closes. Under a script, it is kept off the commands and the replies."""
    try:
        program, *arguments = _editor_command()
        program = shutil.which(program) or program
        subprocess.run(
            [program, *arguments, str(path.absolute())],
            stdin=None if os.isatty(_STDIN) else subprocess.DEVNULL,
            stdout=None if os.isatty(_STDOUT) else _STDERR,
            check=False,
        )
    except (OSError, ValueError) as error:
        raise Refusal(f"The editor did not start ({error}). Set EDITOR to its command.") from None
