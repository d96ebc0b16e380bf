"""The installed app beside a bare Textual app, on real pseudo-terminals: `python -m benchmarks.terminal`."""

import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.tables import long_game, new_party, played
from benchmarks.timing import compile_source, print_head, print_machine, print_row, scratch_folder
from scripts.pseudo_terminal import PseudoTerminal
from tablesession.paths import history_path

BARE = [sys.executable, Path(__file__).with_name("bare.py")]
APP = shutil.which("tablesession", path=str(Path(sys.executable).parent))
STARTS = 9
KEYS = 30
YEARS_OF_PLAY = 100_000


def game(folder, name, lines):
    return [APP, played(new_party(folder, name), lines)]


def fight_of(combatants):
    """Every combatant has a go of its own, which is the longest order that they can make."""
    return ["remove guard", *["add goblin"] * (combatants - 4), "fight"]


def ready(terminal):
    moment = None
    while b"help" not in terminal.output:
        moment = terminal.read(30)
        assert moment, terminal.text()
    return moment


def first_screens(commands, size):
    """The programs take turns, so that a slow moment of the machine falls on all alike."""
    times = {name: [] for name in commands}
    for _ in range(STARTS):
        for name, command in commands.items():
            with PseudoTerminal(command, size) as terminal:
                times[name].append(ready(terminal) - terminal.started)
    return {name: median(each) * 1000 for name, each in times.items()}


def keys(trials, size):
    """For each trial of (command, keys to set up, key to time, key to take it back): ms, and MB after."""
    with ExitStack() as stack:
        terminals = {}
        times = {name: [] for name in trials}
        for name, (command, set_up, _, _) in trials.items():
            terminals[name] = terminal = stack.enter_context(PseudoTerminal(command, size))
            ready(terminal)
            terminal.type(set_up)
            while terminal.read(0.5):
                pass
        for _ in range(KEYS):
            for name, (_, _, key, back) in trials.items():
                sent = terminals[name].type(key)
                times[name].append(terminals[name].last_byte(quiet=0.03) - sent)
                if back:
                    terminals[name].type(back)
                    terminals[name].last_byte(quiet=0.03)
        resident = {
            name: int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(terminal.process.pid)])) / 1024
            for name, terminal in terminals.items()
        }
    return {name: median(each) * 1000 for name, each in times.items()}, resident


def row(what, ours, theirs, unit, limit):
    ratio = ours / theirs
    verdict = f"{ratio:.2f}, MISSED" if ratio > limit else f"{ratio:.2f}"
    print_row(what, f"{ours:.1f} {unit}", f"{theirs:.1f} {unit}", verdict, limit)


def report(folder, size, young, old):
    print_head(f"At {size[0]}x{size[1]}", "Measured", "Yardstick", "Ratio", "Limit")
    opening = first_screens({"bare": BARE, "young": young, "old": old}, size)
    race = "time wren dex untie the knot vs guar"
    ms, mb = keys(
        {
            "bare": (BARE, "", "x", ""),
            "twelve": (game(folder, f"twelve{size[0]}", fight_of(12)), "", " ", ""),
            "horde": (game(folder, f"horde{size[0]}", fight_of(200)), "", " ", ""),
            "letter": (game(folder, f"letter{size[0]}", []), race, "d", "\x7f"),
        },
        size,
    )
    row("First screen, against bare", opening["young"], opening["bare"], "ms", 1.35)
    row("Space in a fight of 12, against bare", ms["twelve"], ms["bare"], "ms", 4.5)
    row("A letter with the preview live, against bare", ms["letter"], ms["bare"], "ms", 2)
    row("Memory, against bare", mb["twelve"], mb["bare"], "MB", 1.4)
    row("Space with 200 combatants, against 12", ms["horde"], ms["twelve"], "ms", 2)
    row("Opening after 100,000 commands, against new", opening["old"], opening["young"], "ms", 1.2)
    for what, key, back in (("Undo", "\x1a", "\x19"), ("PgUp", "\x1b[5~", "\x1b[6~")):
        ms, _ = keys({"young": (young, "", key, back), "old": (old, "", key, back)}, size)
        row(f"{what} after 100,000 commands, against new", ms["old"], ms["young"], "ms", 1.2)


def main():
    compile_source()
    print_machine()
    with scratch_folder() as folder:
        young = [APP, long_game(folder, 40)]
        old = [APP, long_game(folder, YEARS_OF_PLAY)]
        print(f"Disk: {history_path(old[1]).stat().st_size / YEARS_OF_PLAY:.0f} bytes a command")
        for size in ((80, 24), (120, 40)):
            report(folder, size, young, old)


if __name__ == "__main__":
    main()
