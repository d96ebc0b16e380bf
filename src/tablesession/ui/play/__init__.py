"""The screen on which a game is played, and what its keys do."""
