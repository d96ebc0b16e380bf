"""Words of time and words of dice count, or the line is refused. They never end up in a name or a label."""

import pytest

from tests.game import ROOT, SAMPLE

MINUTE, TURN, HOUR, DAY = 60, 600, 3600, 86400


@pytest.fixture
def gaol(new_game):
    """At 21:00, with the guard 40 seconds off."""
    return new_game(party=SAMPLE)


@pytest.fixture
def quiet(gaol):
    gaol.do("remove guard", "wandering off")
    return gaol


@pytest.fixture
def works(new_game):
    """At 08:00, three days before the full moon."""
    text = (ROOT / "examples/adventure.toml").read_text(encoding="utf-8")
    return new_game(party=text.replace('"bestiary.txt"', f"'{ROOT / 'examples/bestiary.txt'}'"))


def offers(game, line):
    game.refuses(line)
    return list(game.session.do(line).offers)


@pytest.mark.parametrize(
    ("line", "seconds"),
    [
        ("it takes 10 minutes", TURN),
        ("that takes a turn", TURN),
        ("the journey takes 2 days", 2 * DAY),
        ("search 1 turn", TURN),
        ("spend 1 turn searching", TURN),
        ("rest 1 d4 hours = 3", 3 * HOUR),
        ("camp until tomorrow", 9 * HOUR),
        ("sleep until day 3", 33 * HOUR),
        ("travel 2 days no encounters", 2 * DAY),
    ],
)
def test_time_that_is_taken_passes(quiet, line, seconds):
    quiet.do(line)
    assert (quiet["elapsed"], quiet.left) == (seconds, {})


@pytest.mark.parametrize(
    ("line", "name", "left", "every"),
    [
        ("the guard is coming in 2 rounds", "guard", 20, None),
        ("the guard shows up in 2 turns", "guard", 2 * TURN, None),
        ("the guard will be back in 2 turns", "guard", 2 * TURN, None),
        ("guard comes every 3 turns", "guard", 3 * TURN, "3 turns"),
        ("guard arrives tomorrow at dusk", "guard", 21 * HOUR, None),
        ("guard arrives at 10:30pm", "guard", 90 * MINUTE, None),
        ("the torch goes out in 1 turn", "torch", TURN, None),
        ("torch lasts 4 turns", "torch", 4 * TURN, None),
        ("torch out in 2 turns", "torch", 2 * TURN, None),
        ('lasts "torch" 2 turns', "torch 2", 2 * TURN, None),
        ("reset guard to 2 turns", "guard", 2 * TURN, None),
        ("threat ogre in 2 d6 turns = 3 4", "ogre", 7 * TURN, None),
        ("timer door holds for 3 rounds", "door holds", 30, None),
        ("timer potion wears off in 1 hour", "potion wears off", HOUR, None),
        ("set a timer for 3 turns", "timer", 3 * TURN, None),
        ('threat "hidden" assassin 3 turns', "hidden assassin", 3 * TURN, None),
        ("guard dogs in 1 turn", "guard dogs", TURN, None),
        ("threat night watch 3 turns", "night watch", 3 * TURN, None),
        ('threat "tomorrow" 3 turns', "tomorrow", 3 * TURN, None),
        ("threat ogre tomorrow night", "ogre", 21 * HOUR, None),
        ("threat ogre the day after tomorrow at noon", "ogre", 39 * HOUR, None),
        ("threat orcs march at dawn", "orcs march", 9 * HOUR, None),
        ("threat patrol hourly", "patrol", HOUR, "1 hour"),
        ("threat patrol once an hour", "patrol", HOUR, "1 hour"),
        ("threat patrol twice a day", "patrol", 12 * HOUR, "12 hours"),
        ("threat patrol every night", "patrol", 21 * HOUR, "1 day"),
        ("threat bell daily at noon", "bell", 15 * HOUR, "1 day"),
        ("threat recurring patrol 3 turns", "patrol", 3 * TURN, "3 turns"),
        ("threat patrol repeats 3 turns", "patrol", 3 * TURN, "3 turns"),
    ],
)
def test_when_it_comes(gaol, line, name, left, every):
    gaol.do("light hild", line)
    assert gaol.left == {"guard": 40, "torch": HOUR, name: left}
    assert next(timer.every for timer in gaol.table.timers if timer.name == name) == every


@pytest.mark.parametrize(
    ("line", "name", "left", "every"),
    [
        ("tide starts in 1 turn", "tide", TURN, "2 turns"),
        ("threat tide 1 turn", "tide", TURN, "2 turns"),
        ("the smugglers come tomorrow at dusk", "smugglers", 35 * HOUR, None),
        ("threat raid tomorrow at noon", "raid", 28 * HOUR, None),
        ("threat raid marketday at noon", "raid", 76 * HOUR, None),
        ("threat raid tonight", "raid", 11 * HOUR, None),
    ],
)
def test_when_it_comes_by_the_calendar(works, line, name, left, every):
    works.do(line)
    assert (works.left, works.table.timers[0].every) == ({name: left}, every)


@pytest.mark.parametrize("end", ["3 turns don't tell the players", "secretly in 3 turns"])
def test_a_secret_threat_stays_one(quiet, end):
    quiet.do(f"threat assassin {end}")
    assert [(timer.name, timer.shown) for timer in quiet.table.timers] == [("assassin", False)]


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("threat ogre tomorrow", ["threat ogre tomorrow at dawn", "threat ogre tomorrow at noon"]),
        ("threat ogre in a month", ["threat ogre in 30 days"]),
        ("threat ogre next turn", ["threat ogre in 1 turn"]),
        ("threat ogre in 2 or 3 turns", ["threat ogre in 2-3 turns"]),
        ("threat ogre 10 minutes before dawn", []),
        ("threat off", ["status", 'threat "off"']),
        ("threat guard gone", ["remove timer guard", 'threat "guard gone"']),
        ("guard leaves in 2 rounds", ['threat "guard leaves" in 2 rounds', "threat guard comes in 2 rounds"]),
        ("we leave in 2 hours", []),
        ("wait until 11:30", ["wait until 11:30pm", "wait until 11:30am"]),
        ("guard arrives at 10:30", ["guard arrives at 10:30pm", "guard arrives at 10:30am"]),
        ("rest 0:30", ["rest 30 minutes", "rest until 0:30"]),
        ("travel until noon", ["wait until noon"]),
        ("travel 3 hours", ["wait 18 turns", "travel 1 day"]),
        ("travel 2 days to town and back", ["travel 2 days to town"]),
        ("the search takes 1 turn", ["wait 1 turn", "lasts search 1 turn"]),
        ("lunch takes an hour", ["wait an hour", "lasts lunch an hour"]),
        ("camp at dusk", ["wait until dusk", "camp until dusk"]),
        ("make camp at dusk", ["wait until dusk", "camp until dusk"]),
        ("we camp at dusk", ["wait until dusk", "camp until dusk"]),
        ("sleep at 11pm", ["wait until 11pm", "camp until 11pm"]),
        ("threat ogre 2 d6 turns", ["threat ogre 2d6 turns"]),
        ("threat ogre in two d6 turns", []),
        ("threat hidden spy 3 turns", ["threat spy 3 turns hidden", 'threat "hidden" spy 3 turns']),
        ("reset guard", []),
        ("no rest", ["note no rest"]),
        ("wren gives up", ["flee wren surrendered"]),
        ("hild saves", ["save hild poison"]),
        ("save all vs poison", ["save party vs poison"]),
        ("search the room", ["check party int: search the room", "time party int search the room"]),
        ("time hild str lift with osric", ["time hild,osric str lift", 'time hild str lift with "osric"']),
        ("hild dex check with proficiency", []),
        ("hild save poison fail", []),
        ("6x 3d6", ["roll 3d6 6 times", "roll (3d6)*6"]),
        ("roll 4d6 drop lowest x6", ["roll 4d6 drop lowest 6 times", "roll (4d6 drop lowest)*6"]),
        ("roll 1d4+1 x 100 gp", ["roll (1d4+1) x 100 gp", "roll 1d4+1*100 gp"]),
        ("wait 1d4+1 x 10 minutes", ["wait (1d4+1) x 10 minutes", "wait 1d4+1*10 minutes"]),
        ("roll 6d6 half", ["roll 6d6 halved"]),
        ("roll 2d6 = 7", ["roll 2d6 total 7"]),
        ("roll 2d6 fire damage to hild", ["damage hild 2d6 fire", "roll 2d6"]),
        ("roll 20", ["roll d20"]),
        ("roll d20 under 12", ["roll d20"]),
        ("roll 2d6 double damage", []),
        ("roll 6d6 count sixes", []),
        ("roll 2d6 crit", []),
        ("roll 3d6 in order", []),
        ("roll 3d6 hundred gp", []),
        ("roll d6 per level", []),
        ("roll d20 for hild plus dex", []),
        ("roll d20 twice take the higher", []),
        ("1 in 6 with advantage", []),
        ("1 in 6 plus one", []),
        ("hild str to lift with proficiency", []),
        ("check hild str against osric", []),
        ("hild save poison 15", ["hild save poison total 15", "hild save poison = 15"]),
        ("wren locks the door", []),
        ("hild poisons the well", []),
        ("wren has picked the lock", ["note wren has picked the lock"]),
    ],
)
def test_it_is_refused_with_harmless_offers(gaol, line, offered):
    assert offers(gaol, line) == offered


def test_offers_that_depend_on_what_went_before(gaol):
    gaol.do("light hild", "check hild str")
    assert offers(gaol, "fix 1 3") == ["fix 1 check hild str total 3"]
    assert offers(gaol, "hild relights her torch") == []


@pytest.mark.parametrize(("hour", "hours"), [("06:00", 9), ("6:00", 9), ("09:30", 12.5), ("night", 21)])
def test_an_hour_that_is_not_in_doubt(quiet, hour, hours):
    quiet.do(f"wait until {hour} through")
    assert quiet["elapsed"] == hours * HOUR


def test_downtime_ends_on_the_day_that_is_named(works):
    works.do("downtime until full moon")
    assert works["elapsed"] == 3 * DAY


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("roll 2d20 take the higher = 6 12", 12),
        ("roll 2d20+5, use the lower = 6 12", 11),
        ("roll 4d6 best three = 1 2 3 4", 9),
        ("roll 4d6 discard lowest for str = 1 2 3 4", 9),
        ("roll 2d6+1 doubled = 3 4", 16),
        ("roll 2d20 high = 6 12", 12),
        ("roll 2d20 low = 6 12", 6),
        ("roll 2d6 search high and low = 3 4", 7),
        ("roll 7", 7),
        ("3d6 x10 = 1 2 3", 60),
        ("2 x 1d6 = 4", 8),
        ("1d6+2*3 = 4", 10),
        ("roll d6 lower level = 3", 3),
        ('roll 2d6 "doubled" = 3 4', 7),
    ],
)
def test_words_that_change_the_dice(gaol, line, value):
    assert gaol.do(line).value == value


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("everyone rolls d20 = 1 2 3 4", "Mab d20 [4]"),
        ("hild and wren roll d20 = 7 8", "Wren d20 [8]"),
        ("roll d6 for each character = 1 2 3 4", "Osric d6 [3]"),
        ("d6 for each = 1 2 3 4", "Osric d6 [3]"),
        ("roll d6 for the party = 2", ": the party"),
        ("2 in 6 for each character = 1 6 6 2", "yes Hild, Mab · no Wren, Osric"),
        ("1 in 6 twice = 6 1", "YES"),
        ("wren dex to climb at minus two", "penalty -2 (to climb)"),
        ("everyone saves vs poison or dies = 20 20 20 1", "dead mab"),
        ("time wren dex untie by the time the guard arrives = 3 4 5", "IN TIME: 1 round"),
        ("wren dex untie ahead of the guard = 3 4 5", "IN TIME: 1 round"),
        ("time wren dex untie while the guard approaches = 3 4 5", "IN TIME: 1 round"),
        ("time wren dex untie to beat the guard = 3 4 5", "IN TIME: 1 round"),
        ("time wren dex untie while the guard sleeps = 3 4 5", "untie while the guard sleeps"),
        ("check hild str to pull with osric's rope", "with osric's rope"),
        ("note for players: the abbot lied", "note public the abbot lied"),
        ("encounter check every 3 turns", "wandering.every is now 3 turns"),
        ("wandering monster = 6", "Wandering check"),
        ("date", "Day 1 21:00"),
        ("time", "Day 1 21:00"),
        ("time wren dex run ahead of the cart = 3 4 5", "run ahead of the cart"),
    ],
)
def test_what_is_rolled(gaol, line, told):
    assert told in gaol.says(line)


def test_each_needs_a_name_where_foes_stand(gaol):
    gaol.do("add 2 goblin")
    gaol.refuses("d6 for each")
    assert "Goblin 2 d6 [5]" in gaol.says("roll d6 for each goblin = 1 5")


def test_dice_before_a_table(works):
    assert "a dry wind" in works.says("roll 2d6+1 on the weather table = 4 4")
    assert works.says("roll 3 flotsam = 1 1 1").count("a cork jacket") == 3
    assert offers(works, "roll d6 on flotsam") == ["roll flotsam"]


@pytest.mark.parametrize("line", ["party leaves the room", "they leave the room", "everyone leaves"])
def test_a_party_that_leaves_is_not_away(works, line):
    works.do("room 1", line)
    assert (works.table.room, len(works.table.party)) == (None, 3)


def test_the_same_torch_is_lit_again_and_burns_out(quiet):
    quiet.do("light hild", "wait 1 turn", "douse torch", "hild lights her torch again")
    assert quiet.left == {"torch": 5 * TURN}
    quiet.do("torch burns out")
    assert quiet.left == {}


@pytest.mark.parametrize(
    ("line", "status", "goes_on"),
    [("wren gives up", "here", False), ("wren flees", "away", False), ("wren is away", "away", True)],
)
def test_who_leaves_a_task(quiet, line, status, goes_on):
    quiet.do("time wren dex pick the lock", line)
    assert (quiet.creature("Wren").status, quiet.table.timers[0].running) == (status, goes_on)


def test_a_second_checker_is_not_left_in_the_label(gaol):
    assert offers(gaol, "check hild str to lift it, wren too")[0] == "check hild,wren str to lift it"


def test_one_check_of_a_named_set(works):
    assert "Wandering check" in works.says("wandering check marsh = 6")
    assert works.table.wandering_set is None


def example(new_game, name):
    return new_game(party=(ROOT / f"examples/{name}.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("said", "meant"), [("+10", "+10%"), ("penalty 20", "-20%")])
def test_a_large_bonus_on_a_percentile_skill(new_game, said, meant):
    assert offers(example(new_game, "ose"), f"check fenn locks {said}") == [f"check fenn locks {meant}"]


@pytest.mark.parametrize(
    ("game", "line", "told"),
    [
        ("ose", "check fenn locks +10%", "needs ≤30"),
        ("ose", "maud open doors", "Maud: doors"),
        ("ose", "search the room", "The party: search"),
        ("5e", "dex save dc 14 everyone", "needs 14"),
        ("5e", "oriel stealth vs 15", "needs 15"),
    ],
)
def test_checks_as_a_game_says_them(new_game, game, line, told):
    assert told in example(new_game, game).says(line)
