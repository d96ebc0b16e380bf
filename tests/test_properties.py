"""What must hold whatever is played. `pytest --hypothesis-profile=long` plays far more."""

from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st
from msgspec import json
from msgspec.structs import replace

from tablesession.commands.completion import completions
from tablesession.plain import json_of
from tablesession.refusal import Refusal, Unusable
from tablesession.storage.party_file import read_party
from tablesession.storage.saved_party import saved_text
from tablesession.ui.router import Router
from tablesession.ui.rows import width_of
from tablesession.ui.screen import Screen
from tests.game import ROOT, SAMPLE, Game, play, unsaved
from tests.random_play import PARTIES, likely_line, wild_line

seeds = st.integers(0, 2**32)
parties = st.sampled_from(list(PARTIES))


def after(lines, context, source):
    fired = []
    for line in lines:
        call = play(line, context, source)
        context, fired = replace(context, table=call.table), fired + call.play.fired
    return context, fired


def random_evening(random, context, length, make_line=likely_line):
    for _ in range(length):
        try:
            context, _ = after([make_line(random, context.table)], context, random)
        except Refusal:
            continue
        yield context


@given(seeds, st.lists(st.integers(1, 4000), min_size=2, max_size=8))
def test_time_ends_the_same_in_one_jump_or_in_any_steps(seed, steps):
    context = [unsaved(SAMPLE), *random_evening(Random(seed), unsaved(SAMPLE), 25)][-1]
    context, _ = after(
        ["end"] * bool(context.table.fight) + ["threat bell every 1d6 minutes"], context, Random(0)
    )
    jump = after([f"wait {sum(steps)}s through"], context, Random(seed))
    assert after([f"wait {step}s through" for step in steps], context, Random(seed)) == jump

    stopping, fired, source = context, [], Random(seed)
    while left := jump[0].table.elapsed - stopping.table.elapsed:
        stopping, more = after([f"wait {left}s"], stopping, source)
        fired += more
    assert (stopping, fired) == jump


def test_six_turns_end_the_same_in_a_jump_in_six_steps_or_in_360_rounds():
    lines = [
        "light osric",
        "effect hild blessed 7 turns",
        "effect wren dazed 3r",
        "threat bell every 1d6 turns",
    ]
    context, _ = after([*lines, "init party 3"], unsaved(SAMPLE), Random(0))
    context, _ = after(["fight", "end", "wait 59 rounds through"], context, Random(0))
    jump = after(["wait 6 turns through"], context, Random(5))
    assert after(["wait 1 turn through"] * 6, context, Random(5)) == jump
    assert after(["init party 3", "fight", *["round"] * 359, "end"], context, Random(5)) == jump


@given(seeds, parties)
def test_as_many_undos_restore_the_start_and_redos_the_end(seed, party):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party]) as game:
        tables = [json.encode(game.table)]
        for _ in range(30):
            if game.session.do("restart" if random.random() < 0.02 else likely_line(random, game.table)).ok:
                tables.append(json.encode(game.table))
        game.reopen()
        for table in reversed(tables[:-1]):
            game.do("undo")
            assert json.encode(game.table) == table
        game.refuses("undo")
        game.reopen()
        for table in tables[1:]:
            game.do("redo")
            assert json.encode(game.table) == table


@given(seeds, parties)
def test_an_undone_line_with_its_dice_plays_the_same(seed, party):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party]) as game:
        for _ in range(25):
            if game.session.do(likely_line(random, game.table, fighting=0.3)).ok:
                played = game.table
                game.do("undo")
                game.do(game.session.recall.lines[-1])
                assert game.table == played


@given(seeds, parties, st.sampled_from([likely_line, wild_line]))
def test_any_table_saved_and_opened_is_the_same_table(seed, party, make_line):
    for context in list(random_evening(Random(seed), unsaved(PARTIES[party]), 60, make_line))[::-8]:
        assert read_party(saved_text(context.table), "saved.toml").play == context.table


@given(seeds, parties)
def test_no_line_crashes_and_the_preview_agrees_with_what_happens(seed, party):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party]) as game:
        for _ in range(40):
            line, before = random.choice([wild_line, wild_line, likely_line])(random, game.table), game.table
            selected = random.choice([None, *before.by_id])
            start, _ = completions(line, game.session.context(selected))
            seen = game.session.preview(line, selected)
            assert game.table is before and 0 <= start <= len(line)
            reply = game.session.do(line, selected)
            json.encode(json_of(reply, game.table))
            assert reply.ok or game.table is before
            # Only whether typed faces are used up, or a wait's length, can hang on a roll.
            if "=" not in line and "total" not in line and not line.startswith(("w", "re")):
                assert reply.ok == (not seen.problem), line


_KEYS = "tab tab shift+tab up down left right escape f1 ctrl+p pageup pagedown space ctrl+z ctrl+y home 3 ?"


@given(seeds, parties, st.integers(80, 210), st.integers(24, 62))
def test_no_keys_crash_the_screen_or_bend_its_borders(seed, party, width, height):
    random = Random(seed)
    with TemporaryDirectory() as folder, Game(folder, PARTIES[party]) as game:
        router = Router(game.session, lambda _: game.session.opening)
        screen = Screen(router, "party")
        for _ in range(25):
            if random.random() < 0.6:
                router.prompt.set("")
                lines = [
                    wild_line(random, game.table),
                    likely_line(random, game.table),
                    "add 3 ally 山田太郎 hp 4",
                ]
                router.paste(random.choices(lines, [4, 6, 1])[0] + random.choice(["\n", "\n", ""]))
            else:
                key = random.choice(_KEYS.split())
                router.press(key, {"space": " "}.get(key, key if len(key) == 1 else None))
            rows = screen.draw(width, height)
            assert len(rows) == height
            assert {width_of(row) for row in rows[:-3]} == {width}
            assert all(width_of(row) <= width for row in rows[-3:])
            assert not any(c in span.text for row in rows for span in row for c in "\x00\x1b\n\u202e")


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
