from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from tablesession.partyfile.read import read_party
from tablesession.partyfile.write import saved_text
from tablesession.refusal import Unusable
from tablesession.ui.router import Router
from tablesession.ui.screen import Screen
from tests.game import ROOT, SAMPLE, Game, unsaved
from tests.random_play import PARTIES, likely_line, parties, random_evening, seeds, wild_line


@given(seeds, parties, st.sampled_from([likely_line, wild_line]))
def test_any_table_saved_and_opened_is_the_same_table(seed, party, make_line):
    for context in list(random_evening(Random(seed), unsaved(PARTIES[party]), 60, make_line))[::-8]:
        assert read_party(saved_text(context.table), "saved.toml").play == context.table


_VALUES = [
    *'0 -1 99 1.5 nan true [] {} [[1]] [{}] "" "x" "1d0" "0r" "5/2" 21:00:00 2020-01-01'.split(),
    *['"999999999 turns"', "{ a = { b = 1 } }", "0x" + "f" * 5000, '"\\u001b[2J"', '["a", 1]', '"\\""'],
]


_FILES = [SAMPLE, *(path.read_text(encoding="utf-8") for path in sorted((ROOT / "examples").glob("*.toml")))]


def mangled(random, text):
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    for _ in range(random.randint(1, 2)):
        at, other = random.randrange(len(lines)), random.choice(lines)
        key = lines[at].partition("=")[0]
        forms = [
            f"{key}= {random.choice(_VALUES)}",
            f"{key}={other.partition('=')[2]}",
            other,
            "",
            lines[at].upper(),
        ]
        lines[at] = random.choices(
            [*forms, lines[at].replace("[[", "[").replace("]]", "]")], [5, 2, 1, 2, 1, 1]
        )[0]
    return "\n".join(lines)


@given(seeds)
def test_a_mangled_party_file_is_refused_by_name_or_can_be_played(seed):
    random = Random(seed)
    saved = saved_text([unsaved(SAMPLE), *random_evening(random, unsaved(SAMPLE), 30)][-1].table)
    for _ in range(8):
        whole = random.choice([*_FILES, SAMPLE, SAMPLE, saved, saved, saved])
        with TemporaryDirectory() as folder:
            try:
                game = Game(folder, mangled(random, whole))
            except Unusable as refusal:
                assert "party.toml" in str(refusal)
                continue
            with game:
                for turn in range(12):
                    if turn % 4 == 3:
                        game.path.write_bytes(random.choice([whole, mangled(random, whole)]).encode())
                        game.reopen()
                    game.session.do(random.choice([likely_line(random, game.table)] * 5 + ["undo"]))
                assert len(Screen(Router(game.session, None), "party").draw(120, 40)) == 40
                assert read_party(saved_text(game.table), "saved.toml").play == game.table
