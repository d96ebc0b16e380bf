"""Reading what the GM types: lines, creatures, durations, sheets, stat lines and the words of a check."""

from tablesession.lazy import load_on_first_use

load_on_first_use(__name__, "upgrades")
