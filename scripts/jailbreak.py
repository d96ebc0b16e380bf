"""Play the README's jailbreak in an installed app: `python -m scripts.jailbreak PATH/TO/tablesession`."""

import os
import re
import sys
import tempfile
from pathlib import Path

from scripts.pseudo_terminal import PseudoTerminal

README = Path(__file__).resolve().parent.parent / "README.md"


def jailbreak():
    """The typed lines, from the README's table."""
    section = README.read_text(encoding="utf-8").partition("## The jailbreak")[2].partition("\n## ")[0]
    return re.findall(r"^\| `(.+?)` \|", section, re.MULTILINE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        program = Path(sys.argv[1]).resolve()
        os.chdir(folder)
        with PseudoTerminal([program, "demo"], (120, 40), XDG_CONFIG_HOME=folder) as terminal:
            terminal.expect("? help")
            for line, shown in zip(
                jailbreak(), ["IN TIME", "SUCCESS", "DONE", "Round 1", "DOWN"], strict=True
            ):
                terminal.type(f"{line}\r")
                terminal.expect(shown)
    print("The installed app plays the jailbreak.")
