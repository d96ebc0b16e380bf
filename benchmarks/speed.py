"""The installed app beside a bare Textual app, on real pseudo-terminals: `python -m benchmarks.speed`."""

import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import tablesession
from scripts.pseudo_terminal import PseudoTerminal
from tablesession.dice.notation import parse_dice
from tablesession.dice.odds import ways
from tablesession.session import Session

HERE = Path(__file__).parent
SAMPLE = HERE.parent / "src/tablesession/samples/sample_party.toml"
BARE = [sys.executable, HERE / "bare.py"]
APP = shutil.which("tablesession", path=str(Path(sys.executable).parent))
STARTS = 15
KEYS = 100
YEARS_OF_PLAY = 100_000

# Twenty commands that leave the table much as they found it, so that any number of them can be played.
EVENING = """check hild str+dex difficult; time wren dex untie the knot vs jailer; wait 2t through;
    note The prisoner says that the ferryman has the key; add 4 goblin; fight; next; attack hild g1;
    damage g1 1d8; next; effect g2 stunned 3r; damage hild 3; round; next; morale goblins; end; remove foes;
    heal hild 3; gain party 20 xp; rest 1t through"""


def game(folder, name, lines):
    party = Path(shutil.copy(SAMPLE, Path(folder, f"{name}.toml")))
    with closing(Session(party, seed=1)) as session:
        for line in lines:
            assert session.do(line).ok, line
    return [APP, party]


def evenings(commands):
    return islice(cycle(EVENING.split(";")), commands)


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
                times[name].append(terminals[name].last_byte(quiet=0.05) - sent)
                if back:
                    terminals[name].type(back)
                    terminals[name].last_byte(quiet=0.05)
        resident = {
            name: int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(terminal.process.pid)])) / 1024
            for name, terminal in terminals.items()
        }
    return {name: median(each) * 1000 for name, each in times.items()}, resident


def slowest_preview(party):
    """Seven penalty steps, with nothing cached."""
    medians = []
    with closing(Session(party)) as session:
        for words in ("using alternity", "using skill-score", "dc 15 using d20", "dc 15 using d20-steps"):
            times = []
            for _ in range(50):
                ways.cache_clear()
                parse_dice.cache_clear()
                began = time.perf_counter()
                assert session.preview(f"check hild str penalty 7 {words}").odds
                times.append(time.perf_counter() - began)
            medians.append(median(times) * 1000)
    return max(medians)


def deepest_fix(party):
    """Each preview is the first after a command, so nothing is cached."""
    times = []
    with closing(Session(party)) as session:
        for _ in range(15):
            assert session.do("undo").ok and session.do("redo").ok
            began = time.perf_counter()
            assert not session.preview("fix 200 damage wren 1").problem
            times.append(time.perf_counter() - began)
    return median(times) * 1000


def row(what, ours, theirs, unit, limit):
    ratio = ours / theirs
    verdict = "MISSED" if ratio > limit else ""
    print(f"| {what} | {ours:.1f} {unit} | {theirs:.1f} {unit} | {ratio:.2f} | {limit} |", verdict)


def report(folder, size, young, old):
    print(f"\n| At {size[0]}x{size[1]} | Measured | Yardstick | Ratio | Limit |\n|---|---|---|---|---|")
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
    row("First screen, against bare", opening["young"], opening["bare"], "ms", 1.5)
    row("Space in a fight of 12, against bare", ms["twelve"], ms["bare"], "ms", 8)
    row("A letter with the preview live, against bare", ms["letter"], ms["bare"], "ms", 8)
    row("Memory, against bare", mb["twelve"], mb["bare"], "MB", 1.5)
    row("Space with 200 combatants, against 12", ms["horde"], ms["twelve"], "ms", 2)
    row("Opening after 100,000 commands, against new", opening["old"], opening["young"], "ms", 1.2)
    for what, key, back in (("Undo", "\x1a", "\x19"), ("PgUp", "\x1b[5~", "\x1b[6~")):
        ms, _ = keys({"young": (young, "", key, back), "old": (old, "", key, back)}, size)
        row(f"{what} after 100,000 commands, against new", ms["old"], ms["young"], "ms", 1.2)


def main():
    compileall.compile_dir(Path(tablesession.__file__).parent, quiet=1)
    print(platform.system(), platform.machine(), os.cpu_count(), "cores, Python", platform.python_version())
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = folder
        young = game(folder, "young", evenings(40))
        old = game(folder, "old", evenings(YEARS_OF_PLAY))
        stored = old[1].with_suffix(".tablesession").stat().st_size
        print(f"Disk: {stored / YEARS_OF_PLAY:.0f} bytes a command")
        print(f"Slowest preview: {slowest_preview(young[1]):.2f} ms")
        print(f"Preview of `fix 200`: {deepest_fix(old[1]):.0f} ms")
        for size in ((80, 24), (120, 40)):
            report(folder, size, young, old)


if __name__ == "__main__":
    main()
