from types import SimpleNamespace

import pytest

from tablesession.commands.preview import Preview
from tablesession.model.log import Line
from tablesession.ui.panes.banner import draw_banner, overflows
from tablesession.ui.panes.header import draw_header
from tablesession.ui.panes.preview import draw_preview, rows_wanted
from tablesession.ui.rows import plain, width_of


def preview_rows(seen, refusal=()):
    return draw_preview(SimpleNamespace(refusal=refusal, helping=False), seen, 80)


@pytest.mark.parametrize("tall", [True, False])
def test_a_banner_is_two_rows_at_most_with_the_gravest_first(tall):
    lines = [*(Line(f"Torch {number} goes out", "mixed") for number in range(30)), Line("Guard!", "alert")]
    first, second = map(plain, draw_banner(lines, 80, tall=tall, coloured=True))
    assert "▲ Guard!" in first and second.rstrip().endswith("…")
    assert overflows(lines, 80, refused=False)


def test_a_long_refusal_runs_on_into_the_preview():
    words = [f"word{number}" for number in range(40)]
    refusal = [Line(" ".join(words), "bad")]
    rows = draw_banner(refusal, 80, tall=False, coloured=True, refused=True) + preview_rows(None, refusal)
    assert " ".join(map(plain, rows)).split()[1:] == words
    assert not overflows(refusal, 80)


@pytest.mark.parametrize("typed", ["", "d20 [12] + 4 = 16 (typed); " * 4])
@pytest.mark.parametrize("chances", [1, 4, 7, 12])
def test_the_odds_are_never_cut_off(typed, chances):
    note = " ".join(f"hit{number} 10%" for number in range(chances))
    seen = Preview(reading="A long reading " * 12, odds_note=note, undisturbed_note="calm 42%", typed=typed)
    rows = preview_rows(seen)
    assert len(rows) == 2 and max(map(width_of, rows)) <= 80
    text = " ".join(" ".join(map(plain, rows)).split())
    assert f"{note} calm 42%" in text


def test_a_stat_line_is_given_the_rows_for_its_whole_reading(game):
    line = "add Lurker: AC 6, HD 2 (9hp), Att 2 x claw (1d3 + paralysis), 1 x bite (1d3), THAC0 18, "
    seen = game.session.preview(line + "SV D12 W13 P14 B15 S16, ML 9")
    rows = draw_preview(SimpleNamespace(refusal=(), helping=False), seen, 80, rows_wanted(seen, 80))
    assert len(rows) > 2 and " ".join(map(plain, rows)).split() == seen.reading.split()


def test_a_suggestion_is_typed_by_a_click(game, desk):
    desk = desk(game)
    suggestion = next(row for row in desk.text.splitlines() if row.startswith("   Try")).split("   ")[2]
    desk.click(suggestion)
    assert desk.line == suggestion


def test_the_header_keeps_the_name_of_the_game(new_game):
    name = "The Drowned Bell of Saint Aldhelm"
    game = new_game(party=f'name = "{name}"\nsystem = "shadowdark"\n[Anna]\nhp = 4\n')
    game.do("fight")
    header = plain(draw_header(game.session, 80).rows[0])
    assert name in header and "Round 1" in header and "●" in header


def test_a_long_fix_is_foreseen_in_parts_until_it_is_whole(game, desk, monkeypatch):
    monkeypatch.setattr("tablesession.ui.play.router._SECONDS_TO_FORESEE", 0)
    game.do("damage anna 1", *["note more"] * 30)
    app = desk(game)
    app.type("fix 31 damage anna 3")
    while app.router.has_more_to_foresee:
        app.settle()
    assert game.session.preview(app.line).reading[:40] in app.text
