import tomllib

import pytest

from tablesession.parsing.values import Problems
from tablesession.partyfile.prep.table_keys import read_tables, write_tables


def read(keys):
    problems = Problems()
    tables = read_tables(tomllib.loads(f"[t]\n{keys}"), problems)
    return tables, " ".join(problems.errors)


def pasted(text, roll=""):
    return f'{roll}\nresults = """\n{text}\n"""'


@pytest.mark.parametrize(
    ("keys", "roll", "rows"),
    [
        ('roll = "2d6"\nresults = { "12+" = "c", "2–3" = "a", "4 — 11" = "b" }', "2d6", "2-3 a|4-11 b|12 c"),
        ('roll = "2d6"\nresults = { "3 or less" = "a", "4 or more" = "b" }', "2d6", "2-3 a|4-12 b"),
        ('roll = "d6"\nresults = { "1-" = "a", "2 to 6" = "b", "7+" = "c" }', "d6", "1 a|2-6 b|7 c"),
        ('roll = "d6-3"\nresults = { "-2--1" = "a", "0" = "b", "1-3" = "c" }', "d6-3", "-2--1 a|0 b|1-3 c"),
        ('results = { "01-50" = "a", "51-99" = "b", "00" = "c" }', "1d100", "1-50 a|51-99 b|100 c"),
        ('roll = "d%"\nresults = { "01-95" = "a", "96-00" = "b" }', "d%", "1-95 a|96-100 b"),
        ('results = { "1-9" = "a", "0" = "b" }', "1d10", "1-9 a|10 b"),
        ('results = { "11-36" = "a", "41-66" = "b" }', "d66", "11-36 a|41-66 b"),
        ('results = { "1, 3" = "a", "2" = "b" }', "1d3", "1 a|2 b|3 a"),
        ('2-7 = "a"\n8-12 = "b"', "2d6", "2-7 a|8-12 b"),
        ('results = ["a", "2 b"]', "1d2", "1 a|2 2 b"),
        ('roll = "2d2"\nresults = ["a", "b", "c"]', "2d2", "2 a|3 b|4 c"),
        ('roll = "d2!"\nresults = { "1" = "a", "2+" = "b" }', "d2!", "1 a|2 b"),
        (pasted("1. a\n2) b\n3: c\n4\td"), "1d4", "1 a|2 b|3 c|4 d"),
        (pasted("2d6 Weather\n2–5 a, and\n  more\n6+ 1d4 b"), "2d6", "2-5 a, and more|6-12 1d4 b"),
        (pasted("| d4 | What |\n|---|---|\n| 1-2 | a |\n| 3-4 | 2 b |"), "d4", "1-2 a|3-4 2 b"),
        (pasted("1 - 3 rats\n2 - 1d6 bats\n3 - smoke"), "1d3", "1 3 rats|2 1d6 bats|3 smoke"),
        (pasted("1 - 3 rats\n4 - 6 bats"), "1d6", "1-3 rats|4-6 bats"),
        (pasted("1-2 - 3 rats\n3 - 4 bats\n4 - smoke"), "1d4", "1-2 3 rats|3 4 bats|4 smoke"),
        (pasted("1 +1 sword\n2 2-8 orcs"), "1d2", "1 +1 sword|2 2-8 orcs"),
        (pasted("2 or less Attacks\n3 or more Talks", 'roll = "2d6"'), "2d6", "2 Attacks|3-12 Talks"),
        (pasted("rain\nsun"), "1d2", "1 rain|2 sun"),
        (pasted("rain\n2 suns\nhail"), "1d3", "1 rain|2 2 suns|3 hail"),
    ],
)
def test_a_table_is_read_as_books_print_it_and_written_back(keys, roll, rows):
    tables, errors = read(keys)
    assert not errors
    assert tables["t"].roll == roll
    assert "|".join(f"{row.span} {row.text}" for row in tables["t"].rows) == rows
    assert read_tables(write_tables(tables), Problems()) == tables


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ('roll = "2d6"\nresults = { "2-3" = "a", "6-12" = "b" }', "gap: 2d6 can roll 4-5"),
        ('roll = "2d6"\nresults = { "2-11" = "a" }', "can roll 12,"),
        ('roll = "2d6"\nresults = { "3-12" = "a" }', "can roll 2,"),
        ('roll = "d66"\nresults = { "11-35" = "a", "41-66" = "b" }', "can roll 36,"),
        ('results = { "1-3" = "a", "3-6" = "b" }', '"1-3" and "3-6" overlap'),
        ('results = { "1+" = "a", "6" = "b" }', '"1+" and "6" overlap'),
        (pasted("1 a\n2 b\n2 c"), "overlap"),
        (pasted("1 a\n2 b\n4 c"), "can roll 3,"),
        (pasted("2 a\n3 b\n4 c\n5 d\n7 e\n8 f"), "can roll 6,"),
        ('results = { "6-1" = "a" }', "backwards"),
        ('results = { "low" = "a" }', '"low" is no number'),
        ('roll = "d6"\nresults = ["a", "b"]', "2 rows, but d6 has 6 totals"),
        ("results = []", "needs some rows"),
        ('resluts = ["a"]', "Did you mean results"),
    ],
)
def test_a_fault_is_named(keys, told):
    _, errors = read(keys)
    assert errors.startswith("[tables.t]")
    assert told in errors


def test_tables_may_be_listed_each_with_its_name():
    problems = Problems()
    listed = [{"name": "Sky", "results": ["rain", "sun"]}, {"name": "Sky"}, {"results": ["fog"]}]
    tables = read_tables(listed, problems)
    assert [row.text for row in tables["Sky"].rows] == ["rain", "sun"]
    assert problems.errors == ["[[table]]: each needs a name of its own."] * 2
