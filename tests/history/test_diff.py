import json

from hypothesis import given
from hypothesis import strategies as st

from tablesession.history.diff import Change, applied, changes_between

values = st.recursive(
    st.integers(0, 2),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("ab"), inner, max_size=2),
    max_leaves=10,
)


@given(values, values)
def test_changes_lead_both_ways_and_alter_nothing_in_place(before, after):
    written = json.dumps([before, after])
    changes = changes_between(before, after)
    assert applied(before, changes, backwards=False) == after
    assert applied(after, changes, backwards=True) == before
    assert json.dumps([before, after]) == written


def test_only_the_run_that_differs_is_kept():
    assert changes_between({"a": [1, 2, 3, 4]}, {"a": [1, 9, 9, 3, 4]}) == [Change(("a",), [2], [9, 9], at=1)]


def test_the_order_of_keys_counts():
    after = applied({"a": 1, "b": 2}, changes_between({"a": 1, "b": 2}, {"b": 2, "a": 1}), backwards=False)
    assert list(after) == ["b", "a"]
