import pytest

from tests.game import ROOT

OGRES = '[Dag]\ndex = 13\naspect = "dex"\nskills = { hide = { ability = "dex", percent = 40 } }'


def test_a_second_d8_follows_only_an_eight_and_never_rescues(game):
    assert game.do("check anna str = 8 1").outcome == "failure"
    assert game.do("check anna str = 8 8").outcome == "calamity"
    assert "second d8" in game.says("check anna str = 8")
    assert "Too many" in game.refuses("check anna str = 7 8")


def test_two_abilities_are_told_apart_and_the_failing_one_is_named(game):
    reply = game.do("check anna str+dex = 4 4")
    assert [(line.text[:3], line.tone) for line in reply.lines[1:3]] == [
        ("Str", "first die"),
        ("Dex", "second die"),
    ]
    assert reply.lines[-1].text == "FAILURE: Dex failed"
    assert "Dex" in game.refuses("check anna str+dex = 4")


def test_effects_count_on_checks_attacks_and_saves_but_not_on_time(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    asked = [("check cleo int", "success"), ("attack cleo anna", "hit"), ("check cleo death", "success")]
    before = [game.odds(*each) for each in [*asked, ("time cleo int", "1")]]
    game.do("effect cleo blessed +2", "effect cleo wounded -1")
    after = [game.odds(*each) for each in [*asked, ("time cleo int", "1")]]
    assert [(new - old) * 40 for old, new in zip(before, after, strict=True)] == [5, 2, 2, 0]
    assert "+ 2 blessed - 1 wounded" in game.says("check cleo death ray")


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("check anna rope using d20", "`dc 15`"),
        ("check anna wis", "`set anna wis 10`"),
        ("check boris rope", "`set boris skills.rope 1`"),
        ("check anna ropr", "Did you mean rope?"),
        ("check anna str dc 12", "`using d20`"),
        ("check anna str difficult using under", "`using ocho`"),
        ("check anna str dificult", "Did you mean difficult?"),
        ("check anna str +2 using alternity", "`penalty 2`"),
        ("check anna str using ogres", "aspect"),
        ("check anna str using ocoh", "Did you mean ocho?"),
        ("check anna str+dex using under", "ocho"),
        ("check anna str int:easy", "not in this check"),
        ("check anna str 4", "`= 4`"),
        ("check anna str total 9", "1 to 8"),
        ("attack anna boris", "armour_class"),
        ("attack anna cleo", "`set cleo ac 7`"),
        ("morale anna", "morale 7"),
        ("reaction boris", "cha"),
    ],
)
def test_a_check_that_lacks_something_says_what_to_type(game, line, remedy):
    assert remedy in game.refuses(line)


def test_a_sheets_own_bonus_overrides_both_tables(game):
    game.do("set anna bonuses.wis 4", "set anna aspect wis")
    assert game.do("check anna wis dc 10 using d20 = 5").value == 9
    assert game.do("check anna wis using ogres = 5").value == 11


def test_a_natural_20_is_seen_through_the_situation_die_but_not_through_a_total(new_game):
    game = new_game("[alternity]\nnatural_20_fails = true")
    assert game.do("check anna str bonus 4 using alternity = 20 12").outcome == "critical failure"
    called = game.do("check anna str penalty 1 using alternity total 20")
    assert (called.outcome, called.value) == ("failure", 20)


def test_a_ruling_wins_over_a_skill_takes_more_words_and_can_be_forgotten(game):
    game.do("ruling rope: str+dex difficult", "ruling cliff: rope -1")
    assert game.odds("check anna rope", "success") * 64 == 3 * 2
    assert game.odds("check anna rope easy", "success") * 64 == 5 * 4
    assert game.odds("check anna cli", "success") * 64 == 2 * 1
    assert "rope: str+dex difficult" in game.says("rulings")
    game.do("remove ruling rope")
    assert game.odds("check anna rope", "success") * 8 == 3


def test_a_ruling_is_tried_when_it_is_made(game):
    assert "Did you mean" in game.refuses("ruling leap: str dificult")
    game.do("ruling leap: str using d20")
    assert game.do("check anna leap dc 12 = 10").outcome == "success"


def test_ladder_offers_its_costs_and_reads_training(game):
    reply = game.do("check anna using ladder = 3 4")
    assert reply.offers[0] == "effect anna wounded -1" and len(reply.offers) == 4
    assert not game.do("check anna using ladder = 6 4").offers
    game.do("set boris training 1")
    assert "Boris: rope, average" in game.says("check boris rope using ladder")
    assert "Boris: difficult" in game.says("check boris using ladder")
    assert "Anna: average" in game.says("check anna easy vs boris using ladder")
    assert "effortless" in game.says("check anna easier 9 using ladder")


def test_a_failed_class_ability_offers_its_fallback(new_game):
    game = new_game(OGRES)
    assert game.do("check dag hide using ogres = 41").offers == ["check dag dex using ogres"]
    assert "none given" in game.says("odds check dag dex using ogres")


def test_several_attackers_roll_one_each_and_the_hits_offer_their_damage(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    game.do("add 4 goblin", "damage g4 9")
    assert game.do("attack g1-4 anna = 15 14 20").offers == ["damage anna 1d6+1d6"]
    assert not game.do("attack anna g1 total 19").offers


def test_the_party_checks_one_each(game):
    reply = game.do("check party str = 1 7 7")
    assert reply.outcome is None and reply.banner[0].text == "1 × SUCCESS, 2 × FAILURE"


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.toml")), ids=lambda path: path.stem)
def test_each_example_opens_and_plays_the_checks_in_its_heading(new_game, path):
    text = path.read_text(encoding="utf-8")
    game = new_game(party=text)
    assert len(game.session.opening.lines) == 1
    outcomes = [game.do(line[4:]).outcome for line in text.splitlines() if line.startswith("#   ")]
    assert len(outcomes) >= 2 and all(outcomes)


@pytest.mark.parametrize(
    ("system", "figures"),
    [
        ("ocho", ["≤4   ≤3", "3d   2d"]),
        ("alternity", ["rope 12/6/3"]),
        ("skill-score", ["13   15", "rope 13/18/23"]),
        ("d20", ["+2   +0", "rope +2"]),
        ("d20-steps", ["rope +0+d6"]),
        ("ogres", ["+3    ·"]),
    ],
)
def test_the_sheet_shows_what_the_system_needs(game, system, figures):
    game.edit('"ocho"', f'"{system}"')
    game.do("set anna aspect str")
    assert all(figure in game.says("show anna") for figure in figures)


def test_a_ruling_may_start_with_its_own_skill_but_not_lead_back_to_itself(game):
    game.do("ruling rope: rope easy", "ruling climb: str", "ruling steep: climb -1")
    assert game.odds("check anna rope", "success") * 8 == 4
    assert "back to itself" in game.refuses("ruling climb: steep")


def test_a_modifier_tied_to_a_percentile_skills_ability_counts(new_game):
    assert new_game(OGRES).odds("check dag hide dex:+2", "success") * 100 == 50
