import json
import os
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tablesession import __version__
from tests.game import PARTY, TABLESESSION


@pytest.fixture
def call(tmp_path):
    (tmp_path / "party.toml").write_text(PARTY)

    def run(*arguments, lines="", **env):
        return subprocess.run(
            [*TABLESESSION, *arguments],
            input=lines,
            cwd=tmp_path,
            env=os.environ | env,
            capture_output=True,
            encoding="utf-8",
        )

    return run


def test_run_answers_each_line_and_goes_on_after_a_refusal(call):
    done = call(
        "run",
        "party.toml",
        "--json",
        lines="\ufeff# hello\r\n\nwhat\ntime boris int vs guard = 2 4\nq\nnext\n",
    )
    refused, raced, _ = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1 and not refused["ok"] and refused.keys() == raced.keys()
    assert (raced["outcome"], raced["value"], raced["odds"]["same moment"]) == ("in time", 2, "1/6")
    assert "new game" in done.stderr and "party.tablesession" in done.stderr


def test_a_seed_repeats_and_run_loads_no_textual(call):
    runs = [
        call("run", "party.toml", "--seed", "7", lines="roll 9d100\n", PYTHONPROFILEIMPORTTIME="1")
        for _ in "12"
    ]
    assert runs[0].stdout == runs[1].stdout and "9d100" in runs[0].stdout
    assert "tablesession.session" in runs[0].stderr and "textual" not in runs[0].stderr


def test_with_no_arguments_it_points_to_demo_and_new(call):
    done = call()
    assert done.returncode == 0 and "tablesession demo" in done.stdout and "tablesession new" in done.stdout
    assert call("--version").stdout.split() == ["tablesession", __version__]


def test_new_writes_a_file_that_opens_and_never_overwrites(call, tmp_path):
    assert call("new", "ours.toml").returncode == 0
    assert "Alda" in call("run", "ours.toml", lines="show").stdout
    assert call("new", "party.toml").returncode == 2 and (tmp_path / "party.toml").read_text() == PARTY


@pytest.mark.parametrize(
    "arguments",
    [
        ("run", "none.toml"),
        ("log", "none.toml"),
        ("players", "."),
        ("run", "huge.toml"),
        ("run",),
        ("a", "b"),
    ],
)
def test_a_bad_call_exits_with_2_and_leaves_nothing(call, tmp_path, arguments):
    (tmp_path / "huge.toml").write_text("#" * 2_000_000)
    done = call(*arguments)
    assert (done.returncode, done.stdout) == (2, "") and done.stderr and "Traceback" not in done.stderr
    assert len(list(tmp_path.iterdir())) == 2


def test_edit_runs_the_editor_and_takes_in_the_change(call, tmp_path):
    editor = tmp_path / "editor.py"
    editor.write_text(
        "import sys\nsys.stdin.read()\nprint('noise')\nopen(sys.argv[1], 'a').write('[Dara]\\nhp = 3')"
    )
    visual = shlex.join([sys.executable, str(editor)])
    done = call("run", "party.toml", "--json", lines="edit\nundo\n", VISUAL=visual)
    assert ["Dara" in json.loads(line)["table"]["creatures"] for line in done.stdout.splitlines()] == [
        True,
        False,
    ]
    assert "did not start" in call("run", "party.toml", lines="edit\n", VISUAL="no-such-editor").stdout


def test_the_recap_goes_by_evening_and_day_and_keeps_text_as_text(call, tmp_path):
    call("run", "party.toml", lines="note <b>*loud*</b> [a](b) # 1\ndamage anna 1\nundo\n")
    with closing(sqlite3.connect(tmp_path / "party.tablesession")) as db, db:
        db.execute("UPDATE steps SET played_at = played_at - 7 * 86400")
    call("run", "party.toml", lines="wait 1 day\ncheck anna str = 1\n")
    recap = call("log", "party.toml").stdout
    assert [line.split(",")[0] for line in recap.splitlines() if line.startswith("#")] == [
        "# Test",
        "## Evening 1",
        "### Day 1",
        "## Evening 2",
        "### Day 2",
    ]
    assert r"\<b\>\*loud\*\</b\> \[a\](b) \# 1" in recap and "SUCCESS" in recap and "takes 1" not in recap
