import pytest

from tablesession.partyfile.toml_text import LARGEST_FILE, read_text
from tablesession.refusal import Unusable
from tests.partyfile.texts import HILD, errors


def test_a_byte_order_mark_is_fine_and_another_encoding_is_named(tmp_path):
    path = tmp_path / "party.toml"
    path.write_bytes(HILD.encode("utf-8-sig"))
    assert read_text(path) == HILD
    for encoding in ("utf-16", "cp1252"):
        path.write_bytes('name = "Zoë"'.encode(encoding))
        with pytest.raises(Unusable, match="Save As with the encoding UTF-8"):
            read_text(path)


def test_a_file_may_be_a_megabyte_and_no_more(tmp_path):
    path = tmp_path / "party.toml"
    path.write_bytes(b"#" * LARGEST_FILE)
    assert len(read_text(path)) == LARGEST_FILE
    path.write_bytes(b"#" * (LARGEST_FILE + 1))
    with pytest.raises(Unusable, match="larger than 1 MB"):
        read_text(path)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("x = " + "[" * 5000 + "]" * 5000, "too deep"),
        ("x" + ".x" * 200_000 + " = 1", "too deep"),
        ("x" + """ . "a b".'c d'""" * 50_000 + " = 1", "too deep"),
        ("x = " + "9" * 5000, "digits"),
    ],
    ids=["lists", "bare key", "quoted key", "number"],
)
def test_what_would_swamp_the_parser_is_refused(more, cause):
    assert cause in errors(HILD + more)


def test_rich_text_is_named(tmp_path):
    path = tmp_path / "party.toml"
    path.write_bytes(rb"{\rtf1\ansi\ansicpg1252 [[character]]}")
    with pytest.raises(Unusable, match=r"rich text.*Make Plain Text"):
        read_text(path)
