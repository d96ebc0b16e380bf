from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hypothesis import given
from msgspec import json

from tablesession.commands.calls import PREVIEW_SEED
from tablesession.commands.completion import completions
from tablesession.commands.interpreter import Attempt, rehearsal
from tablesession.moves.clock import SeenEnough
from tablesession.plain import json_of
from tablesession.refusal import Refusal
from tablesession.words.text import clean
from tests.game import Game
from tests.random_play import PARTIES, likely_line, parties, seeds, wild_line


def for_real(line, context):
    """The line as Enter plays it, but with the preview's dice."""
    return Attempt(line, context, Random(PREVIEW_SEED))


def whole_result(prepare, line, context):
    try:
        attempt = prepare(line, context)
        with patch.object(SeenEnough, "__init__", return_value=None) as cut:
            call = attempt.play()
    except Refusal as refusal:
        return {"refusal": repr(refusal), "cut short": False}
    return {
        "cut short": cut.called,
        "table": call.table,
        "log": call.play.lines,
        "banner": call.play.banner,
        "fired": call.play.fired,
        "rolls": call.play.roller.rolls,
        "offers": call.play.offers,
        "reading": call.reading,
        "odds": (call.odds, call.odds_note, call.tones),
        "outcome": (call.outcome, call.value),
        "page": call.page,
        "request": call.request,
    }


def assert_is_the_start_of(seen, real):
    for key in ("log", "banner", "fired", "rolls"):
        assert seen[key] == real[key][: len(seen[key])], key
    assert seen["reading"] == real["reading"]
    assert seen["odds"] == real["odds"]


def assert_enter_does_what_was_previewed(game, dice, line, selected):
    before = game.table
    context = game.session.context(selected)
    seen = whole_result(rehearsal, line, context)
    real = whole_result(for_real, line, context)
    shown = game.session.preview(line, selected)
    assert game.table is before

    dice.seed(PREVIEW_SEED)
    reply = game.session.do(line, selected)
    json.encode(json_of(reply, game.table))
    assert reply.ok or game.table is before

    if seen["cut short"]:
        # What lies past the cut, a refusal too, is more than the preview claims to know.
        if reply.ok:
            assert_is_the_start_of(seen, real)
        return
    assert seen == real, line
    assert clean(shown.problem) == ("" if reply.ok else reply.lines[0].text), line
    assert reply.ok or list(shown.offers) == list(reply.offers), line
    assert shown.odds == reply.odds, line
    if reply.ok and not seen["request"]:
        assert game.table == seen["table"], line
        logged = [each for each in reply.lines if not each.text.startswith("Only you see a note.")]
        assert logged == seen["log"], line


@given(seeds, parties)
def test_no_line_crashes_and_the_preview_agrees_with_what_happens(seed, party):
    random = Random(seed)
    dice = Random(seed)
    with (
        patch("tablesession.session.door.Random", return_value=dice),
        TemporaryDirectory() as folder,
        Game(folder, PARTIES[party]) as game,
    ):
        for _ in range(40):
            make_line = random.choice([wild_line, wild_line, likely_line])
            line = make_line(random, game.table)
            selected = random.choice([None, *game.table.by_id])
            start, choices = completions(line, game.session.context(selected))
            assert 0 <= start <= len(line)
            assert len(set(choices)) == len(choices)
            assert_enter_does_what_was_previewed(game, dice, line, selected)


def test_the_preview_of_a_long_wait_is_the_start_of_the_real_one(game):
    game.do("threat drip every 1d4 rounds")
    context = game.session.context()
    seen = whole_result(rehearsal, "wait 1h through", context)
    real = whole_result(for_real, "wait 1h through", context)
    assert seen["cut short"]
    assert 0 < len(seen["fired"]) < len(real["fired"])
    assert_is_the_start_of(seen, real)


def test_the_preview_shows_typed_dice_but_gives_no_roll_away(game):
    assert "3d6 5 [2] 6 (typed)" in str(game.session.preview("time anna int door = 5 2 6"))
    assert game.session.preview("damage anna 4").reading == "Anna takes 4: 5/9"
    assert game.session.preview("damage anna 1d100").reading == "Anna takes d100"
