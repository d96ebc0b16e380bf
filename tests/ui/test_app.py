"""Press keys, read the screen."""

import asyncio

import pytest
from tablesession.ui.screen import Screen
from textual.color import Color
from textual.theme import BUILTIN_THEMES

from tablesession.ui.app import TableApp
from tablesession.ui.colours import contrast
from tablesession.ui.play.router import Router
from tablesession.ui.rows import width_of
from tests.game import SAMPLE


class Desk:
    """The router and the screen without Textual around them. Named keys go in <angle brackets>."""

    def __init__(self, game, size=(80, 24)):
        self.router, self.size = Router(game.session, None), size
        self.screen = Screen(self.router, "party")

    def type(self, keys):
        for index, part in enumerate(keys.replace(">", "<").split("<")):
            for key in [part] if index % 2 else part:
                self.router.press({" ": "space", "\n": "enter"}.get(key, key), None if index % 2 else key)
        return self.text

    @property
    def text(self):
        rows = self.screen.draw(*self.size)
        assert all(width_of(row) <= self.size[0] for row in rows)
        return "\n".join("".join(span.text for span in row) for row in rows)

    @property
    def line(self):
        return self.router.prompt.text


@pytest.fixture
def sample(new_game):
    return new_game(party=SAMPLE)


@pytest.mark.parametrize(
    ("before", "keys", "holds"),
    [
        (["fight"], ["space"], lambda game: game["active"] == ["Wren"]),
        (["damage hild 3"], ["ctrl+z"], lambda game: game.hp("Hild") == 18),
        (["remove guard"], ["space", "enter"], lambda game: game["elapsed"] == 600),
        ([], "l", lambda game: game.left.get("torch") == 3600),
        (["add 2 goblin hp 7"], "d g2 5", lambda game: game.hp("Goblin 2") == 2),
        ([], "c h str", lambda game: "Hild: Str" in game.says("find str")),
        ([], "a 4 gob", lambda game: "Goblin 4" in game["creatures"]),
        (
            ["add 2 goblin"],
            "e g2 stunned 3r",
            lambda game: [effect.due for effect in game.creature("Goblin 2").effects] == [30],
        ),
    ],
)
def test_the_common_things_take_few_keys(sample, before, keys, holds):
    keys = [*keys, "enter"] if isinstance(keys, str) else keys
    sample.do("init hild 9 wren 8 osric 7 mab 6", *before)
    assert not holds(sample)

    async def press():
        async with TableApp(sample.session).run_test() as pilot:
            await pilot.press(*keys)

    asyncio.run(press())
    assert holds(sample)


def test_the_first_screen_invites_the_race_and_then_draws_it(sample):
    desk = Desk(sample)
    assert "time wren dex vs guard" in desk.text
    assert "in time 88%" in desk.type("t wren dex untie vs guard")
    rows = desk.type(" = 2 5 5\n").splitlines()
    ruler, task, guard = rows[8:11]
    assert (ruler[task.index("●")], ruler[guard.index("▲")]) == ("2", "4")
    assert "guard ARRIVES" in desk.type("w\nw\n").splitlines()[19]
    assert "ARRIVES" in desk.type("roll").splitlines()[19]


def test_a_refused_line_stays_and_letters_never_act_at_once(sample):
    desk = Desk(sample)
    assert "Did you mean Hild?" in desk.type("d hidl 4\n") and desk.line == "d hidl 4"
    desk.type("<left><left><backspace><backspace>ld\nundo")
    assert sample.hp("Hild") == 14


def test_mending_an_old_slip_costs_nobody_a_roll(sample):
    desk = Desk(sample)
    desk.type("d hild 5\nd osric 1d6\nt mab int runes\n")
    osric, runes = sample.hp("Osric"), sample.left["runes"]
    desk.type("<ctrl+z><ctrl+z><ctrl+z><up><up>")
    assert desk.line == f"d osric 1d6 = {12 - osric}"
    desk.type("<escape><ctrl+y><ctrl+y><ctrl+y>fix 3\n")
    assert desk.line == "fix 3 d hild 5"
    desk.type("<escape>fix 3 d wren 5\n")
    assert [sample.hp(name) for name in ("Hild", "Wren", "Osric")] == [18, 4, osric]
    assert sample.left["runes"] == runes


def test_selecting(sample):
    desk = Desk(sample)
    desk.type("3\nd 2\n<right>d 1\n<right>d 4\n")
    assert [sample.hp(name) for name in ("Osric", "Mab", "Hild")] == [10, 4, 14]
    assert "Mab ›" in desk.type("i h 4 w 3 o 2 m 9\nf\n") and "Hild ›" in desk.type(" ")


def test_digits_are_typed_and_a_lone_one_selects_on_enter(sample):
    desk = Desk(sample)
    assert "Select Wren" in desk.type("2") and desk.router.selected is None
    assert "Roll 2d6" in desk.type("d6\n") and desk.router.selected is None
    assert "Wren ›" in desk.type("2\n") and not desk.line
    desk.type("-3\n")
    assert sample.hp("Wren") == 6


@pytest.mark.parametrize("enter", ["", "\n"])
def test_what_was_meant_is_one_tab_away(sample, enter):
    desk = Desk(sample)
    assert "Tab  damage hild 4" in desk.type(f"damgae hild 4{enter}").splitlines()[-1]
    desk.type("<tab>\n")
    assert sample.hp("Hild") == 14


def test_tab_goes_through_several_offers_but_first_completes_a_word(sample):
    desk = Desk(sample)
    desk.type("hild 4<tab><tab>")
    assert desk.line == "heal hild 4"
    desk.type("<escape><escape>hil<tab>atta<tab>")
    assert desk.line == "hild attack "


def test_the_selection_stays_on_its_creature_through_a_fix(sample):
    sample.do("add rat hp 3", "add ogre hp 9", "add imp hp 2")
    assert "Ogre ›" in Desk(sample).type("6\nfix 3 none\n")


def test_space_asks_before_a_reroll(new_game):
    game = new_game('[initiative]\nreroll = "ask"')
    game.start_fight()
    desk = Desk(game)
    desk.type("   ")
    assert (desk.line, game["round"]) == ("next = ", 1)
    desk.type("6 1 1\n")
    assert (game["round"], game["active"]) == (2, ["Anna"])


def test_tab_completes_cycles_lists_and_takes_offers(sample):
    desk = Desk(sample)
    desk.type("che<tab>w<tab>st<tab>e<tab>")
    assert desk.line == "check wren str easy "
    desk.type("<escape>d <tab><tab>")
    assert desk.line == "d wren"
    assert "Roll which side is surprised" in desk.type("<escape><escape><tab>sur")
    desk.type("<tab><escape>add turnkey\n")
    assert "surprise  ·  reaction" in desk.text
    desk.type("<tab><tab>")
    assert desk.line == "reaction"


def test_help_searches_as_one_types_and_gives_way_to_a_command(sample):
    desk = Desk(sample)
    assert "real dice" in desk.type("?")
    assert "pause TIMER" in desk.type("timer")
    assert "Track" in desk.type("<ctrl+u>light\n") and "torch" in sample.left
    assert "pause TIMER" in desk.type("help\ntimer") and "Track" in desk.type("<escape>") and not desk.line
    assert "lowest die" in desk.type("t wren<f1>") and desk.line == "t wren"


def test_the_log_scrolls_to_its_start_and_a_command_brings_it_back(sample):
    sample.do(*(f"note number {n}" for n in range(60)))
    desk = Desk(sample)
    assert "number 59" in desk.text and "begins" not in desk.text
    assert "begins" in desk.type("<pageup>" * 9)
    assert "number 59" in desk.type("roll d6\n")


def test_pasted_lines_stop_at_a_refusal_and_a_pasted_stat_block_is_joined(sample):
    desk = Desk(sample)
    desk.router.paste("d hild 1\nd nobody 1\nd hild 1\n")
    assert sample.hp("Hild") == 17 and "1 more pasted" in desk.text
    desk.type("<escape>add Imp: ")
    desk.router.paste("AC 3,\nhp 4\n")
    desk.type("\n")
    assert sample.hp("Imp") == 4


@pytest.mark.parametrize("name", ["[bold]Grog[/x]", "Grog [prone]"])
def test_names_are_shown_as_typed(new_game, name):
    game = new_game(f'[[character]]\nname = "{name}"\nhp = 9')
    game.do("init grog 99", "fight", "remove cleo", "damage grog 1")
    assert Desk(game).text.count(name) >= 4  # its pane, the order, the log and the prompt


def test_a_crowded_table_keeps_the_party_the_active_go_and_the_nearest_threat_in_view(new_game):
    game = new_game("".join(f"[Hero{letter}]\nhp = 9\n" for letter in "ABCDE"))
    game.do(*["add goblin"] * 30, *["light"] * 9, "threat dragon 9 hours", "init foes 1 party 5", "fight")
    desk = Desk(game)
    for _ in range(38):
        rows = desk.text.splitlines()
        assert all(creature.name in "".join(rows[:7]) for creature in game.table.party)
        assert any("▶" in row and game["active"][0] in row for row in rows) and "▲" in desk.text
        desk.type(" ")


def test_clicking_selects_the_wheel_scrolls_and_a_small_terminal_says_so(sample):
    from textual.events import MouseDown, MouseScrollUp

    sample.do(*["note filler"] * 30)

    async def use():
        app = TableApp(sample.session)
        async with app.run_test() as pilot:
            for event in (MouseDown, MouseScrollUp):
                app.post_message(event(None, 45, 3, 0, 0, 1, False, False, False))
            await pilot.pause()
            assert (app.router.selected, app.router.log.scrolled) == (sample.creature("Osric").id, 3)
            await pilot.resize_terminal(79, 24)
            await pilot.pause()
            return "".join(span.text for row in app.canvas.rows for span in row)

    assert "at least 80x24" in asyncio.run(use())


def test_a_theme_is_remembered(sample):
    async def choose():
        async with TableApp(sample.session).run_test() as pilot:
            await pilot.press(*"theme nord", "enter")

    asyncio.run(choose())
    assert TableApp(sample.session).theme == "nord"


@pytest.mark.parametrize("theme", ["lantern", *(name for name in BUILTIN_THEMES if "ansi" not in name)])
def test_every_theme_is_legible(sample, theme):
    app = TableApp(sample.session)
    app.wear(theme)
    for name in ("", "quiet", "focus", "command", "good", "mixed", "bad", "alert", "quiet bar", "focus bar"):
        style = app.palette[name]
        assert contrast(*(Color.from_rich_color(colour) for colour in (style.color, style.bgcolor))) >= 4.5


def test_without_colour_verdicts_differ_by_their_marks(sample, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    palette = TableApp(sample.session).palette
    assert all(palette[name].color is None for name in ("", "good", "bad reverse bold"))
    desk = Desk(sample)
    desk.screen = Screen(desk.router, "party", coloured=False)
    banners = [desk.type(keys).splitlines()[19] for keys in ("c h str = 1\n", "c h str = 7\n", "wait\n")]
    assert [banner[1] for banner in banners] == ["✓", "✗", "▲"]
    assert [set(banner[50:70]) for banner in banners] == [{" "}, {"╱"}, {"▲", " "}]


def test_a_groups_row_shows_its_effects_and_hit_points_in_a_full_order(new_game):
    game = new_game("".join(f"[Hero{letter}]\nhp = 9\n" for letter in "ABC"))
    game.do("add 3 orc hp 7", "effect orcs asleep", "light", "light", "init orcs 1", "fight")
    assert any(
        all(part in row for part in ("Orcs 1-3", "asleep", "7")) for row in Desk(game).text.splitlines()
    )


def test_a_large_active_group_shows_its_hit_points_in_a_full_order(new_game):
    game = new_game("".join(f"[Hero{letter}]\nhp = 9\n" for letter in "ABCDE"))
    game.do("add 30 goblin", "threat dragon 9t", "init goblins 30", "fight", "damage g7 2")
    assert all(part in Desk(game).text for part in ("7:3", "▶ 30 Goblins 1-30", "dragon"))


def test_a_paste_onto_a_refused_line_is_not_reported_as_refused(sample):
    desk = Desk(sample)
    desk.type("add Imp ac\n")
    desk.router.paste(" 3,\nhp 4\n")
    assert "not played" not in desk.text and "Add 1 × Imp" in desk.text
