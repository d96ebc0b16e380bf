import pytest

from tablesession.parsing.clock.durations import duration_words
from tablesession.parsing.typed.labels import Place, read_label
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tests.game import PARTY, play, unsaved

TABLE = play("threat guard 4 rounds", unsaved(PARTY)).table
STRICT = Place(keywords=("quick",), units=True, fields=True)


@pytest.mark.parametrize(
    "text",
    """pick the lock; secret door; pit trap; turn the wheel; second door; round shield; open 2 doors;
    bend the bars; search room 12; split the log; learn the secret; level drain; carry 1,200 coins;
    tend the burns; loose the hounds; climb 50 feet; steal a gourd; bribe the guards; spit; find hidden
    latch; trap - north""".split(";"),
)
def test_ordinary_text_passes(text):
    text = " ".join(text.split())
    assert read_label(Words(text), TABLE, STRICT) == text


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("dig rounds", "dig"),
        ("gp split", "gp"),
        ("poison secret", "poison"),
        ("quick look", "look"),
        ("shield ac", "shield"),
        ("poison secert", "poison secret"),
        ("dig ruonds", "dig rounds"),
        ("dodge gaurd", "dodge guard"),
        ("help borris", "help boris"),
    ],
)
def test_a_meaningful_word_is_refused_with_the_mended_and_the_quoted_text(text, mended):
    with pytest.raises(Refusal) as refused:
        read_label(Words(text), TABLE, STRICT)
    first, second = (text.replace(*swap) for swap in refused.value.swaps)
    assert first == mended
    assert second == f'"{text}"'
    assert read_label(Words(second), TABLE, STRICT) == text


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("untie +1", ["untie"]),
        ("untie −1 rope", ["untie rope"]),
        ("1d6 fire", ["fire"]),
        ("dig 3 turns", ["dig"]),
        ("dig 3", []),
        ("dig 3 hole", []),
    ],
)
def test_a_number_is_never_offered_in_quotes_and_one_that_may_be_called_is_not_dropped(text, mended):
    with pytest.raises(Refusal) as refused:
        read_label(Words(text), TABLE, STRICT)
    assert [text.replace(*swap) for swap in refused.value.swaps] == mended
    assert read_label(Words(f'"{text}"'), TABLE, STRICT) == text


def test_options_are_lifted_from_anywhere_but_not_out_of_quotes():
    words = Words('pick "each" 1h 30m each lock')
    assert words.lift("half", "each") == "each"
    assert words.lift_run(duration_words).read() == "1h 30m"
    assert words.lift("each") is None
    assert read_label(words, TABLE) == "pick each lock"
