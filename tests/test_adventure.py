"""The example adventure, played from the road to the books."""

import shutil

from tests.game import ROOT, Game, text_of


def take_the_spoils(game, line):
    offers = game.do(line).offers
    game.do(*offers)
    return offers


def test_the_adventure_plays_from_end_to_end(tmp_path):
    shutil.copy(ROOT / "examples/bestiary.txt", tmp_path)
    with Game(tmp_path, (ROOT / "examples/adventure.toml").read_text(encoding="utf-8")) as game:
        assert "bestiary" not in text_of(game.session.opening)
        assert game.do("show brine imp").page
        assert game.do("roll weather = 1 2").outcome == "sea fog"
        game.do("wandering marsh", "wandering main", "wandering off", "travel 2 days", "light")
        assert game.creature("Teague").sheet.counters["rations"] == 5

        assert take_the_spoils(game, "room 1") == ["split 18 sp", 'gain ysolt 1 "iron key"']
        game.do("fight loft", "cast teague fog", "damage imps 9")
        assert take_the_spoils(game, "end") == ["split 20 xp", "split 4d6 sp"]
        game.do("room 3", "threat tide", "fight 4", "damage crawlers 20")
        assert take_the_spoils(game, "end") == ["split 40 xp", "roll flotsam"]
        assert "under water" in game.says("wait 6 turns through")
        game.do("fight vault", "damage salted man 30")
        assert "split 300 gp" in take_the_spoils(game, "end")
        game.do("give ysolt teague 100 gp", "room none", "threat smugglers")
        assert "fight smugglers" in game.do("wait until dusk through").offers

        assert "level ysolt" in game.do("split 300 xp").offers
        game.do("level ysolt = 5", "camp", "downtime 1 week", "save")
        game.reopen()
        assert game.creature("Ysolt").sheet.max_hp == 14
        assert game.creature("Teague").sheet.counters["fog"] == 2
        assert len(game.table.cleared) == 3
