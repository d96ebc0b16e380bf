"""Opening the party file in the GM's own editor."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from threading import Thread

from tablesession.refusal import Refusal

_SYSTEM_EDITORS = {
    "win32": ["notepad"],
    "darwin": ["open", "-t"],
}
# Any other is waited for: that does no harm to one with a window, and one in the terminal needs it.
_WITH_A_WINDOW = frozenset(
    """
    bbedit code code-insiders codium cursor geany gedit gnome-text-editor gvim kate kwrite mate mousepad
    mvim notepad notepad++ open pluma subl sublime_text wordpad xdg-open xed zed
    """.split()
)
_STDIN = 0
_STDOUT = 1
_STDERR = 2


def _editor_command() -> list[str]:
    for variable in ("VISUAL", "EDITOR"):
        chosen = os.environ.get(variable, "").strip()
        if chosen:
            return _split(chosen)
    if sys.platform in _SYSTEM_EDITORS:
        return _SYSTEM_EDITORS[sys.platform]
    for program in ("editor", "nano"):
        if shutil.which(program):
            return [program]
    return ["vi"]


def _split(command: str) -> list[str]:
    """The program may be a path with spaces and no quotes."""
    words = command.split(" ")
    for count in range(len(words), 0, -1):
        program = " ".join(words[:count])
        if shutil.which(program):
            return [program, *_words(" ".join(words[count:]))]
    return _words(command)


def _words(text: str) -> list[str]:
    return [word.strip('"') for word in shlex.split(text, posix=os.name != "nt")]


def needs_the_terminal() -> bool:
    try:
        program = _editor_command()[0]
    except ValueError:
        return False  # `edit` says what is wrong
    return PureWindowsPath(program).stem.lower() not in _WITH_A_WINDOW


def edit(path: Path) -> None:
    """Wait for an editor in the terminal. Under a script, it is kept off the commands and the replies."""
    try:
        program, *arguments = _editor_command()
        command = [shutil.which(program) or program, *arguments, str(path.absolute())]
        if needs_the_terminal():
            _run_in_the_terminal(command)
        else:
            _start_in_a_window(command)
    except (OSError, ValueError) as error:
        raise Refusal(f"The editor did not start ({error}). Set EDITOR to its command.") from None


def _run_in_the_terminal(command: list[str]) -> None:
    subprocess.run(
        command,
        stdin=None if os.isatty(_STDIN) else subprocess.DEVNULL,
        stdout=None if os.isatty(_STDOUT) else _STDERR,
        check=False,
    )


def _start_in_a_window(command: list[str]) -> None:
    """In a session of its own, so that closing the terminal does not close the editor."""
    nowhere = subprocess.DEVNULL
    editor = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
    Thread(target=editor.wait, daemon=True).start()
