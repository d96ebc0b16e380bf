import pytest

from tablesession.dice.terms import Term, modifier
from tablesession.rules.situation import situation_die


@pytest.mark.parametrize(
    ("steps", "dice", "text"),
    [
        ([], (), ""),
        ([(1, "bonus"), (-1, "penalty")], (), "the steps cancel"),
        ([(1, "blessed"), (-1, "hurt")], (), "the steps cancel (with +1 blessed, -1 hurt)"),
        ([(9, "bonus")], (Term(1, 20),), "5 bonus steps"),
        ([(-8, "penalty"), (-1, "hurt")], (Term(3, 20, times=-1),), "7 penalty steps (with -1 hurt)"),
    ],
)
def test_steps_are_added_up_capped_and_told(steps, dice, text):
    assert situation_die([modifier(*step) for step in steps]) == (dice, text)
