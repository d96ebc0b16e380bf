from tablesession.partyfile.merging.differences import Merge
from tablesession.partyfile.merging.displaced import Displaced


def merge(old, new, played):
    merging = Merge("anna", Displaced())
    return merging.of(old, new, played), merging.differences


def test_only_what_the_edit_changed_is_laid_over_play():
    merged, differences = merge(
        old={"gold": 5, "rope": 1, "oil": 2},
        new={"gold": 5, "OIL": 3, "chalk": 1},
        played={"gold": 90, "rope": 1, "oil": 0, "xp": 7},
    )
    assert merged == {"gold": 90, "OIL": 3, "xp": 7, "chalk": 1}
    assert list(map(str, differences)) == [
        "rope 1 → none",
        "OIL 2 → 3 (play had made it 0)",
        "chalk none → 1",
    ]


def test_a_deleted_table_keeps_only_what_play_put_in_it():
    old = {"counters": {"oil": 2}}
    emptied, _ = merge(old, {}, played=old)
    assert emptied == {}
    kept, _ = merge(old, {}, played={"counters": {"oil": 2, "xp": 7}})
    assert kept == {"counters": {"xp": 7}}
