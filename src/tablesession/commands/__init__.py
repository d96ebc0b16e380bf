"""The command language: how a command is declared, found, previewed, completed and played."""
