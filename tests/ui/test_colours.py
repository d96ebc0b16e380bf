"""What the stylesheet draws, in every theme and with no colour."""

import pytest
from textual.color import Color
from textual.theme import BUILTIN_THEMES

from tablesession.ui.colours import contrast

THEMES = ["lantern", *BUILTIN_THEMES]


def looks(screen, text):
    """The style of each cell of the first row that shows the text, from there on, as the terminal gets it."""

    async def read():
        return screen.app.screen._compositor.render_strips()

    strip = next(strip for strip in screen.run(read()) if text in strip.text)
    styles = [segment.style for segment in strip for _ in segment.text]
    return styles[strip.text.index(text) :]


def paper_of(style):
    return (style.color, "reversed") if style.reverse else style.bgcolor


def is_legible(style):
    if style.bgcolor is None or style.bgcolor.is_default:
        return True  # the terminal's own colours
    ink, paper = (Color.from_rich_color(colour) for colour in (style.color, style.bgcolor))
    return contrast(ink, paper) >= 4.5


@pytest.mark.parametrize("no_colour", [False, True])
def test_the_cursor_and_the_titles_show_in_every_theme(game, desk, monkeypatch, no_colour):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    screen = desk(game)
    for theme in ["lantern", "textual-light", "ansi-dark"] if no_colour else THEMES:
        screen.type(f"<escape>theme {theme}\nroll 77")
        assert screen.app.theme == theme
        typed, cursor, after = looks(screen, "roll 77")[6:9]
        assert paper_of(cursor) != paper_of(after), theme
        assert is_legible(typed), theme
        assert is_legible(looks(screen, "Track")[0]), theme


def test_the_selected_pane_shows_without_colour(game, desk, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    screen = desk(game)
    assert "╔" not in screen.text
    assert "╔═ 1 Anna" in screen.type("<right>")
