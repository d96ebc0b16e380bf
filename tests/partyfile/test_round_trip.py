from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from tablesession.partyfile.read import read_party
from tablesession.partyfile.saving.read_back import with_own_prep
from tablesession.partyfile.saving.write import saved_text
from tablesession.refusal import Unusable
from tests.desk import Desk
from tests.game import ROOT, SAMPLE, Game, unsaved
from tests.random_play import PARTIES, likely_line, parties, random_evening, seeds, wild_line

_BARE_VALUES = '0 -1 99 1.5 nan true [] {} [[1]] [{}] "" "x" "1d0" "0r" "5/2" 21:00:00 2020-01-01'
_VALUES = [
    *_BARE_VALUES.split(),
    "2020-01-01T08:00:00",
    '"999999999 turns"',
    "{ a = { b = 1 } }",
    "0x" + "f" * 5000,
    '"\\u001b[2J"',
    '["a", 1]',
    '"\\""',
]
_EXAMPLES = [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("examples/*.toml"))]


def saved_and_opened(table):
    return read_party(saved_text(table), "saved.toml").play


@given(seeds, parties, st.sampled_from([likely_line, wild_line]))
def test_any_table_saved_and_opened_is_the_same_table(seed, party, make_line):
    start = unsaved(PARTIES[party])
    evening = [start, *random_evening(Random(seed), start, 60, make_line)]
    for context in evening[::-8]:
        assert saved_and_opened(context.table) == context.table


def mangled(random, text):
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    for _ in range(random.randint(1, 2)):
        at = random.randrange(len(lines))
        lines[at] = mangled_line(random, lines[at], other=random.choice(lines))
    return "\n".join(lines)


def mangled_line(random, line, other):
    key, _, _ = line.partition("=")
    _, _, other_value = other.partition("=")
    single_brackets = line.replace("[[", "[").replace("]]", "]")
    forms = [
        f"{key}= {random.choice(_VALUES)}",
        f"{key}={other_value}",
        other,
        "",
        line.upper(),
        single_brackets,
    ]
    (form,) = random.choices(forms, weights=[5, 2, 1, 2, 1, 1])
    return form


def play_through_edits(random, game, whole):
    for turn in range(12):
        if turn % 4 == 3:
            text = random.choice([whole, mangled(random, whole)])
            game.path.write_bytes(text.encode())
            game.reopen()
        is_undo = random.randrange(6) == 0
        game.session.do("undo" if is_undo else likely_line(random, game.table))


@given(seeds)
def test_a_mangled_party_file_is_refused_by_name_or_can_be_played(seed):
    random = Random(seed)
    start = unsaved(SAMPLE)
    evening = [start, *random_evening(random, start, 30)]
    saved = saved_text(evening[-1].table)
    files = _EXAMPLES + [SAMPLE, saved] * 3
    for _ in range(8):
        whole = random.choice(files)
        with TemporaryDirectory() as folder:
            try:
                game = Game(folder, mangled(random, whole))
            except Unusable as refusal:
                assert "party.toml" in str(refusal)
                continue
            with game:
                play_through_edits(random, game, whole)
                if seed % 4 == 0:  # opening the app takes longer than all the rest
                    with Desk(game, (120, 40)) as desk:
                        assert "? help" in desk.text
                assert saved_and_opened(game.table) == with_own_prep(game.table)
