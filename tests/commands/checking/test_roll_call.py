HORDE = "add 12 orc hp 5 ac 6 hd 1"


def texts(reply):
    return [line.text for line in reply.lines]


def test_a_save_of_twelve_is_one_block_that_says_who(game):
    game.do(HORDE)
    reply = game.do("orcs save spells = 20 2 3 4 5 6 7 8 9 10 19 1")
    title, dice, verdict = texts(reply)
    assert title == "Orcs 1-12: save against spells"
    assert dice.startswith("d20, needs 16 (typed) · 1: [20] · 2: [2] ·")
    assert verdict == "passed 1, 11 · failed 2-10, 12"
    assert [line.text for line in reply.banner] == [f"{verdict}  ·  {title}"]


def test_needs_that_differ_go_with_each_roll(game):
    _, dice, _ = texts(game.do("check party str using under = 3 18 4"))
    assert dice == "d20 (typed) · Anna [3] (≤14) · Boris [18] (≤17) · Cleo [4] (≤4)"


def test_the_sum_behind_each_target_is_left_out(game):
    _, dice, _ = texts(game.do("check party str -1 using under = 3 18 4"))
    assert dice == "d20 (typed) · Anna [3] (≤13) · Boris [18] (≤16) · Cleo [4] (≤3)"


def test_a_crowd_among_others_has_a_line_that_says_its_need_once(game):
    game.do("add 3 orc hp 5 hd 1", "add ogre hp 9 hd 4")
    _, *dice, _ = texts(game.do("orcs, ogre save spells = 20 2 3 4"))
    assert dice == [
        "Orcs: d20, needs 16 (typed) · 1: [20] · 2: [2] · 3: [3]",
        "d20, needs 14 (typed) · Ogre [4]",
    ]


def test_nobody_is_left_unnamed_in_a_big_party(new_game):
    names = [f"Hero{letter}" for letter in "ABCDEFGHIJ"]
    game = new_game(party="".join(f"[{name}]\nhp = 9\nstr = 9\n" for name in names))
    reply = game.do("check party str using under = " + "1 " * 10)
    assert texts(reply)[-1] == f"passed {', '.join(names)}"


def test_a_crowd_attacks_in_one_block_and_the_banner_says_who_hit(game):
    game.do("add 5 orc hp 5 hd 1", "option armour_class descending")
    reply = game.do("attack orcs anna = 19 2 2 19 2")
    assert len(reply.lines) == 2 and reply.lines[0].text.startswith("Orcs 1-5 attack Anna")
    assert reply.banner[0].text.endswith("hit 1, 4 · miss 2-3, 5")


def test_damage_healing_and_initiative_take_a_line_for_all(game):
    game.do(HORDE)
    assert texts(game.do("damage orcs 5")) == ["Orcs 1-12 take 5: Orcs 1-12 DOWN"]
    assert texts(game.do("heal orcs 2")) == ["Orcs 1-12 heal 2: 2/5 each; Orcs 1-12 up again"]
    assert len(game.do("heal orcs 1d3 each").lines) == 2
    _, rolls, _ = texts(game.do("fight"))
    assert [roll.split()[0] for roll in rolls.split(" · ")] == ["Anna", "Boris", "Cleo", "Orcs"]
