import json
import shutil
from contextlib import closing

import pytest

from tablesession.plain import table_json
from tablesession.session import Session
from tests.game import ROOT

FORMAT_1 = ROOT / "tests/fixtures/format-1"


@pytest.mark.parametrize("name", ["party.toml", "saved.toml"])
def test_files_in_format_1_open_whole(tmp_path, name):
    shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)
    expected = json.loads((FORMAT_1 / "table.json").read_text(encoding="utf-8"))
    with closing(Session(tmp_path / name)) as session:
        assert table_json(session.table) == expected
        assert session.do("round").ok and session.do("end").ok


def test_a_history_in_format_1_undoes_to_its_start_and_redoes_past_its_end(tmp_path):
    shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)
    with (
        closing(Session(tmp_path / "party.toml")) as session,
        closing(Session(tmp_path / "saved.toml")) as saved,
    ):
        assert session.table == saved.table
        undone = sum(1 for _ in iter(lambda: session.do("undo").ok, False))
        assert session.table.elapsed == 0 and len(session.table.creatures) == 4
        assert sum(1 for _ in iter(lambda: session.do("redo").ok, False)) == undone + 1
