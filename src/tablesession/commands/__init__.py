"""The command language: how a command is declared, found, previewed, completed and played."""

from tablesession.lazy import load_on_first_use

load_on_first_use(__name__, "catalogue", "completion", "help_pages", "interpreter", "offers", "suggestions")
