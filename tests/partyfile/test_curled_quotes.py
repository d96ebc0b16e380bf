import tomllib

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from tablesession.partyfile.curled_quotes import straightened
from tests.partyfile.texts import party


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("a = “Ivo O’Dell”", "Ivo O’Dell"),
        ('a = "Ranger”  # he says "hi"', "Ranger"),
        ('a = “Ranger"\r\n', "Ranger"),
        ("a = ”Ranger”", "Ranger"),
        ("a = „Jäger“", "Jäger"),
        ("a = ‘O’Dell’", "O’Dell"),
        ("a = “”", ""),
        ("a = “Ivo “the Red”, of Dell”", "Ivo “the Red”, of Dell"),
        ("a = “Ivo “the Red””", "Ivo “the Red”"),
        ("a = “Room #3” # it’s “locked”", "Room #3"),
        ('a = [“x”, "y", "z”,\n “w"]', ["x", "y", "z", "w"]),
        ('a = { “pick locks” = "45%”, b = "“c”" }', {"pick locks": "45%", "b": "“c”"}),
        ("[a.“Lady Y”]\nb = “c”", {"Lady Y": {"b": "c"}}),
        ("a = “””\nShe said “no”.\n”””", "She said “no”.\n"),
        ('a = """\nb = “c”\n"""', "b = “c”\n"),
    ],
)
def test_curled_quotes_read_as_straight_ones(text, meant):
    assert tomllib.loads(straightened(text)) == {"a": meant}
    assert len(straightened(text)) == len(text)


awkward = st.text("“”‘’\"'\\#,=] a\n", max_size=12)


@given(st.dictionaries(awkward, awkward | st.lists(awkward, max_size=3), max_size=3), st.booleans())
def test_sound_toml_is_never_changed(data, multiline):
    text = "# “it’s” so\n" + tomli_w.dumps(data, multiline_strings=multiline)
    assert straightened(text) == text


def test_a_party_file_is_read_with_them():
    (ivo,) = party('[[character]]\nname = “Ivo O’Dell”\nclass = "Ranger”').characters
    assert (ivo.name, ivo.class_) == ("Ivo O’Dell", "Ranger")
