import errno
import io
import json
import os
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tablesession import __version__
from tablesession.cli import main
from tablesession.plain import run as run_plainly
from tablesession.session import Session
from tests.game import PARTY, TABLESESSION

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, or descriptors to close")


@pytest.fixture
def here(tmp_path, monkeypatch, capsys):
    """Calls the program in this process, which is quicker, and gives its status and both outputs."""
    (tmp_path / "party.toml").write_text(PARTY)
    monkeypatch.chdir(tmp_path)

    def run(*arguments, lines=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
        status = main(arguments)
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def call(tmp_path):
    (tmp_path / "party.toml").write_text(PARTY)

    def run(*arguments, lines="", stdout=subprocess.PIPE, closing=None, **env):
        return subprocess.run(
            [*TABLESESSION, *arguments],
            input=lines,
            cwd=tmp_path,
            env=os.environ | env,
            stdout=stdout,
            stderr=subprocess.PIPE,
            preexec_fn=None if closing is None else lambda: os.close(closing),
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


def test_each_offer_has_a_line_of_its_own(call):
    done = call("run", "party.toml", lines="add 2 goblin\n")
    assert done.stdout.splitlines()[1:] == ["Offered: surprise", "Offered: reaction", "Offered: fight"]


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


def test_new_alone_writes_party_toml_unless_its_history_is_there(here, tmp_path):
    party = tmp_path / "party.toml"
    party.unlink()
    assert here("new")[0] == 0
    assert "Alda" in here("run", "party.toml", lines=b"show")[1]
    party.unlink()
    status, _, said = here("new")
    assert status == 2 and "`tablesession recover party.toml`" in said and not party.exists()


@pytest.mark.parametrize(
    ("party", "history"),
    [("a.toml", "a.tablesession"), ("a.txt", "a.txt.tablesession"), ("a.b.TOML", "a.b.tablesession")],
)
def test_naming_the_history_opens_its_game(here, tmp_path, party, history):
    (tmp_path / party).write_text(PARTY)
    here("run", party, lines=b"note first")
    assert here("run", history, lines=b"note second")[0] == 0
    recap = here("log", history)[1]
    assert "first" in recap and "second" in recap and recap == here("log", party)[1]


@pytest.mark.parametrize("action", ["run", "log", "new", "players"])
@pytest.mark.parametrize("name", ["/", "", "later/", "a" * 300, "party.toml/a.toml"], ids=len)
def test_a_name_that_no_file_could_have_is_refused(here, action, name):
    status, _, said = here(action, name)
    assert status == 2 and len(said.splitlines()) == 1


def test_the_recap_is_written_as_utf8_over_an_earlier_one(here, tmp_path):
    for note in ("café", "竜"):
        here("run", "party.toml", lines=f"note {note}".encode())
        assert here("log", "party.toml", "--output", "recap.md")[:2] == (0, "")
        written = (tmp_path / "recap.md").read_bytes().decode()
        assert note in written and written == here("log", "party.toml")[1]


@pytest.mark.parametrize(
    "target",
    [
        "party.toml",
        "party.tablesession",
        "party.tablesession-journal",
        "new.TOML",
        "party.txt",
        "backup",
        ".",
        "no/recap.md",
    ],
)
def test_the_recap_never_replaces_a_file_of_a_game(here, tmp_path, target):
    here("run", "party.toml", lines=b"note hello")
    (tmp_path / "party.txt").write_text(PARTY)
    (tmp_path / "backup").write_bytes((tmp_path / "party.tablesession").read_bytes())
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, _, said = here("log", "party.toml", "--output", target)
    assert status == 2 and len(said.splitlines()) == 1
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@posix_only
def test_the_recap_does_not_reach_a_party_file_through_a_link(here, tmp_path):
    (tmp_path / "recap.md").symlink_to("party.toml")
    assert here("log", "party.toml", "--output", "recap.md")[0] == 2
    assert (tmp_path / "party.toml").read_text() == PARTY


def test_a_line_that_is_not_utf8_is_refused_alone(here):
    status, replies, _ = here("run", "party.toml", "--json", lines=b"# \xe9\nnote caf\xe9\nnote tea\n")
    refused, taken = map(json.loads, replies.splitlines())
    assert (status, refused["ok"], taken["ok"]) == (1, False, True)
    assert "Line 2 is not UTF-8" in refused["text"] and "caf" not in here("log", "party.toml")[1]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_a_script_in_utf16_gets_one_sentence(here, encoding):
    status, replies, _ = here("run", "party.toml", lines="note one\r\nnote two\r\n".encode(encoding))
    assert status == 1 and len(replies.splitlines()) == 1 and "UTF-8" in replies


class Failing(io.StringIO):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def write(self, text):
        raise OSError(self.code, os.strerror(self.code))


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL, errno.ENOSPC])
@pytest.mark.parametrize("words", ["", "--version", "run --help", "new b.toml", "log party.toml"])
def test_a_failing_output_gets_one_sentence(here, monkeypatch, code, words):
    monkeypatch.setattr(sys, "stdout", Failing(code))
    status, _, said = here(*words.split())
    assert status == 2 and len(said.splitlines()) == 1 and "the output" in said


def test_run_plays_nothing_more_once_its_reader_has_gone(call, here):
    reading, writing = os.pipe()
    os.close(reading)
    done = call("run", "party.toml", lines="note first\nnote second\n", stdout=writing)
    os.close(writing)
    assert done.returncode == 2 and done.stderr.endswith("Stopped, because the output is closed.\n")
    recap = here("log", "party.toml")[1]
    assert "first" in recap and "second" not in recap


@posix_only
@pytest.mark.parametrize("descriptor", [0, 1])
def test_run_started_without_input_or_output_does_nothing(call, tmp_path, descriptor):
    done = call("run", "party.toml", lines="note unseen", closing=descriptor)
    assert done.returncode == 2 and len(done.stderr.splitlines()) == 1 and "closed" in done.stderr
    assert not (tmp_path / "party.tablesession").exists()


@posix_only
def test_with_standard_error_closed_the_notices_stay_out_of_the_json(call):
    done = call("run", "party.toml", "--json", lines="note hello", closing=2)
    assert done.returncode == 0 and json.loads(done.stdout)["ok"]


@pytest.mark.parametrize("named", ["party.toml", "party.tablesession"])
def test_recover_writes_a_lost_party_file_again(here, tmp_path, named):
    here("run", "party.toml", lines=b"set anna xp 4321")
    (tmp_path / "party.toml").unlink()
    status, told, _ = here("recover", named)
    assert status == 0 and "party.toml" in told
    assert "4,321" in here("run", "party.toml", lines=b"show anna")[1]


def test_run_takes_in_an_edit_before_the_next_line(tmp_path):
    party = tmp_path / "party.toml"
    party.write_text(PARTY)

    def lines():
        yield "note before"
        party.write_text(f"{PARTY}\n[Dara]\nhp = 3\n")
        yield "damage dara 1"

    replies = []
    remarks = []
    with closing(Session(party)) as session:
        status = run_plainly(session, lines(), as_json=True, answer=replies.append, remark=remarks.append)
    _, wounded = map(json.loads, replies)
    assert status == 0 and wounded["table"]["creatures"]["Dara"]["hp"] == 2
    assert "Dara" in remarks[1]
