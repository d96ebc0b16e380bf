"""An index of names answers as a plain list of them does."""

import pytest

from tablesession.words.english import plurals
from tablesession.words.matching import fitting, same_noun
from tablesession.words.name_index import Indexed, NameIndex, maybe_among
from tablesession.words.spelling import nearest

NAMES = ["Dire Wolf", "Wolf", "Half-Orc", "Giant Mouse", "Lizard Man", "Harpy", "Knife", "Zoë's Fox", "Bats"]
MANY = dict.fromkeys([*NAMES, *(f"Thing {number}" for number in range(200))])
INDEXED = Indexed({}, MANY, NameIndex(MANY))


@pytest.mark.parametrize("name", NAMES)
def test_every_form_of_a_name_is_found_alike(name):
    parts = [name[start:end] for start in range(len(name)) for end in (start + 2, None)]
    for typed in [*plurals(name), name[:-1], *parts]:
        assert same_noun(typed, INDEXED) == same_noun(typed, list(MANY))
        assert sorted(fitting(typed, INDEXED)) == sorted(fitting(typed, list(MANY)))


@pytest.mark.parametrize("typed", ["hrapy", "harpi", "karpy", "hapy"])
def test_a_slip_is_found_among_many(typed):
    assert nearest(typed, INDEXED) == "Harpy"


def test_a_noun_is_found_among_hundreds_as_among_a_few():
    few = ["Wolf", "Reed Man", "Harpy", "Rats", "Élan", "Elan"]
    many = [*few, *(f"Beast {number}" for number in range(300))]
    typed = ["wolves", "reed men", "harpies", "rat", "elan", "ogre"]
    meant = ["Wolf", "Reed Man", "Harpy", "Rats", "Élan", None]
    assert [same_noun(noun, few) for noun in typed] == meant
    assert [same_noun(noun, many) for noun in typed] == meant


def test_only_the_names_that_some_words_may_be_are_compared():
    assert set(maybe_among(["two", "dire", "wolves"], INDEXED)) == {"Dire Wolf", "Wolf"}
