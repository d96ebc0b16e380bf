import pytest

from tablesession.parsing.packs.treasure import Find, read_treasure


@pytest.mark.parametrize(
    ("text", "finds"),
    [
        ("1,200gp and 30 Silver pieces", [Find("coins", "gp", "1200"), Find("coins", "sp", "30")]),
        ("2d6 x 1,000 cp", [Find("coins", "cp", "2d6*1000")]),
        ("2d6 ep each", [Find("coins", "ep", "2d6", each=True)]),
        ("40 gp under the bed", [Find("coins", "gp", "40")]),
        ("a chest holding 40 gp", [Find("coins", "gp", "40")]),
        ("50 gp gem", [Find("thing", "50 gp gem")]),
        ("3 gold rings", [Find("thing", "gold rings", "3")]),
        ("crown, worth 500 gp", [Find("thing", "crown, worth 500 gp")]),
        ("two gems (50 gp, 100 gp)", [Find("thing", "gems (50 gp, 100 gp)", "2")]),
        ("sword +1; holy water x2", [Find("thing", "sword +1"), Find("thing", "holy water", "2")]),
        ("[hoard]", [Find("table", "hoard")]),
        ("2 bags of 50 gp", [Find("coins", "gp", "100")]),
        ("St. Orm's finger", [Find("thing", "St. Orm's finger")]),
        ("None.", []),
    ],
)
def test_treasure_is_read_as_it_is_written(text, finds):
    assert read_treasure(text) == finds


@pytest.mark.parametrize(
    ("text", "find"),
    [
        ("1d4*10+5 gp", Find("coins", "gp", "1d4*10+5")),
        ("(1d4+1) x 100 sp", Find("coins", "sp", "(1d4+1)*100")),
        ("1d6 + 1 gp", Find("coins", "gp", "1d6+1")),
        ("3-18 cp each", Find("coins", "cp", "3d6", each=True)),
        ("10–60 gp", Find("coins", "gp", "1d6*10")),
        ("2,000-12,000 sp", Find("coins", "sp", "2d6*1000")),
        ("2-7 x 10 gp", Find("coins", "gp", "(1d6+1)*10")),
        ("1-4 gems", Find("thing", "gems", "1d4")),
        ("25% chance of 2 gems", Find("thing", "gems", "2", chance="25%")),
        ("50%: 1d6 × 1,000 gp", Find("coins", "gp", "1d6*1000", chance="50%")),
        ("a 2-in-6 chance of a potion", Find("thing", "potion", chance="2 in 6")),
        ("1-6 gems (30%)", Find("thing", "gems", "1d6", chance="30%")),
    ],
)
def test_sums_ranges_and_chances_are_read(text, find):
    assert read_treasure(text) == [find]


@pytest.mark.parametrize("text", ["none", "Nil.", "n/a", "no treasure"])
def test_no_treasure_is_no_find(text):
    assert read_treasure(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "3 gems, 50 gp each",
        "three gems at 50 gp apiece",
        "3 gems of 50 gp each",
        "3 gems: 50 gp each",
        "3 gems, each worth 50 gp",
    ],
)
def test_so_much_apiece_after_things_is_their_price(text):
    assert read_treasure(f"20 sp, {text}") == [
        Find("coins", "sp", "20"),
        Find("thing", "gems (50 gp each)", "3"),
    ]


def test_coins_after_other_things_are_still_coins():
    assert read_treasure("3 bags, 50 gp each") == [Find("coins", "gp", "150")]
    assert read_treasure("3 daggers, 1d6 gp each")[1] == Find("coins", "gp", "1d6", each=True)
    assert read_treasure("2 gems (9 gp), 5 gp each")[1] == Find("coins", "gp", "5", each=True)
    assert read_treasure("20 sp, 5 gp each")[1] == Find("coins", "gp", "5", each=True)


@pytest.mark.parametrize(
    ("treasure", "offers"),
    [("2d6 sp per orc", []), ("2d6 sp each", []), ("2d6 sp per character", ["gain pcs 2d6 sp each"])],
)
def test_what_the_monsters_carry_is_not_offered_for_each_character(new_game, treasure, offers):
    room = f'[[room]]\nname = "Den"\nmonsters = ["3 orcs hp 2"]\ntreasure = "{treasure}"'
    game = new_game(party=f'[[character]]\nname = "Al"\n{room}')
    assert list(game.do("room den treasure").offers) == offers
