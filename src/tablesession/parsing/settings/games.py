"""The packaged games. Each is a file of settings in `games/`, which a party file overrides key by key."""

from typing import Any

from tablesession.model.customs import CUSTOMS, FOLDER, read_game
from tablesession.parsing.settings.spellings import setting_key
from tablesession.parsing.values import key_of

_OTHER_NAMES = "also_called"


def game_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def bare_name(written: str) -> str:
    """A system's name without its spaces and punctuation, so that `D&D 5e.` is `dd5e`."""
    return "".join(filter(str.isalnum, key_of(written)))


def game_called(written: str) -> str | None:
    for game in game_names():
        names = [game, *read_game(game).get(_OTHER_NAMES, ())]
        if bare_name(written) in map(bare_name, names):
            return game
    return None


def game_keys(game: str) -> dict[str, Any]:
    """In their usual spellings."""
    return {
        key_of(key): value for key, value in read_game(game).items() if key not in (_OTHER_NAMES, CUSTOMS)
    }


def laid_over(game: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A table's own keys, and those of the game that it does not give in any spelling."""
    given = {setting_key(key) for key in own}
    by_key = {setting_key(key): value for key, value in game.items()}
    keys = {key: value for key, value in game.items() if setting_key(key) not in given}
    for key, value in own.items():
        beneath = by_key.get(setting_key(key))
        are_tables = isinstance(beneath, dict) and isinstance(value, dict)
        keys[key] = laid_over(by_key[setting_key(key)], value) if are_tables else value
    return keys
