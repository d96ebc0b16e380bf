"""Try an installed app: `python -m scripts.jailbreak PATH/TO/tablesession`.

It plays the README's jailbreak, and then uses each file of the package that is not code.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.pseudo_terminal import PseudoTerminal

ROOT = Path(__file__).resolve().parent.parent
GAMES = ROOT / "src/tablesession/games"
SIZE = (120, 40)
F2 = "\x1bOQ"


def readme_lines(heading):
    """The typed lines, from the table under one of the README's headings."""
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    section = readme.partition(f"## {heading}")[2].partition("\n## ")[0]
    return re.findall(r"^\| `(.+?)` \|", section, re.MULTILINE)


def play_the_jailbreak(program):
    outcomes = ["IN TIME", "SUCCESS", "DONE", "Round 1", "DOWN"]
    with PseudoTerminal([program, "demo"], SIZE) as terminal:
        terminal.expect("? help")
        for line, shown in zip(readme_lines("The jailbreak"), outcomes, strict=True):
            terminal.type(f"{line}\r")
            terminal.expect(shown)


def open_each_game(program):
    lines = b"add pc Tansy fighter 2\nshow\n"  # the class has its figures in a file of its own
    for game in GAMES.glob("*.toml"):
        Path(game.name).write_text(f'system = "{game.stem}"\n', encoding="utf-8")
        subprocess.run([program, "run", game.name], input=lines, capture_output=True, check=True)


def open_each_screen(program):
    """Textual stops at once if a screen's stylesheet is missing."""
    subprocess.run([program, "new", "party.toml"], capture_output=True, check=True)
    with PseudoTerminal([program, "party.toml"], SIZE) as terminal:
        terminal.expect("? help")
        terminal.type("add pc Tansy hp 5\r")
        terminal.expect("Tansy joins")
        terminal.type(F2)
        terminal.expect("Class")
    with PseudoTerminal([program, "players", "party.toml"], SIZE) as terminal:
        terminal.expect("Tansy")


if __name__ == "__main__":
    installed = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
        play_the_jailbreak(installed)
        open_each_game(installed)
        open_each_screen(installed)
    print("The installed app plays the jailbreak, and has its games, samples and stylesheets.")
