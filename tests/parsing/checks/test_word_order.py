import pytest


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("anna str and dex", "anna str+dex"),
        ("anna str dex", "anna str+dex"),
        ("anna str+dex:difficult", "anna str+dex dex:difficult"),
        ("anna str+dex dex: easy", "anna str+dex dex:easy"),
        ("anna for str", "anna str"),
        ("anna str with a +2 bonus", "anna str +2"),
        ("anna str at -2", "anna str penalty 2"),
        ("anna str minus 2", "anna str penalty 2"),
        ("anna str a", "anna str arduous"),
        ("anna a very difficult str check", "anna str very difficult"),
        ("a difficult str check for boris", "boris str difficult"),
        ("str boris", "boris str"),
        ("anna using d20 dc 15 str", "anna str dc 15 using d20"),
        ("anna str +2 bonus using alternity", "anna str bonus 2 using alternity"),
        ("cleo save vs death ray at -1", "cleo death ray -1"),
        ("anna str: difficult", "anna str difficult"),
        ("anna str to bend the bars, easy", "anna str easy"),
        ("anna str to bend the bars +2", "anna str +2"),
        ("anna str to cross the difficult ground using a rope", "anna str"),
    ],
)
def test_a_check_is_the_same_however_it_is_said(game, said, meant):
    seen = game.session.preview(f"check {said}")
    plain = game.session.preview(f"check {meant}")
    assert seen.odds
    assert seen.odds == plain.odds
    assert seen.reading.startswith(plain.reading.partition(" · ")[0])


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("check anna str dificult", "check anna str difficult"),
        ("check anna dificult str", "check anna difficult str"),
        ("check anna str: dificult", "check anna str: difficult"),
        ("check anna stregnth", "check anna strength"),
        ("check anna str bend bars", "check anna str to bend bars"),
        ("check anna str +2 penalty", "check anna str penalty 2"),
        ("check anna to throw the rope", "check anna rope to throw the rope"),
        ("check anna str to look easy", 'check anna str to "look easy"'),
    ],
)
def test_a_slip_is_never_a_label_and_offers_the_mended_line(game, line, offer):
    reply = game.session.do(line)
    assert not reply.ok
    assert offer in reply.offers


def test_labels_go_in_the_log(new_game):
    game = new_game('[combat]\narmour_class = "descending"')
    assert "(to bend the bars)" in game.says("check anna str to bend the bars")
    assert "difficult -1 (the portcullis)" in game.says("check anna str difficult: the portcullis")
    told = game.says("attack anna at boris with +2: from behind = 15")
    assert "Anna attacks Boris (from behind)" in told
    assert "+ 2 bonus" in told


def test_a_skill_may_have_to_in_its_name(new_game):
    game = new_game('[[character]]\nname = "Dag"\ncon = 9\nskills = { "hard to kill" = { ability = "con" } }')
    assert "Dag: hard to kill (to live)" in game.says("check dag hard to kill to live")
