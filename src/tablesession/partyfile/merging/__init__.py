"""Bringing an edit of the party file into a game that is under way."""
