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
    return lambda *arguments, **env: PseudoTerminal(
        [*TABLESESSION, *(arguments or [party, "--seed", 1])], **env
    )


def test_a_burst_of_keys_arrives_in_order_and_survives_a_kill(start):
    with start() as terminal:
        terminal.expect("? help")
        terminal.type("d hilx\x7fd 3\rnote onee\x7f\rjunk\x1bnote two\rd wren 44\x7f\r")
        screen = terminal.expect("Wren takes 4: 5/9", "Hild takes 3", " one ", " two ")
        assert screen.index("Hild takes 3") < screen.index(" one ") < screen.index(" two ")
    with start() as terminal:
        terminal.expect("Play goes on", "Wren takes 4: 5/9", "15/18")


def test_the_app_ends_when_its_terminal_is_gone_and_the_game_opens_again(start):
    with start() as terminal:
        terminal.type("d hild 3\r")
        terminal.expect("Hild takes 3")
        terminal.hang_up()
        terminal.process.wait(timeout=20)
    with start() as terminal:
        terminal.expect("Play goes on", "15/18")


def test_keys_typed_during_start_up_are_kept(start):
    with start() as terminal:
        terminal.type("d hild 3\rd hild 4\r")
        terminal.expect("Hild takes 4", "11/18")


def test_the_layout_follows_a_resize(start):
    with start() as terminal:
        assert "At hand" not in terminal.expect("? help")
        terminal.resize((120, 40))
        terminal.expect("At hand")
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


def test_the_keys_of_laptops_edit_by_words_and_odd_bytes_are_only_text(start):
    with start() as terminal:
        terminal.expect("? help")
        assert b"\x1b[>" not in terminal.output  # the kitty protocol is not asked for
        terminal.type("note one two three\x1bb\x1b[1;3D\x1bd\x1b\x1b[C\x1b\x7fend\r")
        terminal.expect("one end")
        terminal.type("note caf\udce9 shut\r")
        terminal.expect("caf\ufffd shut")
        terminal.type("junk\x1bd hild 3\rjunk\x1bfight\r")
        terminal.expect("next go", "15/18")


def test_pasted_lines_and_keys_stop_after_quit(start):
    with start() as terminal:
        terminal.expect("? help")
        terminal.type("\x1b[200~d hild 1\rquit\rd hild 2\r\x1b[201~d hild 4\r")
        terminal.last_byte(0.2)
        assert terminal.process.wait() == 0
    with start() as terminal:
        terminal.expect("Play goes on", "17/18")


def test_an_empty_place_among_the_panes_has_the_screens_colour(start):
    with start() as terminal:
        terminal.expect("? help")
        terminal.resize((120, 40))
        terminal.expect("At hand")
        terminal.type("add pc Bo hp 9\r")
        terminal.expect("5 Bo", "Bo joins the party")
        terminal.type("note drawn\r")
        terminal.expect("21:00 drawn")
        row = terminal.screen.buffer[12]
        assert row[100].bg == row[60].bg != "default"
