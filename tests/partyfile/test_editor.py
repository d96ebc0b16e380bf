import os

import pytest

from tablesession.partyfile import editor


@pytest.mark.parametrize(("name", "waited_for"), [("code", False), ("notepad++", False), ("vim", True)])
def test_an_unquoted_path_with_spaces_is_one_program(tmp_path, monkeypatch, name, waited_for):
    program = tmp_path / "Program Files" / (f"{name}.exe" if os.name == "nt" else name)
    program.parent.mkdir()
    program.touch(mode=0o755)
    monkeypatch.setenv("VISUAL", f"{program} -n")
    assert editor._editor_command() == [str(program), "-n"]
    assert editor.needs_the_terminal() == waited_for
