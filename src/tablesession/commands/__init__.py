"""The command language, one file a family."""
