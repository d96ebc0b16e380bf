"""Opening the party file in the GM's own editor."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from tablesession.refusal import Refusal


def _editor() -> list[str]:
    if chosen := os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip():
        return [part.strip('"') for part in shlex.split(chosen, posix=os.name != "nt")]
    system = {"win32": ["notepad"], "darwin": ["open", "-W", "-t"]}.get(sys.platform)
    return system or [next(filter(shutil.which, ("editor", "nano")), "vi")]


def edit(path: Path) -> None:
    """Return when the editor closes. Under a script, it is kept off the commands and the replies."""
    try:
        program, *arguments = _editor()
        subprocess.run(
            [shutil.which(program) or program, *arguments, str(path.absolute())],
            stdin=None if os.isatty(0) else subprocess.DEVNULL,
            stdout=None if os.isatty(1) else 2,
            check=False,
        )
    except (OSError, ValueError) as error:
        raise Refusal(f"The editor did not start ({error}). Set EDITOR to its command.") from None
