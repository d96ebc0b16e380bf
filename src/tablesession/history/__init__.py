"""The `.tablesession` file: every step that was played."""
