"""The other words that people use for the keys of the settings."""

from tablesession.parsing.values import key_reader

setting_key = key_reader(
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
