import pytest

from tablesession.parsing.values import a_name, a_number, a_text, anything, shown
from tablesession.refusal import Refusal


@pytest.mark.parametrize(
    ("value", "number"), [(-5, -5), ("+7", 7), ("1,250", 1250), ("3.0", 3), (3.0, 3), (2000, 2000)]
)
def test_whole_numbers_as_people_write_them(value, number):
    assert a_number(-5, 2000)(value) == number


@pytest.mark.parametrize("value", [-6, 2001, True, 2.5, "1,25", "12 gp", "", [1]])
def test_what_is_no_whole_number_in_range(value):
    with pytest.raises(Refusal, match="from -5 to 2,000" if value in (-6, 2001) else r"a whole number\.$"):
        a_number(-5, 2000)(value)


def test_a_number_serves_as_text_and_a_switch_does_not():
    assert a_text(12) == "12"
    with pytest.raises(Refusal, match="text in quotes"):
        a_text(True)


def test_the_longest_name():
    assert a_name("n" * 200) == "n" * 200
    with pytest.raises(Refusal, match="1 to 200"):
        a_name("n" * 201)


def test_a_note_may_nest_eight_deep():
    note = "gem"
    for _ in range(8):
        note = [note]
    assert anything(note) == note
    with pytest.raises(Refusal, match="too deep"):
        anything({"box": note})


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ({}, "a table"),
        ([], "a list"),
        (10**19, "a huge number"),
        (False, "false"),
        ("N" * 40, f'"{"N" * 40}"'),
        ("N" * 41, f'"{"N" * 39}…"'),
    ],
)
def test_a_message_quotes_a_value_briefly(value, words):
    assert shown(value) == words
