"""The other words that people use for the keys of the settings."""

from tablesession.parsing.values import by_spelling, key_of

_SPELLINGS = by_spelling(
    armour_class="ac",
    critical="crit crits criticals",
    mode="type style",
    roll="die dice",
    every="frequency interval",
    table="results entries monsters encounters",
    start="time start_time",
    date="start_date",
    round="round_length",
    turn="turn_length",
    dawn="sunrise",
    dusk="sunset",
)


def setting_key(written: str) -> str:
    key = key_of(written)
    return _SPELLINGS.get(key, key)
