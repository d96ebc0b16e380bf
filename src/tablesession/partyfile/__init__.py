"""The party file: reading it, writing it, and merging its edits into play."""

from tablesession.lazy import load_on_first_use

load_on_first_use(__name__, "curled_quotes", "editor", "toml_errors")
