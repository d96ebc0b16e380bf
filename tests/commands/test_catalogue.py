import pytest


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("chekc anna str", "Did you mean check?"),
        ("res", "rest, resume or restart"),
        ("restar", "in full"),
        ("condition", "Did you mean effect?"),
        ("xyzzy", "A line starts with what to do"),
    ],
)
def test_a_word_that_is_no_one_command_is_refused_with_the_choices(game, line, told):
    assert told in game.refuses(line)


@pytest.mark.parametrize(("word", "name"), [("r", "roll"), ("DAM", "damage"), ("ruling", "ruling")])
def test_a_command_is_found_by_its_short_form_its_start_or_its_name(game, word, name):
    assert game.session.preview(word).command.name == name
