"""How few keys an attack takes in a real terminal."""

import os

import pytest

from tests.commands.families.test_attacks import PARTY
from tests.game import TABLESESSION

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


def test_a_groups_routines_take_14_keys_and_a_called_attack_10(tmp_path):
    from scripts.pseudo_terminal import PseudoTerminal

    routines = "x hild,wren\r\t\r"
    called = "x g2 17 6\r"
    assert (len(routines), len(called)) == (14, 10)
    party = tmp_path / "party.toml"
    sure_hits = PARTY.replace("thac0 = 18", "thac0 = 1").replace("[combat]", "[combat]\nnaturals = false")
    party.write_text(sure_hits, encoding="utf-8")
    with PseudoTerminal([*TABLESESSION, party, "--seed", 1], size=(120, 50)) as terminal:
        terminal.expect("? help")
        terminal.type("add 3 ghoul\rinit ghouls 9 hild 5 wren 1\rfight\r")
        terminal.type(routines)
        terminal.expect("Wren takes", "Hild takes", "Ghoul 3 attacks Hild")
        terminal.type(" " + called)
        terminal.expect("Ghoul 2 takes 6: 3/9")
