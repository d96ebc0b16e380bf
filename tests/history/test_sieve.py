from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from tablesession.history.sieve import Sieve, steps_that_may_hold
from tablesession.model.log import Line
from tablesession.views.entries import entries
from tablesession.words.text import fold

texts = st.text('aAnu0 _"\\\n\x1f·ŀéÉe\u0301ЙЁий\u0306ßæ’—“＼ﬁ…\u00a0\u0345İ', min_size=1, max_size=8)


@settings(max_examples=400)
@given(texts, texts, st.integers(0, 12), st.integers(1, 12))
def test_the_sieve_lets_through_whatever_a_search_would_find(first, second, start, length):
    log = [Line(first, "plain", 0), Line(second)]
    (entry,) = entries([log], {"plain"})
    sought = fold(entry.text)[start:][:length]
    if fold(sought) in fold(entry.text):
        assert 1 in Sieve(sought).places([b"[]", json.encode(log)])


def test_only_the_steps_that_hold_a_text_are_read(game):
    game.do("note Zoë's key", "note the key of Zoë", "note ZOE’S KEY again", "undo", "note other")
    found = steps_that_may_hold(game.session.history, "zoe's key")
    assert [(step.id, step.undone) for step in found] == [(3, True), (1, False)]
