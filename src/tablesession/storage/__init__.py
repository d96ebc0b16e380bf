"""Files: the party TOML, the SQLite history, and the Markdown recap."""
