"""Press keys, read the screen."""

import sys

import pytest
from textual.color import Color
from textual.theme import BUILTIN_THEMES

from tablesession.ui.app import TableApp
from tablesession.ui.colours import contrast
from tablesession.ui.idle import IdleWork
from tests.game import SAMPLE


@pytest.fixture
def sample(new_game):
    return new_game(party=SAMPLE)


@pytest.mark.parametrize(
    ("before", "keys", "holds"),
    [
        (["fight"], " ", lambda game: game["active"] == ["Wren"]),
        (["damage hild 3"], "<ctrl+z>", lambda game: game.hp("Hild") == 18),
        (["remove guard"], " \n", lambda game: game["elapsed"] == 600),
        ([], "l\n", lambda game: game.left.get("torch") == 3600),
        (["add 2 goblin hp 7"], "d g2 5\n", lambda game: game.hp("Goblin 2") == 2),
        ([], "c h str\n", lambda game: "Hild: Str" in game.says("find str")),
        ([], "a 4 gob\n", lambda game: "Goblin 4" in game["creatures"]),
        (
            ["add 2 goblin"],
            "e g2 stunned 3r\n",
            lambda game: [effect.due for effect in game.creature("Goblin 2").effects] == [30],
        ),
    ],
)
def test_the_common_things_take_few_keys(sample, before, keys, holds, desk):
    sample.do("init hild 9 wren 8 osric 7 mab 6", *before)
    assert not holds(sample)
    desk(sample).type(keys)
    assert holds(sample)


def test_the_first_screen_invites_the_race_and_then_draws_it(sample, desk):
    desk = desk(sample)
    assert "time wren dex vs guard" in desk.text
    assert "in time 88%" in desk.type("t wren dex untie vs guard")
    assert "untie" in desk.type(" = 2 5 5\n")
    assert "guard ARRIVES" in desk.type("w\nw\n")
    assert "ARRIVES" in desk.type("roll")


def test_a_refused_line_stays_and_letters_never_act_at_once(sample, desk):
    desk = desk(sample)
    assert "Did you mean Hild?" in desk.type("d hidl 4\n") and desk.line == "d hidl 4"
    desk.type("<left><left><backspace><backspace>ld\nundo")
    assert sample.hp("Hild") == 14


def test_mending_an_old_slip_costs_nobody_a_roll(sample, desk):
    desk = desk(sample)
    desk.type("d hild 5\nd osric 1d6\nt mab int runes\n")
    osric, runes = sample.hp("Osric"), sample.left["runes"]
    desk.type("<ctrl+z><ctrl+z><ctrl+z><up><up>")
    assert desk.line == f"d osric 1d6 = {12 - osric}"
    desk.type("<escape><ctrl+y><ctrl+y><ctrl+y>fix 3\n")
    assert desk.line == "fix 3 d hild 5"
    desk.type("<escape>fix 3 d wren 5\n")
    assert [sample.hp(name) for name in ("Hild", "Wren", "Osric")] == [18, 4, osric]
    assert sample.left["runes"] == runes


def test_selecting(sample, desk):
    desk = desk(sample)
    desk.type("3\nd 2\n<right>d 1\n<right>d 4\n")
    assert [sample.hp(name) for name in ("Osric", "Mab", "Hild")] == [10, 4, 14]
    assert "Mab ›" in desk.type("i h 4 w 3 o 2 m 9\nf\n") and "Hild ›" in desk.type(" ")


def test_digits_are_typed_and_a_lone_one_selects_on_enter(sample, desk):
    desk = desk(sample)
    assert "Select Wren" in desk.type("2") and desk.router.selected is None
    assert "Roll 2d6" in desk.type("d6\n") and desk.router.selected is None
    assert "Wren ›" in desk.type("2\n") and not desk.line
    desk.type("-3\n")
    assert sample.hp("Wren") == 6


@pytest.mark.parametrize("enter", ["", "\n"])
def test_what_was_meant_is_one_tab_away(sample, enter, desk):
    desk = desk(sample)
    assert "Tab  damage hild 4" in desk.type(f"damgae hild 4{enter}").splitlines()[-1]
    desk.type("<tab>\n")
    assert sample.hp("Hild") == 14


def test_tab_goes_through_several_offers_but_first_completes_a_word(sample, desk):
    desk = desk(sample)
    desk.type("hild 4<tab><tab>")
    assert desk.line == "heal hild 4"
    desk.type("<escape><escape>hil<tab>atta<tab>")
    assert desk.line == "hild attack "


def test_the_selection_stays_on_its_creature_through_a_fix(sample, desk):
    sample.do("add rat hp 3", "add ogre hp 9", "add imp hp 2")
    assert "Ogre ›" in desk(sample).type("6\nfix 3 none\n")


def test_space_asks_before_a_reroll(new_game, desk):
    game = new_game('[initiative]\nreroll = "ask"')
    game.start_fight()
    desk = desk(game)
    desk.type("   ")
    assert (desk.line, game["round"]) == ("next = ", 1)
    desk.type("6 1 1\n")
    assert (game["round"], game["active"]) == (2, ["Anna"])


def test_tab_completes_cycles_lists_and_takes_offers(sample, desk):
    desk = desk(sample)
    desk.type("che<tab>w<tab>st<tab>e<tab>")
    assert desk.line == "check wren str easy "
    desk.type("<escape>d <tab><tab>")
    assert desk.line == "d wren"
    assert "Roll which side is surprised" in desk.type("<escape><escape><tab>sur")
    desk.type("<tab><escape>add turnkey\n")
    assert "surprise  ·  reaction" in desk.text
    desk.type("<tab><tab>")
    assert desk.line == "reaction"


def test_help_searches_as_one_types_and_gives_way_to_a_command(sample, desk):
    desk = desk(sample)
    assert "real dice" in desk.type("?")
    assert "pause TIMER" in desk.type("timer")
    assert "Track" in desk.type("<ctrl+u>light\n") and "torch" in sample.left
    assert "pause TIMER" in desk.type("help\ntimer") and "Track" in desk.type("<escape>") and not desk.line
    assert "lowest die" in desk.type("t wren<f1>") and desk.line == "t wren"


def test_the_log_scrolls_to_its_start_and_a_command_brings_it_back(sample, desk):
    sample.do(*(f"note number {n}" for n in range(60)))
    desk = desk(sample)
    assert "number 59" in desk.text and "begins" not in desk.text
    assert "begins" in desk.type("<pageup>" * 20)
    assert "number 59" in desk.type("roll d6\n")


def test_pasted_lines_stop_at_a_refusal_and_a_pasted_stat_block_is_joined(sample, desk):
    desk = desk(sample)
    desk.paste("d hild 1\nd nobody 1\nd hild 1\n")
    assert sample.hp("Hild") == 17 and "1 more pasted" in desk.text
    desk.type("<escape>add Imp: ")
    desk.paste("AC 3,\nhp 4\n")
    desk.type("\n")
    assert sample.hp("Imp") == 4


@pytest.mark.parametrize("name", ["[bold]Grog[/x]", "Grog [prone]"])
def test_names_are_shown_as_typed(new_game, name, desk):
    game = new_game(f'[[character]]\nname = "{name}"\nhp = 9')
    game.do("init grog 99", "fight", "remove cleo", "damage grog 1")
    assert desk(game).text.count(name) >= 4  # its pane, the order, the log and the prompt


def test_a_crowded_table_keeps_the_party_the_active_go_and_the_nearest_threat_in_view(new_game, desk):
    game = new_game("".join(f"[Hero{letter}]\nhp = 9\n" for letter in "ABCDE"))
    game.do("gain anna 8 torches")
    game.do(*["add goblin"] * 14, *["light"] * 9, "threat dragon 9 hours", "init foes 1 party 5", "fight")
    desk = desk(game)
    for _ in range(12):
        shown = desk.text
        assert all(creature.name in shown for creature in game.table.party)
        assert game["active"][0] in shown and "dragon" in shown
        desk.type(" ")


def test_a_small_terminal_says_so(sample, desk):
    assert "at least 80x24" in desk(sample).resize((79, 24))


def test_a_theme_is_remembered(sample, desk):
    desk(sample).type("theme nord\n")
    assert TableApp(sample.session).theme == "nord"


@pytest.mark.parametrize("theme", ["lantern", *(name for name in BUILTIN_THEMES if "ansi" not in name)])
def test_every_theme_is_legible(sample, theme):
    app = TableApp(sample.session)
    app.theme = theme
    for name in ("", "quiet", "focus", "command", "good", "mixed", "bad", "alert", "quiet bar", "focus bar"):
        style = app.palette[name]
        assert contrast(*(Color.from_rich_color(colour) for colour in (style.color, style.bgcolor))) >= 4.5


def test_without_colour_verdicts_differ_by_their_marks(sample, monkeypatch, desk):
    monkeypatch.setenv("NO_COLOR", "1")
    palette = TableApp(sample.session).palette
    assert all(palette[name].color is None for name in ("", "good", "bad reverse bold"))
    desk = desk(sample)
    banners = []
    for keys in ("c h str = 1\n", "c h str = 7\n", "wait\n"):
        desk.type(keys)
        banners.append(desk.text_of("#banner").strip())
    assert len({banner[0] for banner in banners}) == 3


def test_a_groups_row_shows_its_effects_and_hit_points_in_a_full_order(new_game, desk):
    game = new_game("".join(f"[Hero{letter}]\nhp = 9\n" for letter in "ABC"))
    game.do("gain anna 1 torch")
    game.do("add 3 orc hp 7", "effect orcs asleep", "light", "light", "init orcs 1", "fight")
    assert any(all(part in row for part in ("Orcs", "asleep", "3:7")) for row in desk(game).text.splitlines())


def test_a_large_active_group_shows_its_hit_points_in_a_full_order(new_game, desk):
    game = new_game("".join(f"[Hero{letter}]\nhp = 9\n" for letter in "ABCDE"))
    game.do("add 30 goblin", "threat dragon 9t", "init goblins 30", "fight", "damage g7 2")
    assert all(part in desk(game).text for part in ("Goblins", "7:3", "dragon"))


def test_a_paste_onto_a_refused_line_is_not_reported_as_refused(sample, desk):
    desk = desk(sample)
    desk.type("add Imp ac\n")
    desk.paste(" 3,\nhp 4\n")
    assert "not played" not in desk.text and "Add 1 × Imp" in desk.text


def test_what_first_keys_need_is_loaded_after_the_first_frame(game, desk):
    app = desk(game)
    while app.app.idle_work.to_load:
        app.settle()
    assert {"tablesession.parsing.statlines.reader", "tablesession.ui.forms.sheet_form"} <= sys.modules.keys()


def test_garbage_is_collected_in_full_only_in_a_pause(game, desk, monkeypatch):
    collections = []
    app = desk(game)
    monkeypatch.setattr("gc.get_count", lambda: (0, 0, 99))
    monkeypatch.setattr("gc.collect", lambda: collections.append("full"))
    work = IdleWork(app.app)
    work.notice_a_key()
    work.collect_in_a_pause()
    assert not collections
    work.collect_in_a_pause()
    assert collections == ["full"]
