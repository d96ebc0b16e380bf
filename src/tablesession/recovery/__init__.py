"""`tablesession recover`: a game brought back from whatever is left of its files."""

from tablesession.recovery.files import recover

__all__ = ["recover"]
