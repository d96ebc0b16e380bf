"""Kill a game while it saves, and see that the party file is whole: `python -m scripts.killed_saves`."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from tablesession.session import Session
from tablesession.session.campaign import read_file

SAMPLE = Path(__file__).parent.parent / "src/tablesession/samples/sample_party.toml"


def marks(table):
    return sum(creature.sheet.counters.get("marks", 0) for creature in table.creatures)


def replies_before_a_kill(party, who, delay):
    command = [sys.executable, "-m", "tablesession", "run", str(party), "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        process.stdin.write(f"gain {who} 1 marks\nsave\n" * 500)
        process.stdin.flush()
        lines = [process.stdout.readline(), process.stdout.readline()]
        time.sleep(delay)
        process.kill()
        return [json.loads(line) for line in [*lines, *process.stdout] if line.endswith("\n")]


def kill_while_saving(party, who, times, seed):
    """Returns how many saves were answered in all."""
    random = Random(seed)
    comments = party.read_text(encoding="utf-8").count("#")
    count = saves = 0
    for _ in range(times):
        replies = replies_before_a_kill(party, who, random.uniform(0, 0.05))
        assert all(reply["ok"] for reply in replies)
        answered = len(replies) // 2
        file = read_file(party)
        assert file.text.count("#") == comments
        assert marks(file.play) - count - answered in (0, 1), "an answered save was lost"
        with closing(Session(party)) as session:
            assert marks(session.table) - marks(file.play) in (0, 1), "the history and the file have parted"
            count = marks(session.table)
        saves += answered
    return saves


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "party.toml")
        copy.write_bytes(SAMPLE.read_bytes())
        print(f"200 kills, {kill_while_saving(copy, 'hild', 200, seed=0):,} saves answered, none lost")
