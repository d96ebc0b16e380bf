from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.game import CROWD, PARTY, Game
from tests.newer_keys import forget_readings

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    phases=[Phase.generate],  # the cases are seeds, which do not shrink
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("long", settings.get_profile("quick"), derandomize=False, max_examples=3000)
settings.load_profile("quick")


@pytest.fixture(autouse=True, scope="session")
def own_data_folder(tmp_path_factory):
    """For the fixtures that outlive one test, and the programs that tests start."""
    folder = tmp_path_factory.mktemp("data")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(folder))
        patch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder))
        patch.setattr("platformdirs.user_data_path", lambda name: folder / name)
        yield


@pytest.fixture(autouse=True)
def own_settings_folder(tmp_path_factory, monkeypatch):
    """The remembered theme and the daily copies stay out of the user's own folders."""
    folder = tmp_path_factory.mktemp("settings")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder))
    monkeypatch.setattr("platformdirs.user_config_path", lambda name: folder / name)
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: folder / name)
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture(autouse=True)
def no_party_file_read_yet():
    forget_readings()


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """No test cuts the power, and waiting for each command to reach a busy disk takes most of the time."""
    monkeypatch.setattr(
        "tablesession.history.database.make_durable", lambda db: db.execute("PRAGMA synchronous = OFF")
    )


@pytest.fixture
def new_game(tmp_path):
    """Opens the test party, with more TOML after it or another in its place."""
    games = []

    def start(more="", party=PARTY):
        folder = tmp_path / str(len(games))
        folder.mkdir()
        games.append(Game(folder, f"{party}\n{more}"))
        return games[-1]

    yield start
    for game in games:
        game.close()


@pytest.fixture
def game(new_game):
    return new_game()


@pytest.fixture
def crowd(new_game):
    game = new_game(CROWD)
    game.do("add 3 goblin", "add 2 giant rat hp 9", "add ogre hp 9", "add ogre")
    return game


@pytest.fixture
def desk():
    """Opens the app on a game."""
    from tests.desk import Desk

    with ExitStack() as stack:
        yield lambda *arguments, **keywords: stack.enter_context(Desk(*arguments, **keywords))
