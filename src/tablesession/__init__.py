"""A game master's terminal app: fights and dungeon turns on one clock."""

__version__ = "0.2.0"
