import pytest

from tablesession.parsing.typed.line import Words, unquoted
from tablesession.parsing.typed.splitting import split
from tablesession.refusal import Unfinished


def test_quotes_hold_words_together_but_apostrophes_do_not():
    words = split("""'tis "a b",O'Hara=“c” 'd e'""")
    assert [word.text for word in words] == ["'tis", "a b", ",", "O'Hara", "=", "c", "d e"]


def test_a_splice_leaves_forks_and_other_readings_of_the_text_alone():
    words = Words("a b c")
    fork = words.fork()
    words.splice(2, split("X"))
    assert [(each.phrase(), each.peek()) for each in (words, fork, Words("a b c"))] == [
        ("X c", "x"),
        ("a b c", "a"),
        ("a b c", "a"),
    ]


def test_an_open_quotation_is_unfinished():
    with pytest.raises(Unfinished, match="quotation"):
        split('damage "anna 1')


def test_a_phrase_keeps_the_gaps_that_were_typed():
    words = Words('bob, the "great" g1,g2')
    assert words.read(4) == "bob, the great"
    assert words.read() == "g1,g2"


@pytest.mark.parametrize(("text", "bare"), [('"a b"', "a b"), ("“a”", "a"), ('"a" or "b"', '"a" or "b"')])
def test_free_text_loses_only_quotes_that_enclose_all_of_it(text, bare):
    assert unquoted(text) == bare
