from contextlib import closing

import pytest

from benchmarks import files
from benchmarks.tables import USUAL, in_a_fight, long_game
from benchmarks.trials import AS_SAID, staged, trials
from tablesession.commands.catalogue import COMMANDS
from tablesession.plain import text_of
from tablesession.session import Session


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    with closing(Session(in_a_fight(tmp_path_factory.mktemp("fight"), USUAL), seed=1)) as session:
        yield session


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_a_line_that_is_accepted(session, name):
    (trial,) = [trial for trial in trials() if trial.line.split()[0] == name]
    before = session.table
    with staged(session, trial):
        reply = session.do(trial.line)
    assert reply.ok, text_of(reply)
    assert session.table == before


@pytest.mark.parametrize("trial", AS_SAID, ids=lambda trial: trial.line)
def test_the_other_lines_are_accepted_or_refused_as_they_say(session, trial):
    with staged(session, trial):
        assert session.do(trial.line).ok != trial.is_refused


def test_a_long_game_has_its_steps_and_plays_on(tmp_path):
    with closing(Session(long_game(tmp_path, 200))) as session:
        assert len(list(session.history.latest_first())) == 201
        assert session.do("undo").ok


def test_the_other_work_is_all_carried_out(tmp_path):
    work = [*files.of_the_table(in_a_fight(tmp_path, USUAL), USUAL), *files.of_the_history(tmp_path, USUAL)]
    assert {"`save`", "`fix 200`", "`log`", "`recover`, with no daily copy"} <= dict(work).keys()
