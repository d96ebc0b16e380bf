"""Party files as text, read with no game behind them."""

import pytest

from tablesession.partyfile.read import read_party
from tablesession.refusal import Unusable

HILD = '[[character]]\nname = "Hild"\nhp = 11\nmax_hp = 18\nac = 4\nstr = 13\nwis = 9\n'


def party(text):
    return read_party(text, "party.toml").party


def notices(text):
    return read_party(text, "party.toml").notices


def errors(text):
    with pytest.raises(Unusable) as refusal:
        party(text)
    return str(refusal.value)
