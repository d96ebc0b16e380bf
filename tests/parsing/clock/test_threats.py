import pytest

from tablesession.model.prep import Threat
from tablesession.parsing.clock.rivals import read_rival
from tablesession.parsing.clock.threats import read_threat
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "name", "threat"),
    [
        ("night watch", "night watch", Threat()),
        ("night watch in 2 turns", "night watch", Threat(once="2 turns")),
        ("2 orcs 3 rounds", "2 orcs", Threat(once="3 rounds")),
        ("bell every turn", "bell", Threat(every="1 turn")),
    ],
)
def test_a_threats_name_ends_where_its_time_starts(game, text, name, threat):
    assert read_threat(Words(text), game.table) == (name, threat)


def test_a_rival_is_a_running_threat_unless_quoted_or_given_a_time(game):
    game.do("threat guard 1t")
    assert read_rival(Words("gu"), game.table) == ("guard", game.table.timers[0])
    assert read_rival(Words('"gu"'), game.table) == ("gu", Threat())
    assert read_rival(Words("guard 2 turns"), game.table) == ("guard", Threat(once="2 turns"))
    game.do("pause guard")
    with pytest.raises(Refusal, match="`resume guard`"):
        read_rival(Words("gu"), game.table)
