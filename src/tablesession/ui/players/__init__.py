"""The players' view. It is drawn from `PublicTable` alone, and never sees the rest."""

from tablesession.ui.players.app import PlayersApp

__all__ = ["PlayersApp"]
