"""What only a real terminal shows: type-ahead, `kill -9`, resizing, and handing over to an editor."""

import os
import shlex
import sys

import pytest

from tests.game import SAMPLE, TABLESESSION

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


@pytest.fixture
def start(tmp_path):
    from scripts.pseudo_terminal import PseudoTerminal

    party = tmp_path / "party.toml"
    party.write_text(SAMPLE, encoding="utf-8")
    return lambda *arguments, **env: PseudoTerminal([*TABLESESSION, *(arguments or [party])], **env)


def test_a_burst_of_keys_arrives_in_order_and_survives_a_kill(start):
    with start() as terminal:
        terminal.expect("? help")
        terminal.type("d hilx\x7fd 3\rnote onee\x7f\rjunk\x1bnote two\rd wren 44\x7f\r")
        screen = terminal.expect("Wren takes 4: 5/9")
        assert screen.index("Hild takes 3") < screen.index("21:00 one ") < screen.index("21:00 two ")
    with start() as terminal:
        screen = terminal.expect("Play goes on")
        assert "Wren takes 4: 5/9" in screen and "15/18" in screen


def test_keys_typed_during_start_up_are_kept(start):
    with start() as terminal:
        terminal.type("d hild 3\rd hild 4\r")
        assert "11/18" in terminal.expect("Hild takes 4")


def test_the_layout_follows_a_resize(start):
    with start() as terminal:
        assert "Fighter" not in terminal.expect("? help")
        terminal.resize((120, 40))
        terminal.expect("Fighter 3")
        terminal.resize((60, 20))
        terminal.expect("at least 80x24")


def test_edit_hands_the_terminal_over_and_takes_it_back(start):
    script = "import sys; print('EDITING'); open(sys.argv[1], 'a').write(f'[{input()}]' + chr(10) + 'hp = 3')"
    with start(VISUAL=shlex.join([sys.executable, "-c", script])) as terminal:
        terminal.expect("? help")
        terminal.type("edit\r")
        terminal.expect("EDITING")
        terminal.type("Dara\r")
        terminal.expect("Dara joins the party")
        terminal.type("\x11")
        terminal.expect("kept in two files")
        assert terminal.process.wait() == 0


def test_the_demo_leaves_no_files(start, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    with start("demo", TMPDIR=str(scratch)) as terminal:
        terminal.expect("? help")
        terminal.type("light\rquit\r")
        terminal.expect("That was the demo")
        assert terminal.process.wait() == 0 and not list(scratch.iterdir())
