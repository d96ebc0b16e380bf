import os

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the driver needs termios")


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\x1bb\x1bf\x1bd", [("ctrl+left", None), ("ctrl+right", None), ("alt+d", None)]),
        ("\x1b[1;3D\x1b[1;9C\x1b\x1b[D", [("ctrl+left", None), ("ctrl+right", None), ("ctrl+left", None)]),
        ("\x1b\x7f", [("ctrl+w", None)]),
        ("\x1bno", [("alt+n", "n"), ("o", "o")]),
        ("\x1b\r", [("escape", None), ("enter", "\r")]),
        ("\x1b[A\x1bOP", [("up", None), ("f1", None)]),
    ],
)
def test_alt_and_escape_are_told_apart(sent, keys):
    from tablesession.ui.terminal_input import KeyParser

    assert [(key.key, key.character) for key in KeyParser().read_burst(sent)] == keys
