"""Rewriting a line as it is said at the table to a line that starts with its command."""
