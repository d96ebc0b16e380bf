"""The character form, opened from play."""

import pytest

from tablesession.plain import run
from tests.game import CROWD


def test_a_new_character_is_one_step(game, desk):
    app = desk(game)
    app.type("add pc\nTansy\nMagic User\n4\n7<ctrl+r>\n\n\n")
    sheet = game.creature("Tansy").sheet
    assert (sheet.class_, sheet.health, sheet.ac) == ("Magic User", "4/4", 7)
    assert len(sheet.abilities) == 6 and all(3 <= score <= 18 for score in sheet.abilities.values())
    app.type("<ctrl+z>")
    assert list(game["creatures"]) == ["Anna", "Boris", "Cleo"]


@pytest.mark.parametrize(
    ("typed", "class_", "level"),
    [
        ("Fighter 3", "Fighter", 3),
        ("Magic-User, level 5", "Magic-User", 5),
        ("level 5 cleric", "cleric", 5),
        ("3rd level Half-Elf Ranger", "Half-Elf Ranger", 3),
        ("lvl 4", None, 4),
        ("Fighter", "Fighter", 1),
    ],
)
def test_a_class_is_typed_with_its_level(game, desk, typed, class_, level):
    desk(game).type(f"add pc\nTansy\n{typed}<ctrl+s>")
    sheet = game.creature("Tansy").sheet
    assert (sheet.class_, sheet.level) == (class_, level)


def test_a_level_and_weapons_are_shown_and_changed(game, desk):
    game.do('set anna class Thief level 2 weapons "sling 1d4"')
    app = desk(game)
    screen = app.type("edit anna\n")
    assert "Thief 2" in screen and "sling (1d4)" in screen
    app.type("\nThief 3<up><up><up>sling 1d4, sword +1 1d8<ctrl+s>")
    sheet = game.creature("Anna").sheet
    assert sheet.level == 3
    assert [(each.name, each.damage) for each in sheet.weapons] == [("sling", "1d4"), ("sword", "1d8")]


def test_weapons_that_a_line_cannot_hold_are_not_lost(new_game, desk):
    game = new_game('[[character]]\nname = "Ann"\nweapons = [{ name = "bow", ability = "dex" }]')
    assert "more than a line" in desk(game).type("edit ann\n<up><up>axe<ctrl+s>").replace("│", "")
    assert game.creature("Ann").sheet.weapons[0].ability == "dex"


def test_only_the_field_with_the_focus_has_a_cursor(game, desk):
    app = desk(game)
    app.type("add pc\n\n")

    async def cursors():
        strips = app.app.screen._compositor.render_strips()
        return [segment for strip in strips for segment in strip if segment.style and segment.style.reverse]

    assert len(app.run(cursors())) == 1


def test_keys_typed_ahead_go_to_the_form_and_then_to_play(game, desk):
    desk(game).type("edit anna\nAnyx<backspace>a\n\n\n2\n<backspace><ctrl+s>d anya 3\n")
    sheet = game.creature("Anya").sheet
    assert (sheet.health, sheet.ac, sheet.damage) == ("6/9", 2, "1d8")
    assert sheet.abilities == {"dex": 10, "int": 13, "cha": 18}


@pytest.mark.parametrize(("typed", "health"), [("4", "4/9"), ("12", "12/12"), ("3 / 7", "3/7"), ("0", "0/9")])
def test_hit_points_are_changed(game, desk, typed, health):
    desk(game).type(f"edit anna\n\n\n{typed}<ctrl+s>")
    assert game.creature("Anna").sheet.health == health


def test_leaving_or_changing_nothing_is_no_step(game, desk):
    revision = game.session.history.revision
    app = desk(game)
    app.type("edit anna\n<ctrl+s>edit anna\nBeth<escape>")
    assert app.app.screen is app.app.play
    assert game.session.history.revision == revision


@pytest.mark.parametrize(
    ("keys", "label", "why"),
    [
        ("", "Name", "Give a name"),
        ("_", "Name", "needs a letter"),
        ("boris", "Name", "boris is at the table"),
        ("Tansy\n\n5 str 18", "Hit points", "5 str 18"),
        ("Tansy\n\n\n\n[b]x[/y]", "Strength", "[b]x[/y]"),
    ],
)
def test_a_refusal_stands_beside_its_field(game, desk, keys, label, why):
    app = desk(game)
    screen = app.type(f"add pc\n{keys}<ctrl+s>")
    beside = screen.partition(label)[2]
    assert "×" in beside.splitlines()[0]
    assert why in " ".join(beside.partition("×")[2].replace("│", " ").split())
    assert len(game.table.creatures) == 3


@pytest.mark.parametrize(
    "name", ["[bold]Grog[/x]", "Big Con Man", "Bob, the Great", 'Al "Ace" 2', "a = b: c"]
)
def test_a_name_is_kept_as_typed(game, desk, name):
    app = desk(game)
    app.type("add pc\n")
    app.paste(name)
    app.type("\nnone<ctrl+s>")
    assert game.creature(name).sheet.class_ == "none"


def test_a_title_is_not_markup(new_game, desk):
    game = new_game(CROWD)
    screen = desk(game).type('edit "[bold]Grog[/x]"\n')
    assert screen.count("[bold]Grog[/x]") == 2


def test_rolling_spares_a_typed_score(game, desk):
    desk(game).type("add pc\nTansy\n\n\n\n2<ctrl+r><ctrl+r>\n\n")
    scores = game.creature("Tansy").sheet.abilities
    assert scores["str"] == 2 and len(scores) == 6


def test_a_pasted_stat_line_fills_the_form(game, desk):
    app = desk(game)
    app.type("add pc\n")
    screen = app.paste("Hild, Fighter 3: AC 4, hp 5/9, Str 13 (+1), Att 1 x sword (1d8)")
    assert "Fighter 3" in screen and "Also taken: attacks" in screen
    app.type("\n")
    sheet = game.creature("Hild").sheet
    assert (sheet.class_, sheet.level, sheet.ac, sheet.health) == ("Fighter", 3, 4, "5/9")
    assert (sheet.abilities, sheet.attacks[0].damage) == ({"str": 13}, "1d8")


def test_plain_text_refuses_a_form_with_a_line_that_works(game):
    said = []
    status = run(game.session, ["add pc", "edit anna"], as_json=False, answer=said.append, remark=len)
    assert status == 1
    game.do(*(reply.split("`")[-2] for reply in said))
    assert game.creature("Anna").sheet.ac == 7 and game.creature("Tansy")
