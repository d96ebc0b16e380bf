"""Names, command words, `set`, completion and the preview."""

import pytest

from tablesession.commands.completion import completions
from tablesession.commands.suggestions import suggestions


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("damage g2 1", "Goblin 2 and Giant Rat 2"),
        ("damage bo 1", "Boris"),
        ("damage str 1", "before"),
        ("damage 2 1", "before"),
        ("damage goblin 2", "how much"),
        ("damage ana 1", "Did you mean Anna?"),
        ("damage anna,nobody 1", "nobody"),
        ("damage anna -3", "minus"),
        ("chekc anna str", "Did you mean check?"),
        ("res", "rest, resume or restart"),
        ("restar", "in full"),
        ("2d6", "`roll 2d6`"),
        ("camp", "Did you mean rest?"),
        ("gain all 5 xp", "Did you mean party?"),
        ('damage "anna 1', "quotation"),
    ],
)
def test_unclear_lines_are_refused_with_the_choices(crowd, line, told):
    assert told in crowd.refuses(line)


def test_the_selected_creature_stands_in_for_who_but_not_for_a_slip(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    game.do("add 2 goblin", "damage 2", "effect blessed 3r", "light", "set level 3", selected="Anna")
    assert (game.hp("Anna"), game.effects("Anna")) == (7, ["blessed"])
    assert game.do("attack g2 +1", selected="Anna").lines[0].text == "Anna attacks Goblin 2"
    for slip in ("effect borsi dazed", "effect g7 dazed", "attack boris nobody", "damage zed 4"):
        game.refuses(slip, selected="Anna")


def test_a_creature_and_a_timer_of_one_name_can_be_told_apart(game):
    game.do("threat guard 1t", "add guard hp 5", "set guard 2t", "set guard hp 3")
    assert "remove timer guard" in game.refuses("remove guard")
    assert (game.left, game.hp("Guard")) == ({"guard": 1200}, 3)
    game.do("remove timer guard", "remove guard")
    assert not game.left and "Guard" not in game["creatures"]


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("che", ["check"]),
        ("check a", ["anna"]),
        ("check anna r", ["rope"]),
        ("check anna sw", ["swim"]),
        ("check anna str+d", ["dex"]),
        ("check anna str ", ["easy", "standard"]),
        ("check anna str+dex dex:ar", ["arduous"]),
        ("check anna str using la", ["ladder"]),
        ("check anna str using d20 ", ["dc"]),
        ("odds time anna dex ro", ["rounds"]),
        ("time anna dex open it vs ", ["night watch"]),
        ("damage anna,g", ["g1", "g2", "goblins"]),
        ("add 3 g", ["goblin"]),
        ("pause w", ["night watch"]),
        ("wait 3 tu", ["turns"]),
        ("wait 3tu", ["3 turns"]),
        ("wait 3t th", ["through"]),
        ("light anna la", ["lantern"]),
        ("clear anna ", ["dazed"]),
        ("spend anna 1 t", ["torches"]),
        ("set anna lev", ["level"]),
        ("move anna b", ["before"]),
        ("ruling leap: str id", ["idiom"]),
        ("help dur", ["durations"]),
    ],
)
def test_completion(game, line, first):
    game.do("add 2 goblin", "threat night watch 2t", "effect anna dazed", "ruling swim: str")
    assert completions(line, game.session.context())[1][: len(first)] == first


def test_suggestions_can_be_played_as_they_stand(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    for line in ["threat guard 3r", "time cleo dex vs guard", "add goblin", "fight", "damage goblin 9"]:
        game.do(line)
        assert not game.session.preview(suggestions(game.table)[0]).problem


def test_the_preview_shows_typed_dice_but_gives_no_roll_away(game):
    assert "3d6 5 [2] 6 (typed)" in str(game.session.preview("time anna int door = 5 2 6"))
    assert game.session.preview("damage anna 4").reading == "Anna takes 4: 5/9"
    assert game.session.preview("damage anna 1d100").reading == "Anna takes d100"


def test_looking_is_no_step(game):
    game.do("note the Café is a front", "show", "odds roll d6", "help", "rulings", "save", "theme nord")
    assert "the Café is a front" in game.says("find CAFE")
    assert "note the Café" in game.says("undo")
    assert "Nothing" in game.says("find cafe") and game.refuses("undo")
