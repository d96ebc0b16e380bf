import pytest

from tablesession.words.table_rows import parse_span


@pytest.mark.parametrize(
    ("written", "span"),
    [
        ("up to 3", (None, 3)),
        (">= 9", (9, None)),
        ("8-0", (8, 10)),
        ("96-00", (96, 100)),
        ("12+", (12, None)),
    ],
)
def test_a_rows_numbers_as_books_print_them(written, span):
    assert parse_span(written) == span
