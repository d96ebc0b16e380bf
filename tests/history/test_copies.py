from datetime import date

from tablesession.history import copies
from tablesession.history.copies import copies_of, day_of


def on_day(monkeypatch, day):
    class Calendar:
        @staticmethod
        def today():
            return date(2030, 1, day)

    monkeypatch.setattr(copies, "date", Calendar)


def test_one_copy_a_day_is_taken_on_leaving_and_five_are_kept(game, monkeypatch):
    stored = game.session.history.path
    assert copies_of(stored) == []
    for day in range(1, 8):
        on_day(monkeypatch, day)
        game.do("gain anna 1 xp")
        game.reopen()
        first = stored.read_bytes()
        game.do("gain anna 1 xp")
        game.reopen()
        assert copies_of(stored)[0].read_bytes() == first
    assert [day_of(copy) for copy in copies_of(stored)] == [f"2030-01-0{day}" for day in (7, 6, 5, 4, 3)]


def test_two_campaigns_of_one_name_do_not_mix(new_game):
    one, other = new_game(), new_game()
    one.close()
    assert copies_of(one.session.history.path) and not copies_of(other.session.history.path)


def test_a_damaged_history_is_not_copied(game):
    stored = game.session.history.path
    with stored.open("rb+") as file:
        file.seek(3 * 4096)
        file.write(bytes(4096))
    game.close()
    assert copies_of(stored) == []
    assert "tablesession recover" in game.session.history.parting_notice


def test_a_data_folder_that_cannot_be_made_does_not_spoil_leaving(game, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: game.path / name)
    game.do("damage anna 1")
    game.reopen()
    assert game.hp("Anna") == 8
