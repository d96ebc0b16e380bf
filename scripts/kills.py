"""Kill a game at random moments, and see that nothing it had answered is lost: `python -m scripts.kills`."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random


def kill_repeatedly(party, who, times, seed):
    """Returns how many commands were answered in all."""
    random = Random(seed)
    command = [sys.executable, "-m", "tablesession", "run", str(party), "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    count = answered = 0
    for _ in range(times):
        with subprocess.Popen(command, **pipes) as process:
            process.stdin.write(f"gain {who} 1 marks\n" * 2000)
            process.stdin.flush()
            # One kill in four falls during start-up; the rest fall among the writes.
            starting = random.random() < 0.25
            lines = [] if starting else [process.stdout.readline()]
            time.sleep(random.uniform(0, 0.15 if starting else 0.02))
            process.kill()
            replies = [json.loads(line) for line in [*lines, *process.stdout] if line.endswith("\n")]
        assert all(reply["ok"] for reply in replies) and (starting or replies)
        shown = subprocess.run(command, input="show\n", capture_output=True, text=True, check=True)
        now = json.loads(shown.stdout)["table"]["creatures"][who.capitalize()]["counters"].get("marks", 0)
        assert now - count - len(replies) in (0, 1), "an answered command was lost"
        count = now
        answered += len(replies)
    return answered


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(
            Path(__file__).parent.parent / "src/tablesession/samples/sample_party.toml", folder
        )
        print(f"200 kills, {kill_repeatedly(copy, 'hild', 200, seed=0):,} commands answered, none lost")
