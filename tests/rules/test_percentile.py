from tests.rules.tables import check_for, table


def test_each_point_is_told_as_five_percent():
    context = table(9, "skills = { art = { percent = 40 } }")
    assert check_for("art +1 -3", context).throws[0].needs == "needs ≤30 (40%, +5 bonus, -15 penalty)"
